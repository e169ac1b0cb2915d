/** Finds out whether this tab missed an update to one of Spark's documents. Other modules' are never asked for. */
import { actorFolderId, recordFolderId, SYSTEM_ID } from "../../data/id";
import { same } from "../../referee/changes";

type Name = foundry.abstract.Document.Type;

const TYPED = ["Actor", "Item", "ChatMessage"] as const;

/** A change to an embedded document leaves its parent's time as it was. */
const EMBEDDED = ["items", "effects", "pages"] as const;

interface Stamped {
  _id: string | null;
  _stats?: { modifiedTime?: number | null };
}

type Indexed = Stamped & Partial<Record<(typeof EMBEDDED)[number], Iterable<Stamped>>>;

type Copy = Indexed & { toObject(): object };

interface Reading {
  query: object;
  index?: boolean;
  indexFields?: string[];
}

/** Foundry's types have `get` return a list of promises, where it returns the promise of a list. */
interface Database {
  get<Found>(documentClass: unknown, operation: Reading, user: User.Implementation): Promise<Found[]>;
}

function read<Found = Copy>(name: Name, reading: Reading): Promise<Found[]> {
  const database: unknown = CONFIG.DatabaseBackend;
  return (database as Database).get<Found>(getDocumentClass(name), reading, game.user);
}

export const ping = (): Promise<unknown> => read("User", { query: { _id__in: [] } });

const modelsOf = (name: (typeof TYPED)[number]): [string, { schema: { fields: object } }][] =>
  Object.entries(CONFIG[name].dataModels as Record<string, { schema: { fields: object } }>);

/** A module's sub-type is its id, a dot and a name. */
const makerOf = (type: string): string => (type.includes(".") ? type.slice(0, type.indexOf(".")) : SYSTEM_ID);

/** Spark, and each module that plays through the referee. */
function packagesOfSpark(): string[] {
  const served = TYPED.flatMap(modelsOf).filter(([, { schema }]) => "requests" in schema.fields);
  return [...new Set(served.map(([type]) => makerOf(type)))];
}

export function typesOfSpark(name: (typeof TYPED)[number]): string[] {
  const packages = packagesOfSpark();
  return modelsOf(name).flatMap(([type]) => (packages.includes(makerOf(type)) ? type : []));
}

/** When a document and all that it holds were last changed. */
function stampOf(document: Indexed): string {
  const all = [document, ...EMBEDDED.flatMap((key) => [...(document[key] ?? [])])];
  return all
    .map(({ _id, _stats }) => `${String(_id)} ${String(_stats?.modifiedTime ?? 0)}`)
    .sort()
    .join();
}

/** A document's data, without what other modules keep on it. */
function dataOf(document: Copy): unknown {
  const packages = packagesOfSpark();
  const json = JSON.stringify(document.toObject(), (key, value: unknown) => {
    if (key === "_stats") return undefined;
    if (key === "flags") return packages.map((id) => (value as Record<string, unknown> | null)?.[id]);
    const isEmbedded = Array.isArray(value) && EMBEDDED.some((each) => each === key);
    return isEmbedded ? byId(value as Stamped[], (each) => each) : value;
  });
  return JSON.parse(json);
}

function byId<T extends Stamped>(documents: T[], valueOf: (document: T) => unknown): Record<string, unknown> {
  return Object.fromEntries(documents.map((document) => [document._id ?? "", valueOf(document)]));
}

/** Compares the documents whose `field` has one of these values: by their times, and in full where those differ. */
async function documentsMatch(
  name: Name,
  all: Iterable<object>,
  field: string,
  values: string[],
): Promise<boolean> {
  const own = (key: string, among: unknown[]): Copy[] =>
    ([...all] as (Copy & { _source: Record<string, unknown> })[]).filter(({ _source }) =>
      among.includes(_source[key]),
    );
  const indexFields = ["", ...EMBEDDED.map((key) => `${key}.`)].flatMap((at) => [
    `${at}_id`,
    `${at}_stats.modifiedTime`,
  ]);
  const index = await read<Indexed>(name, { query: { [`${field}__in`]: values }, index: true, indexFields });
  const [theirs, ours] = [byId(index, stampOf), byId(own(field, values), stampOf)];
  const changed = Object.keys({ ...theirs, ...ours }).filter((id) => theirs[id] !== ours[id]);
  if (changed.length === 0) return true;
  const copies = await read(name, { query: { _id__in: changed } });
  return same(byId(copies, dataOf), byId(own("_id", changed), dataOf));
}

/** The user data that Spark depends on: held moves, drafts, and among GMs the referee's lease. */
function stateOn(user: Copy): unknown {
  const { role, flags } = user.toObject() as { role: number; flags: Record<string, object | undefined> };
  const idle = ["seen", "caughtUp", ...(game.user.isGM ? [] : ["refereeTab"])];
  const kept = Object.entries(flags[SYSTEM_ID] ?? {}).filter(([key]) => !idle.includes(key));
  return { role, ...Object.fromEntries(kept) };
}

async function usersMatch(): Promise<boolean> {
  return same(byId(await read("User", { query: {} }), stateOn), byId<Copy>(game.users.contents, stateOn));
}

async function settingsMatch(): Promise<boolean> {
  const keys = [...game.settings.settings.keys()].filter((key) => key.startsWith(`${SYSTEM_ID}.`));
  return (await read("Setting", { query: { key__in: keys } })).every((copy) => {
    const { key, value } = copy.toObject() as { key: "spark-rpg.format"; value: string };
    const [namespace, name] = key.split(".") as [typeof SYSTEM_ID, "format"];
    return same(JSON.parse(value), game.settings.get(namespace, name));
  });
}

export async function matchesServer(): Promise<boolean> {
  const settings = game.actors.filter(({ type }) => type === "setting").map(({ id }) => id);
  const chronicles = settings.map(recordFolderId);
  const entries = game.journal.filter(({ flags }) => SYSTEM_ID in flags).map(({ id }) => id);
  const matches = await Promise.all([
    documentsMatch("Actor", game.actors, "type", typesOfSpark("Actor")),
    documentsMatch("Item", game.items, "type", typesOfSpark("Item")),
    documentsMatch("ChatMessage", game.messages, "type", typesOfSpark("ChatMessage")),
    // An entry has no sub-type. Spark's are those that this tab knows of, and any new one in a chronicle's folder.
    documentsMatch("JournalEntry", game.journal, "_id", entries),
    documentsMatch("JournalEntry", game.journal, "folder", chronicles),
    documentsMatch("Folder", game.folders, "_id", [...chronicles, ...settings.map(actorFolderId)]),
    usersMatch(),
    settingsMatch(),
  ]);
  return matches.every(Boolean);
}
