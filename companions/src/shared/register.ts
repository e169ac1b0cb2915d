import type { Schema } from "../../../src/data/fields";
import type { Changes } from "../../../src/referee/world";
import type { Turns } from "./rules/table";
import type { Definition } from "./screen";
import { sheetClass, type SheetKind } from "./sheet";
import { MODULE_ID, spark, subType, t, withKit } from "./spark";
import type { SubType } from "./sub-type";

/** A sub-type. Its schema is needed at start-up; its rules and its screen wait for their first use. */
interface Kind<State> {
  schema: () => Schema;
  load: () => Promise<Definition<State>>;
}

/** What loads each sub-type. */
const loaders = new Map<string, () => Promise<SubType>>();

async function contentOf(type: string, system: unknown): Promise<string> {
  return (await loaders.get(type)?.())?.content(system) ?? "";
}

/** Registers a sub-type's model and desk, and returns what loads the rest. */
function addType<State extends Turns>(
  models: object,
  type: string,
  { schema, load }: Kind<State>,
): () => Promise<SubType> {
  const { fields, registerDesk } = spark().extension;
  class CompanionModel extends foundry.abstract.TypeDataModel<Schema, foundry.abstract.Document.Any> {
    static override defineSchema(): Schema {
      return { ...schema(), ...fields.ledgerFields(), turn: fields.count() };
    }
  }
  Object.assign(models, { [type]: CompanionModel });

  let loading: Promise<SubType> | undefined;
  const loadOnce = (): Promise<SubType> =>
    (loading ??= withKit(async () => {
      const [{ loadSubType }, definition] = await Promise.all([import("./sub-type"), load()]);
      return loadSubType(type, definition, contentOf);
    }).catch((error: unknown) => {
      // A load that failed is tried again next time.
      loading = undefined;
      throw error;
    }));
  loaders.set(type, loadOnce);
  registerDesk(type, async () => (await loadOnce()).desk);
  return loadOnce;
}

interface ActorKind<State> extends Kind<State>, SheetKind {
  /** The changes to `system` that an edit of it brings along. */
  follow?: (before: State, edit: never) => Changes;
  /** The sub-type of the cards that keep its actors busy. */
  conflicts?: string;
}

export function addActor<State extends Turns>(name: string, kind: ActorKind<State>): void {
  const type = subType(name);
  const { text, html } = spark().extension.fields;
  const schema = (): Schema => ({ ...kind.schema(), [kind.subtitle]: text(), notes: html() });
  const loadOnce = addType(CONFIG.Actor.dataModels, type, { ...kind, schema });
  const Sheet = sheetClass(kind, loadOnce);
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, MODULE_ID, Sheet, {
    types: [type],
    makeDefault: true,
    label: "COMPANIONS.Sheet.Label",
  });

  function redrawSheets(): void {
    for (const window of foundry.applications.instances.values()) {
      if (window instanceof Sheet) void window.render();
    }
  }
  // A sheet lists the others of its game, follows conflicts and options, and says when no GM is there.
  for (const hook of ["createActor", "updateActor", "deleteActor"] as const) {
    Hooks.on(hook, (actor: { type: string }) => {
      if (actor.type === type) redrawSheets();
    });
  }
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, (message: { type: string }) => {
      if (kind.conflicts && message.type === subType(kind.conflicts)) redrawSheets();
    });
  }
  for (const hook of ["createSetting", "updateSetting", "userConnected"] as const)
    Hooks.on(hook, redrawSheets);

  Hooks.on("preUpdateActor", (actor, changes) => {
    if (actor.type !== type || !kind.follow || !changes.system) return;
    const system = kind.follow(actor.system as State, changes.system as never);
    foundry.utils.mergeObject(changes, { system });
  });

  Hooks.on("preCreateActor", (actor, data) => {
    if (actor.type !== type) return;
    const img = `systems/${game.system.id}/assets/portraits/${kind.portrait}.svg`;
    actor.updateSource({ prototypeToken: { actorLink: true } });
    if (!data.img) actor.updateSource({ img, prototypeToken: { texture: { src: img } } });
  });
}

export function addCard<State extends Turns>(name: string, kind: Kind<State>): void {
  const loadOnce = addType(CONFIG.ChatMessage.dataModels, subType(name), kind);
  spark().extension.registerCard(subType(name), async (message, content) => {
    content.replaceChildren((await loadOnce()).card(message));
  });
}

/** `{{companionText "Rebel.Pool" pool count=2}}` translates `COMPANIONS.Rebel.Pool.<pool>`. */
function companionText(...given: unknown[]): string {
  const { hash } = given.pop() as { hash: Record<string, string | number> };
  return t(given.join("."), hash);
}

export function registerShared(): void {
  const { text, count, group, list } = spark().extension.fields;
  Handlebars.registerHelper("companionText", companionText);
  addCard("note", {
    schema: () => ({
      key: text(),
      name: text(),
      other: text(),
      count: count(0, {}),
      words: text(),
      sides: list(group({ actor: text(), name: text() })),
    }),
    load: async () => (await import("./content")).noteCard,
  });
}
