/** Finds out whether this tab missed an update, by reading the server's documents again. */
import { SYSTEM_ID } from "../../data/id";
import { same } from "../../referee/changes";

interface Copy {
  id: string | null;
  type?: string;
  toObject(): object;
}

/** Foundry's types have `get` return a list of promises, where it returns the promise of a list. */
interface Database {
  get(documentClass: unknown, operation: { query: object }, user: User.Implementation): Promise<Copy[]>;
}

function serverCopies(name: foundry.abstract.Document.Type): Promise<Copy[]> {
  const database: unknown = CONFIG.DatabaseBackend;
  return (database as Database).get(getDocumentClass(name), { query: {} }, game.user);
}

async function documentsMatch(
  name: foundry.abstract.Document.Type,
  own: { contents: Copy[] },
  matters: (copy: Copy) => boolean = () => true,
): Promise<boolean> {
  const byId = (copies: Copy[]): Record<string, object> =>
    Object.fromEntries(copies.filter(matters).map((copy) => [copy.id ?? "", copy.toObject()]));
  return same(byId(await serverCopies(name)), byId(own.contents));
}

/** The referee's lease is on a GM, and held moves are on their makers. */
async function usersMatch(): Promise<boolean> {
  const byId = (users: Copy[]): Record<string, object> =>
    Object.fromEntries(users.map((user) => [user.id ?? "", stateOn(user)]));
  return same(byId(await serverCopies("User")), byId(game.users.contents));
}

/** What Spark keeps on a user. What they have `seen` changes often, and decides nothing. */
function stateOn(user: Copy): Record<string, unknown> {
  const { role, flags } = user.toObject() as { role: number; flags: Record<string, object | undefined> };
  const kept = Object.entries(flags[SYSTEM_ID] ?? {}).filter(([key]) => key !== "seen");
  return { role, ...Object.fromEntries(kept) };
}

async function settingsMatch(): Promise<boolean> {
  return (await serverCopies("Setting")).every((copy) => {
    const { key, value } = copy.toObject() as { key: "spark-rpg.format"; value: string };
    const [namespace, name] = key.split(".") as [typeof SYSTEM_ID, "format"];
    const isOurs = key.startsWith(`${SYSTEM_ID}.`) && game.settings.settings.has(key);
    return !isOurs || same(JSON.parse(value), game.settings.get(namespace, name));
  });
}

/** Compares only what Spark's state is kept in. A line of chat, or a token's move, is not worth a reload. */
export async function matchesServer(): Promise<boolean> {
  // Who is connected can't be read again. The GM may have come back, or left another one to take over.
  if (game.user.isGM ? !game.user.isActiveGM : !game.users.activeGM) return false;
  const matches = await Promise.all([
    documentsMatch("Actor", game.actors),
    documentsMatch("Item", game.items),
    documentsMatch("JournalEntry", game.journal),
    documentsMatch("Folder", game.folders),
    documentsMatch("ChatMessage", game.messages, ({ type }) => type !== "base"),
    usersMatch(),
    settingsMatch(),
  ]);
  return matches.every(Boolean);
}
