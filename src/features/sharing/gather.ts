import type { FactionData, NpcData, SettingData, TalentData } from "../../data/stored";
import { ownNpcIdStart } from "../../data/id";
import { isHidden } from "../../foundry/hidden";
import { mayRead, mayReadTraits, type Hideable } from "../../foundry/visibility";
import { actorAt, documentAt } from "../../foundry/lookup";
import { world } from "../../foundry/world";
import { requireSystem } from "../../data/system";
import { packedDocuments, packFlags } from "../../campaign/packs/packed";
import { factionsInPlay, itemsOf, type Stored } from "../../referee/world";
import { SCOPES } from "../../rules/person";
import {
  FILE_FORMAT,
  FILE_VERSION,
  isLocalImage,
  type FileNotes,
  type SettingFile,
} from "../../campaign/files/pure/setting-format";
import { plainText } from "../../util/html";
import { gatherStory } from "./gather-story";
import { textKey } from "../../util/text";
import { importedFile } from "../../campaign/packs/imported";

type Setting = Stored<SettingData>;
type Talent = SettingFile["talents"][number];
type Faction = SettingFile["factions"][number];

const imageOf = ({ img = "" }: { img?: string }): string => (isLocalImage(img) ? img : "");
const written = (lines: string[]): string[] => [...new Set(lines.map((line) => line.trim()).filter(Boolean))];

function talentOf({ name, system }: { name: string; system: TalentData }): Talent {
  return { name, scope: system.scope, description: plainText(system.description) };
}

/** The Talents of the compendiums that a Setting was made from. */
async function packedTalents(source: string): Promise<Item.Implementation[]> {
  const packs = game.packs.filter(
    ({ documentName, metadata }) => documentName === "Item" && packFlags(metadata).setting === source,
  );
  return (await packedDocuments(packs)).filter(
    (it): it is Item.Implementation => it instanceof Item && it.type === "talent",
  );
}

/** Where two share a name, the world's own wins over the source's, and that over a PC's copy. */
async function talentsOf({ system: { setup, table } }: Setting, secrets: boolean): Promise<Talent[]> {
  const isOpen = (talent: Hideable | undefined): boolean => secrets || mayRead(talent, "everyone");
  const isOpenAt = ({ uuid }: Stored): boolean => isOpen(documentAt(uuid));
  const packed = await packedTalents(setup.source);
  const owned = table.roster
    .flatMap(({ actor }) => world.get(actor) ?? [])
    .flatMap((pc) => itemsOf(pc, "talent"))
    .filter(isOpenAt);
  const all = [
    // A ready PC's copy keeps its id, but may be in another language than the compendium is now.
    ...owned.filter(({ _id }) => !packed.some(({ id }) => id === _id)).map(talentOf),
    ...(importedFile(setup.source)?.talents ?? []),
    ...packed
      .filter(isOpen)
      .map((item) => talentOf({ name: item.name, system: requireSystem(item, "talent") })),
    ...world.list("Item", "talent").filter(isOpenAt).map(talentOf),
  ];
  return [...new Map(all.map((talent) => [textKey(talent.name), talent])).values()].sort(
    (a, b) => SCOPES.indexOf(a.scope) - SCOPES.indexOf(b.scope) || a.name.localeCompare(b.name),
  );
}

const isFaceHidden = ({ face }: FactionData): boolean => isHidden(face, "everyone");

async function faceAt(faction: FactionData): Promise<Stored<NpcData> | null> {
  if (!faction.face || isFaceHidden(faction)) return null;
  return (await fromUuid(faction.face)) as Stored<NpcData> | null;
}

async function faceOf(faction: FactionData, secrets: boolean): Promise<Faction["face"]> {
  const face = await faceAt(faction);
  const inWorld = actorAt(faction.face);
  const traits = secrets || !inWorld || mayReadTraits(inWorld, "everyone") ? face?.system : undefined;
  return {
    name: face?.name ?? (isFaceHidden(faction) ? "" : faction.faceName),
    image: face ? imageOf(face) : "",
    strengths: written(traits?.strengths ?? []),
    weakness: traits?.weakness ?? "",
    description: plainText(face?.system.description ?? ""),
  };
}

async function factionOf(setting: Setting, faction: Stored<FactionData>, secrets: boolean): Promise<Faction> {
  const { mandate, belief, agendas, description } = faction.system;
  // A Belief that has evolved keeps its Factions.
  const stem = itemsOf(setting, "belief").find(
    ({ name, system }) => name === belief || system.earlier.some(({ wording }) => wording === belief),
  );
  const current = setting.system.table.agenda.lines.find((line) => line.faction === faction._id);
  return {
    name: faction.name,
    image: imageOf(faction),
    mandate,
    belief: stem?.name ?? "",
    description: plainText(description),
    face: await faceOf(faction.system, secrets),
    agendas: written([current?.text ?? "", ...(secrets ? agendas : [])]),
  };
}

/** The NPCs that the table began with, as they are now, and for another GM the notes that came with them. */
function notesOf(setting: Setting, secrets: boolean): FileNotes {
  const own = world
    .list("Actor", "majorNpc")
    .filter(({ _id, uuid }) => _id.startsWith(ownNpcIdStart(setting._id)) && !isHidden(uuid, "everyone"));
  const npcs = [...new Map(own.map((npc) => [textKey(npc.name), npc])).values()].map((npc) => ({
    name: npc.name,
    image: imageOf(npc),
    strengths: written(npc.system.strengths),
    description: plainText(npc.system.description),
    secret: secrets ? plainText(npc.system.notes) : "",
  }));
  const source = secrets ? importedFile(setting.system.setup.source) : undefined;
  return { npcs: npcs.length > 0 ? npcs : undefined, secrets: source?.secrets, leftovers: source?.leftovers };
}

/** All of a Setting that another table could start from. What the GM has hidden is never part of it. */
export async function gather(setting: Setting, secrets: boolean): Promise<SettingFile> {
  const factions = factionsInPlay(setting);
  const names = new Map(factions.map(({ _id, name }) => [_id, name]));
  const file: SettingFile = {
    format: FILE_FORMAT,
    version: FILE_VERSION,
    title: setting.name,
    genre: setting.system.genre,
    image: imageOf(setting),
    introduction: plainText(setting.system.description),
    beliefs: itemsOf(setting, "belief").map(({ name }) => name),
    factions: await Promise.all(factions.map((faction) => factionOf(setting, faction, secrets))),
    ties: setting.system.table.ties.flatMap(({ text, mutual, ...ends }) => {
      const [from, to] = [names.get(ends.from), names.get(ends.to)];
      return from && to ? [{ from, text, to, mutual }] : [];
    }),
    talents: await talentsOf(setting, secrets),
  };
  return { ...file, ...(await gatherStory(setting, file, secrets)), ...notesOf(setting, secrets) };
}

/** The pictures that `gather` leaves out, and whose they are. */
export async function picturesLeftOut(setting: Setting): Promise<{ name: string; img: string }[]> {
  const factions = factionsInPlay(setting);
  const faces = await Promise.all(factions.map(({ system }) => faceAt(system)));
  return [setting, ...factions, ...faces].flatMap((owner) =>
    owner?.img && !imageOf(owner) ? [{ name: owner.name, img: owner.img }] : [],
  );
}
