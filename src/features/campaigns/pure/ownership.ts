/**
 * Who may see a restored document. Nobody gets more than they had, and when it is unclear who someone is, the
 * document is the GM's alone.
 */
import { levelIn, LEVELS } from "../../../rules/prep/ownership";
import type { Ownership } from "../../../rules/prep/state";

/** A page with this level follows its journal entry. */
const INHERIT = -1;

/** How the users of this world relate to the players of a file. */
export interface UserMatches {
  /**
   * For each user of this world, the players of the file whose levels limit theirs. `"default"` stands for a
   * stranger.
   */
  users: Map<string, string[]>;
  /** The players of the file who match no user. Any user could be one of them. */
  missing: string[];
}

/**
 * `players` and `users` are names by id. `takenOver` gives the players whose PCs a user now plays. A user gets the
 * restrictions of every saved player who they might be. A matching name alone never grants more than the default.
 */
export function matchUsers(
  players: Record<string, string>,
  users: Record<string, string>,
  takenOver: (user: string) => string[],
): UserMatches {
  const ids = Object.keys(players);
  const matches: UserMatches = { users: new Map(), missing: ids };
  for (const [user, name] of Object.entries(users)) {
    const own = ids.filter((id) => id === user || players[id] === name);
    const taken = takenOver(user);
    const isCertain = own.includes(user) || taken.length > 0;
    matches.users.set(user, [...own, ...taken, ...(isCertain ? [] : ["default"])]);
    // One user stands for one player, however many PCs they take over.
    const found = own.length > 0 || new Set(taken).size > 1 ? own : taken;
    matches.missing = matches.missing.filter((id) => !found.includes(id));
  }
  return matches;
}

/** A saved document's ownership, for the users of this world. For a page, `entry` is its entry's new ownership. */
export function restoredOwnership(saved: Ownership, matches: UserMatches, entry?: Ownership): Ownership {
  const resolved = (level: number, user: string): number =>
    level === INHERIT ? levelIn(entry ?? {}, user) : level;

  const savedDefault = saved.default ?? (entry ? INHERIT : LEVELS.none);
  // A page that follows a hidden entry must keep its denials for the day when the entry is shown.
  const usual =
    savedDefault === INHERIT ? Math.max(LEVELS.observer, resolved(INHERIT, "default")) : savedDefault;
  const denials = matches.missing
    .map((player) => saved[player] ?? savedDefault)
    .filter((level) => level !== savedDefault)
    .map((level) => resolved(level, "default"))
    .filter((level) => level < usual);
  const fallback =
    denials.length > 0 ? Math.min(...denials, resolved(savedDefault, "default")) : savedDefault;

  const ownership: Ownership = { default: fallback };
  for (const [user, players] of matches.users) {
    const levels = players.map((player) => (player === "default" ? fallback : (saved[player] ?? fallback)));
    if (levels.some((level) => level !== fallback))
      ownership[user] = Math.min(...levels.map((level) => resolved(level, user)));
  }
  return ownership;
}
