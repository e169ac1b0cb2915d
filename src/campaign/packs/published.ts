/** Reads the published settings and the sample tables from the compendiums, each on its first use. */
import { SYSTEM_ID } from "../../data/id";
import type { FactionData } from "../../data/stored";
import { systemOf } from "../../data/system";
import { packedDocuments, packFlags, packedLook } from "./packed";
import { packedStory } from "./packed-story";
import type { ReadySetting, Samples } from "../../referee/setup/library";
import { isType, itemsOf, type Stored } from "../../referee/world";
import { perAttribute } from "../../rules/person";
import type { SourceFaction } from "../../rules/setup/source";
import { memoizeAsync } from "../../util/memoize";
import { placeFromText } from "../../rules/place";

type Pack = foundry.documents.collections.CompendiumCollection.Any;
type Packed = Stored & { results?: (Stored & { range: number[] })[] };

const orderOf = (document: Packed): number => packFlags(document).order ?? 0;

/** In the order that the build noted, which is the same in every language. Packs that have none go by name. */
async function documentsIn(packs: Pack[]): Promise<Packed[]> {
  const documents = (await packedDocuments(packs)) as Actor.Implementation[];
  const plain = documents.map(
    (document) => ({ ...(document.toObject() as object), uuid: document.uuid }) as Packed,
  );
  return plain.sort((a, b) => orderOf(a) - orderOf(b) || a.name.localeCompare(b.name, "en"));
}

/** The results of each table that has this role. */
function tables(documents: Packed[], role: string): Stored[][] {
  const found = documents.filter((document) => packFlags(document).role === role);
  return found.map(({ results = [] }) => results.toSorted((a, b) => (a.range[0] ?? 0) - (b.range[0] ?? 0)));
}

const namesIn = (results: Stored[]): string[] => results.map(({ name }) => name);

function factionOf(documents: Packed[], beliefs: Stored[], faction: Stored<FactionData>): SourceFaction {
  const { _id, uuid, name, img, system } = faction;
  const face = documents.find((each) => each.uuid === system.face);
  const { strengths = [], weakness = "", description } = systemOf(face, "face") ?? {};
  const stem = beliefs.find((belief) => packFlags(faction).belief?.endsWith(`.${belief._id}`));
  return {
    ...system,
    packed: { id: _id, uuid },
    name,
    img,
    belief: stem?.name ?? system.belief,
    face: { name: face?.name ?? system.faceName, img: face?.img, strengths, weakness, description },
  };
}

async function published(id: string): Promise<ReadySetting | undefined> {
  const packs = game.packs.filter(
    ({ metadata }) => packFlags(metadata).setting === id && metadata.type !== "Scene",
  );
  // A player's browser doesn't fetch the later episodes.
  const documents = await documentsIn(
    packs.filter(({ metadata }) => game.user.isGM || packFlags(metadata).role !== "episodes"),
  );
  const setting = documents.find((it) => isType(it, "setting"));
  if (!setting) return undefined;
  const beliefs = itemsOf(setting, "belief");
  const pcs = documents.filter((it) => isType(it, "pc"));
  return {
    id,
    title: setting.name,
    genre: setting.system.genre,
    img: setting.img,
    introduction: setting.system.description,
    levels: perAttribute((key) => setting.system.attributes[key].level),
    beliefs: namesIn(beliefs),
    factions: documents.filter((it) => isType(it, "faction")).map((it) => factionOf(documents, beliefs, it)),
    ties: tables(documents, "ties")
      .flat()
      .map(packFlags)
      .flatMap(({ tie, mutual = false }) => (tie ? [{ ...tie, mutual }] : [])),
    talents: talentsIn(documents),
    readyPcs: pcs.map(({ uuid, ...pc }) => ({ ...pc, folder: null, _stats: { compendiumSource: uuid } })),
    mentions: Object.fromEntries(pcs.map((pc) => [pc._id, packFlags(pc).mentions ?? []])),
    names: tables(documents, "names").map(namesIn),
    familyNames: namesIn(tables(documents, "familyNames").flat()),
    places: tables(documents, "places")
      .flat()
      .map((result) => placeFromText(result.name, packFlags(result).picture)),
    look: packedLook(id),
    ...packedStory(documents),
    guide: documents.find((document) => packFlags(document).role === "guide")?.uuid ?? "",
  };
}

/** Sorted alphabetically in this user's language, since the list is shown. */
function talentsIn(documents: Packed[]): ReadySetting["talents"] {
  return documents
    .filter((it) => isType(it, "talent"))
    .map(({ name, system: { scope, description } }) => ({ name, scope, description }))
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

/** A published setting, by its id. */
export const loadPublished = memoizeAsync(published);

const generalDocuments = memoizeAsync(() =>
  documentsIn(game.packs.filter(({ collection }) => collection.startsWith(`${SYSTEM_ID}.general-`))),
);

/** The Talents that suit any setting. */
export async function generalTalents(): Promise<ReadySetting["talents"]> {
  return talentsIn(await generalDocuments());
}

/** The samples that suit any setting. */
export async function generalSamples(): Promise<Samples> {
  const documents = await generalDocuments();
  const list = (role: string): string[] => namesIn(tables(documents, role).flat());
  const ties = tables(documents, "ties")
    .flat()
    .map((result) => ({ text: result.name, mutual: packFlags(result).mutual ?? false }));
  return { beliefs: list("beliefs"), genres: list("genres"), history: list("history"), ties };
}
