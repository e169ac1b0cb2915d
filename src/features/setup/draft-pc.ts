/** Only a GM can create an actor. Until one connects, a player's new PC is a draft, kept with their user. */
import { SYSTEM_ID } from "../../data/id";
import type { PcData } from "../../data/stored";
import { activeSetting } from "../../foundry/active-setting";
import { guardWrite } from "../../foundry/sync/connection";
import { draftKey } from "../../foundry/sync/held";
import { t } from "../../foundry/i18n";
import { offFor } from "../../foundry/terms";
import { world } from "../../foundry/world";
import { blankPc } from "../../referee/setup/casting";
import { itemsOf, uuidOf, type Changes, type Stored, type World } from "../../referee/world";
import { perAttribute } from "../../rules/person";
import type { MadePc } from "../../rules/setup/move";
import { redrawWindows } from "../../ui/windows/live-window";

type Draft = Stored<PcData>;

const ID = "SparkDraftPc0000";
export const DRAFT = uuidOf("Actor", ID);

const key = (): ReturnType<typeof draftKey> => draftKey(activeSetting()?.uuid ?? "");

/** This user's draft for the campaign in play. */
export function draftPc(): Draft | undefined {
  const json = game.user.getFlag(SYSTEM_ID, key());
  return json ? (JSON.parse(json) as Draft) : undefined;
}

async function store(draft: Draft): Promise<void> {
  await guardWrite(() => game.user.setFlag(SYSTEM_ID, key(), JSON.stringify(draft)));
  redrawWindows();
}

export async function discardDraft(): Promise<void> {
  await guardWrite(() => game.user.unsetFlag(SYSTEM_ID, key()));
  redrawWindows();
}

type InMemory = new (data: Changes) => { toObject(): Stored };

/** The data with all its defaults. */
function completed(documentName: "Actor" | "Item", data: Changes, uuid: string): Stored {
  const documentClass: unknown = getDocumentClass(documentName);
  return { ...new (documentClass as InMemory)(data).toObject(), uuid, items: [] };
}

export function startDraft(): Promise<void> {
  const blank = blankPc(ID, t("Setup.StandIn", { user: game.user.name }), offFor());
  return store(completed("Actor", blank, DRAFT) as Draft);
}

async function edit(change: (draft: Draft) => unknown): Promise<void> {
  const draft = draftPc();
  if (!draft) return;
  change(draft);
  await store(draft);
}

/** The world as character creation uses it, with the draft among its PCs. */
export const pcStore: Pick<World, "get" | "update" | "create" | "delete"> = {
  get: (uuid) => (uuid === DRAFT ? draftPc() : world.get(uuid)),
  update(uuid, changes) {
    if (uuid !== DRAFT) return world.update(uuid, changes);
    return edit((draft) => foundry.utils.mergeObject(draft, foundry.utils.expandObject(changes)));
  },
  create(documentName, data, parent) {
    if (parent !== DRAFT) return world.create(documentName, data, parent);
    return edit(({ items }) => items.push(completed("Item", data, uuidOf("Item", data._id, DRAFT))));
  },
  delete(uuid) {
    if (!uuid.startsWith(DRAFT)) return world.delete(uuid);
    return edit((draft) => (draft.items = draft.items.filter((item) => item.uuid !== uuid)));
  },
};

export function madeFrom(draft: Draft): MadePc {
  const { pronouns, concept, prelude, history, attributes } = draft.system;
  return {
    name: draft.name,
    img: draft.img,
    pronouns,
    concept,
    prelude,
    history,
    levels: perAttribute((attribute) => attributes[attribute].level),
    beliefs: itemsOf(draft, "belief").map(({ name }) => name),
    talents: itemsOf(draft, "talent").map(({ name, system: { scope, description } }) => {
      return { name, scope, description };
    }),
  };
}
