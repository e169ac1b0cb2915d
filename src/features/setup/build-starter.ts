/** Brings a starter's people, journals and Scenes into the world. Each keeps its id, so none comes twice. */
import { idStart } from "../../data/id";
import { guardWrite } from "../../foundry/sync/connection";
import { t } from "../../foundry/i18n";
import { attempt } from "../../foundry/notify";
import { world } from "../../foundry/world";
import { idIn, uuidOf, type Changes, type NewDocument, type Stored } from "../../referee/world";
import { LEVELS } from "../../rules/prep/ownership";
import type { Starter, StarterDocuments, StarterNpc } from "../../rules/setup/starter";

/** One step of a build, with the name to show meanwhile. */
export type BuildStep = [label: string, run: () => Promise<unknown>];

const SHARED = { ownership: { default: LEVELS.observer } };
const SECRET = { ownership: { default: LEVELS.none } };
export const HTML_FORMAT = 1;
/** The Scene that Foundry makes and activates in a new world. The GM didn't choose it, so it gives way. */
const DEFAULT_SCENE = "NUEDEFAULTSCENE0";

/** Resolves with its UUID. */
export async function createIfMissing(
  documentName: string,
  data: NewDocument,
  parent?: string,
): Promise<string> {
  const uuid = uuidOf(documentName, data._id, parent);
  if (!world.get(uuid)) await world.create(documentName, data, parent);
  return uuid;
}

function importable(packed: unknown): Changes | undefined {
  const options = { keepId: true, clearFolder: true };
  if (packed instanceof Actor) return game.actors.fromCompendium(packed, options);
  if (packed instanceof Scene) return game.scenes.fromCompendium(packed, options);
  return packed instanceof JournalEntry ? game.journal.fromCompendium(packed, options) : undefined;
}

async function bring(documentName: string, uuid: string, changes: Changes): Promise<void> {
  const data = importable(await fromUuid(uuid));
  if (data) await createIfMissing(documentName, { ...data, _id: idIn(uuid), ...changes });
}

/** The id of the world's journal that holds the GM's page. */
export function gmJournalId(setting: Stored, { packed }: Starter): string {
  return packed ? idIn(packed.journal) : `${idStart(setting._id)}GmPage`;
}

function addNpc(
  setting: Stored,
  { packed, name, img, strengths, description }: StarterNpc,
  index: number,
): Promise<unknown> {
  if (packed) return bring("Actor", packed.uuid, { ...SHARED, _id: packed.id });
  const _id = `${idStart(setting._id)}Npc${String(index).padStart(3, "0")}`;
  return createIfMissing("Actor", {
    _id,
    name,
    img,
    type: "majorNpc",
    system: { strengths, description },
    ...SHARED,
  });
}

async function addGmJournal(setting: Stored, starter: Starter): Promise<void> {
  if (starter.packed) return bring("JournalEntry", starter.packed.journal, SECRET);
  if (!starter.gmPage) return;
  const page = {
    name: t("Opening.GmPage"),
    type: "text",
    text: { content: starter.gmPage, format: HTML_FORMAT },
  };
  const name = starter.title || setting.name;
  await createIfMissing("JournalEntry", {
    _id: gmJournalId(setting, starter),
    name,
    pages: [page],
    ...SECRET,
  });
}

/** The Major NPCs and the GM's page. */
export function storySteps(setting: Stored, starter: Starter): BuildStep[] {
  return [
    ...starter.npcs.map((npc, index): BuildStep => [npc.name, () => addNpc(setting, npc, index)]),
    [starter.title, () => addGmJournal(setting, starter)],
  ];
}

/** The landing Scene comes first, since Foundry activates a new Scene while none is active. */
async function addScenes({ landing, map, noted }: StarterDocuments): Promise<void> {
  const shown = { ...SHARED, navigation: true, active: false };
  if (landing) {
    await bring("Scene", landing, shown);
    if ((game.scenes.active?.id ?? DEFAULT_SCENE) === DEFAULT_SCENE)
      await guardWrite(async () => game.scenes.get(idIn(landing))?.activate());
  }
  for (const journal of noted) await bring("JournalEntry", journal, SHARED);
  if (map) await bring("Scene", map, shown);
}

/** A table can play without its pictures, so a failure here is reported, and the build goes on. */
export function sceneSteps({ packed }: Starter): BuildStep[] {
  return packed ? [[t("Opening.Scenes"), () => attempt(() => addScenes(packed))]] : [];
}
