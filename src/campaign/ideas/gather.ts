/** Gathers what this user may know of the game, for "An idea". */
import { recordsOf } from "../../data/records";
import type { SettingData } from "../../data/stored";
import { systemOf } from "../../data/system";
import { campaignActors } from "../../foundry/campaign";
import { hiddenNames, isAboutHidden } from "../../foundry/hidden";
import { t } from "../../foundry/i18n";
import { episodesOf } from "../records/journal";
import { mayRead, maySee } from "../../foundry/visibility";
import { actorAt } from "../../foundry/lookup";
import { world } from "../../foundry/world";
import type { ReadySetting } from "../../referee/setup/library";
import { situationOf } from "../../referee/table/situation";
import { tieSentence } from "../../rules/tie";
import { factionsInPlay, uuidOf, type Stored } from "../../referee/world";
import { succeeded, PARTS } from "../../rules/table/state";
import type { Frame } from "../../rules/setup/starter";
import { chosenFactions } from "../../rules/setup/steps";
import type { Participant } from "../../rules/table/move";
import { presentPeople, tokensOf } from "../../rules/table/people";
import { shuffled } from "../../util/values";
import { library } from "../packs/library";
import { generalTalents } from "../packs/published";
import { ideasFrom, type Idea, type IdeaRequest } from "./pure/ideas";
import type { FactionInPlay, HeldBelief, Material } from "./pure/material";
import { placeAsText } from "../../rules/place";
import type { SettingSource } from "../../rules/setup/source";

type Setting = Stored<SettingData>;

const NAMES_OFFERED = 20;

/** While the worksheet is open, its Factions are all that there is. */
function factionsOf(setting: Setting): FactionInPlay[] {
  const { setup, table } = setting.system;
  const drafts = chosenFactions(setup).map((draft) => ({ ...draft, face: draft.faceName, samples: [] }));
  const built = factionsInPlay(setting).map(({ _id: id, name, system }) => {
    const face = actorAt(system.face);
    return {
      id,
      name,
      mandate: system.mandate,
      face: face && maySee(face) ? face.name : "",
      agenda: table.agenda.lines.find((line) => line.faction === id && succeeded(line))?.text ?? "",
      samples: game.user.isGM ? system.agendas : [],
    };
  });
  return setup.stage === "worksheet" ? drafts : built;
}

function tiesAmong({ system: { setup, table } }: Setting, factions: FactionInPlay[]): Material["ties"] {
  return [...setup.ties, ...table.ties].flatMap(({ from, to, text, mutual }) => {
    const [fromName, toName] = [from, to].map((id) => factions.find((faction) => faction.id === id)?.name);
    if (!fromName || !toName) return [];
    return { from, to, sentence: tieSentence(t, { fromName, toName, text, mutual }) };
  });
}

/** A Belief whose token is gone can't pay in this scene. */
function beliefsOf(person: Participant, isWorlds: boolean): HeldBelief[] {
  const isLastToken = tokensOf(person) === 1 && person.beliefs.length > 1;
  return person.beliefs
    .filter(({ token }) => token)
    .map(({ wording }) => ({ holder: person.name, isWorlds, wording, isLastToken }));
}

function historyOf({ actor, name }: Participant): Material["pcs"][number] {
  const pc = actorAt(actor);
  const answers = systemOf(pc, "pc")?.history ?? [];
  const history = pc && mayRead(pc) ? answers.filter((each) => !isAboutHidden(each, pc, "everyone")) : [];
  return { name, history: shuffled(history.map(({ answer }) => answer).filter(Boolean)) };
}

/** The starter's frames, while its story is being played. Those that aim at nobody present are left out. */
function framesOf(setting: Setting, people: Participant[], readySetting?: ReadySetting): Frame[] {
  const frames = setting.system.setup.way === "quick" ? (readySetting?.starter?.frames ?? []) : [];
  const isHere = (pc: string): boolean => !pc || people.some(({ actor }) => actor === uuidOf("Actor", pc));
  return frames.filter(({ aims }) => aims.length === 0 || aims.some(({ pc }) => isHere(pc)));
}

function secretsOf(setting: Setting): string[] {
  // What a GM chooses is shown to everyone, so a secret is kept from her ideas too.
  const actors = campaignActors().filter((actor) => !maySee(actor, "everyone"));
  return [...hiddenNames("everyone", actorAt(setting.uuid)), ...actors.map(({ name }) => name)]
    .map((name) => name.replace(/^the /i, ""))
    .filter(({ length }) => length > 2);
}

function framedBefore(setting: Setting): string[] {
  return recordsOf(episodesOf(setting.uuid)).flatMap((record) =>
    record.kind === "scene" ? PARTS.map((part) => record[part].text) : [],
  );
}

async function materialOf(setting: Setting): Promise<Material> {
  const { setup, table } = setting.system;
  const readySetting = await library.readySetting(setup.source);
  const talents = readySetting?.talents.length ? readySetting.talents : await generalTalents();
  const people = presentPeople(situationOf(world, setting)).filter(
    ({ actor }) => actor === setting.uuid || maySee(actorAt(actor)),
  );
  const factions = factionsOf(setting);
  const npcs = campaignActors().filter((actor) => actor.type === "majorNpc" && maySee(actor));
  const { platform, tilt, question } = table.scene;
  const mysteries = game.user.isGM ? (readySetting?.mysteries ?? []) : [];
  return {
    scene: { platform: platform.text, tilt: tilt.text, question: question.text },
    pcs: shuffled(people.filter(({ actor }) => actor !== setting.uuid).map(historyOf)),
    beliefs: shuffled(people.flatMap((person) => beliefsOf(person, person.actor === setting.uuid))),
    factions: shuffled(factions),
    ties: shuffled(tiesAmong(setting, factions)),
    npcs: shuffled(npcs.map(({ name }) => name)),
    frames: framesOf(setting, people, readySetting),
    places: shuffled([...setup.places, ...table.places].map(placeAsText)),
    facts: shuffled(setup.facts.map(({ text }) => text)),
    mysteries: shuffled(mysteries.map((mystery) => mystery.question)),
    names: someNames(readySetting, NAMES_OFFERED),
    talents: shuffled(talents.map(({ name }) => name)),
    used: framedBefore(setting),
    secrets: secretsOf(setting),
  };
}

export async function ideasFor(request: IdeaRequest): Promise<Idea[]> {
  const setting = world.setting();
  return setting ? ideasFrom(await materialOf(setting), request, t) : [];
}

/** Different names from a setting's lists, at random. One that has no lists gets names that fit anywhere. */
export function someNames(source: SettingSource | undefined, count: number): string[] {
  const own = source?.names?.flat() ?? [];
  const given = own.length > 0 ? own : t("Idea.Names").split(", ");
  const families = shuffled(source?.familyNames ?? []);
  return shuffled([...new Set(given)])
    .slice(0, count)
    .map((name, index) => `${name} ${families[index % families.length] ?? ""}`.trim());
}
