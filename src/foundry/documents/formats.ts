import { isReshaped, storeMigrated } from "../../data/migrations";
import { FORMAT } from "../../data/stored";
import { SYSTEM_ID } from "../../data/id";
import { listed, t } from "../i18n";
import { isRefusal } from "../../rules/refusal";
import { notify, report } from "../notify";
import { guardWrite } from "../sync/connection";

interface Typed {
  id: string;
  documentName: "Actor";
  parent: Actor.Implementation | null;
  type: string;
  uuid: string;
  name?: string;
  system: unknown;
  toObject(): object;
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

interface Batched {
  updateDocuments(updates: object[], options: object): Promise<{ id: string }[]>;
}

const tellGm = (text: string): void => notify("error", text, { permanent: true });

/**
 * Players may edit their sheets meanwhile, so this writes only `format` unless a migration reshaped the data.
 * Writing more could undo an edit.
 */
async function storeAnew(documents: Typed[], from: number): Promise<Typed[]> {
  const isThere = ({ uuid }: Typed): boolean => Boolean(fromUuidSync(uuid));
  const updates = documents.filter(isThere).map((document) => ({
    _id: document.id,
    system: isReshaped(document.type, from) ? (document.toObject() as Typed).system : { format: FORMAT },
  }));
  const [first] = documents;
  if (!first || updates.length === 0) return [];
  const kind: unknown = getDocumentClass(first.documentName);
  const options = { diff: false, ...(first.parent && { parent: first.parent }) };
  const stored = await guardWrite(() => (kind as Batched).updateDocuments(updates, options)).catch(
    (error: unknown) => {
      // A lost connection is no fault of these documents.
      if (isRefusal(error)) throw error;
      return [];
    },
  );
  return documents.filter((document) => isThere(document) && !stored.some(({ id }) => id === document.id));
}

/** How many documents have been stored, while the world is being upgraded. */
export type UpgradeProgress = { done: number; total: number } | undefined;

let showProgress: ((progress: UpgradeProgress) => void) | undefined;

/** Sets the only listener, which is told the progress of the upgrade. */
export function onUpgradeProgress(listener: NonNullable<typeof showProgress>): void {
  showProgress = listener;
}

async function storeWorld(format: number): Promise<void> {
  const collections = [game.actors, game.items, game.messages, ...game.actors.map(({ items }) => items)];
  // Loading gives a new field its default, so that needs no write. An actor is marked all the same, so that an
  // older version of Spark leaves it alone.
  const isDue = (document: Typed): boolean =>
    formatOf(document) === FORMAT && (document instanceof Actor || isReshaped(document.type, format));
  const unreadable = collections.flatMap(unreadableIn);
  const failed = await storeMigrated<Typed>({
    format,
    groups: collections.map(({ contents }) => (contents as unknown as Typed[]).filter(isDue)),
    save: (documents) => storeAnew(documents, format),
    isWhole: unreadable.length === 0,
    onProgress: (done, total) => showProgress?.({ done, total }),
    mark: (reached) => guardWrite(() => game.settings.set(SYSTEM_ID, "format", reached)),
  });
  const names = [...unreadable, ...failed.map(({ name, uuid }) => name ?? uuid)];
  if (names.length > 0) tellGm(t("Format.Failed", { names: listed(names) }));
}

let hasTriedUpgrade = false;

/** The referee calls this before any command. It runs once, or again if the connection cut it short. */
export async function upgradeWorld(): Promise<void> {
  const format = game.settings.get(SYSTEM_ID, "format");
  if (hasTriedUpgrade || format >= FORMAT) return;
  hasTriedUpgrade = true;
  await storeWorld(format).catch((error: unknown) => {
    if (isRefusal(error)) hasTriedUpgrade = false;
    else report(error);
  });
  showProgress?.(undefined);
}

export function registerFormats(): void {
  Hooks.once("ready", () => {
    if (game.user.isGM && game.settings.get(SYSTEM_ID, "format") > FORMAT) tellGm(t("Format.NewerWorld"));
  });
  // This version's models would drop what a newer one has added.
  for (const hook of ["preUpdateActor", "preUpdateItem", "preUpdateChatMessage"] as const) {
    Hooks.on(hook, (document: Pick<Typed, "type" | "system">) => {
      if (formatOf(document) <= FORMAT) return true;
      notify("warn", t("Format.NewerDocument"));
      return false;
    });
  }
}
