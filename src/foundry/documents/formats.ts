import { isReshaped, storeMigrated, type Archive } from "../../data/migrations";
import { FORMAT } from "../../data/stored";
import { SYSTEM_ID } from "../../data/id";
import { listed, t } from "../i18n";
import { attempt, notify } from "../notify";

interface Typed {
  type: string;
  uuid: string;
  name?: string;
  system: unknown;
  toObject(): object;
  update(changes: object, options: { diff: false }): Promise<unknown>;
}

/** 0 for a document that isn't one of Spark's. A module's sub-type has a dot in its name. */
function formatOf({ type, system }: Pick<Typed, "type" | "system">): number {
  return type.includes(".") ? 0 : ((system as { format?: number }).format ?? 0);
}

interface Loaded {
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): unknown;
}

/** The documents that Foundry couldn't load, except those of a module's sub-type, which only need it enabled. */
function unreadableIn(collection: Loaded): string[] {
  const typeOf = (id: string): unknown => (collection.getInvalid(id) as { type?: unknown } | undefined)?.type;
  return [...collection.invalidDocumentIds].filter((id) => !String(typeOf(id)).includes("."));
}

/** Play goes on meanwhile, so this writes no more than it must: the rest could undo someone's edit. */
async function storeAnew(document: Typed): Promise<void> {
  const isGone = (): boolean => !fromUuidSync(document.uuid);
  if (isGone()) return;
  const system = isReshaped(document.type) ? (document.toObject() as Typed).system : { format: FORMAT };
  const stored = await document.update({ system }, { diff: false }).catch(() => undefined);
  if (!stored && !isGone()) throw new Error(`${document.uuid} was not stored.`);
}

function archive(): Archive {
  const collections = [game.actors, game.items, game.messages, ...game.actors.map(({ items }) => items)];
  const all = collections.flatMap(({ contents }) => contents as unknown as Typed[]);
  const documents = all.filter(formatOf).map((document) => ({
    name: document.name ?? document.uuid,
    format: formatOf(document),
    save: () => storeAnew(document),
  }));
  return {
    format: game.settings.get(SYSTEM_ID, "format"),
    documents,
    unreadable: collections.flatMap(unreadableIn),
    mark: (format) => game.settings.set(SYSTEM_ID, "format", format),
  };
}

async function migrateWorld(): Promise<void> {
  const format = game.settings.get(SYSTEM_ID, "format");
  const tell = (text: string): void => notify("error", text, { permanent: true });
  if (format > FORMAT && game.user.isGM) tell(t("Format.NewerWorld"));
  if (format >= FORMAT || !game.users.activeGM?.isSelf) return;
  const failed = await storeMigrated(archive());
  if (failed.length > 0) tell(t("Format.Failed", { names: listed(failed) }));
}

export function registerFormats(): void {
  Hooks.once("ready", () => void attempt(migrateWorld));
  // This version's models would drop what a newer one has added.
  for (const hook of ["preUpdateActor", "preUpdateItem", "preUpdateChatMessage"] as const) {
    Hooks.on(hook, (document: Pick<Typed, "type" | "system">) => {
      if (formatOf(document) <= FORMAT) return true;
      notify("warn", t("Format.NewerDocument"));
      return false;
    });
  }
}
