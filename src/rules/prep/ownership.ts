/** An actor is hidden by Foundry's ownership. What that was is kept, so that revealing gives it back. */
import type { PrepActor, PrepMove } from "./move";
import type { Ownership } from "./state";

/** Foundry's levels of ownership. */
export const LEVELS = { none: 0, limited: 1, observer: 2, owner: 3 } as const;

export function levelIn(ownership: Ownership, user: string): number {
  return ownership[user] ?? ownership.default ?? LEVELS.none;
}

/** A level that names one user overrules the default, so each of those is set too. */
function ownershipFrom(sources: Ownership[], levelOf: (user: string) => number): Ownership {
  const users = ["default", ...sources.flatMap((source) => Object.keys(source))];
  return Object.fromEntries(users.map((user) => [user, levelOf(user)]));
}

/** Nobody loses a level that the GM gave them while it was hidden. */
function restored(now: Ownership, before: Ownership): Ownership {
  return ownershipFrom([now, before], (user) => Math.max(levelIn(now, user), levelIn(before, user)));
}

/** Hides an actor from every player, on its own or with a Faction. */
export function hideActor({ prep, changes }: PrepMove, { actor, ownership }: PrepActor, faction = ""): void {
  const isHidden = Object.values(ownership).every((level) => level === LEVELS.none);
  if (isHidden && !faction) return;
  prep.actors = prep.actors.filter((each) => each.actor !== actor || each.faction !== faction);
  prep.actors.push({ actor, faction, ownership });
  if (!isHidden)
    changes.push({ type: "ownership", actor, ownership: ownershipFrom([ownership], () => LEVELS.none) });
}

/** Shows an actor to every player. Each gets the level that they had, if they had one. */
export function revealActor({ prep, changes }: PrepMove, { actor, ownership, shownAt }: PrepActor): void {
  const kept = prep.actors.filter((each) => each.actor === actor);
  const before = kept.reduce((levels, each) => restored(levels, each.ownership), ownership);
  prep.actors = prep.actors.filter((each) => each.actor !== actor);
  const shown = ownershipFrom([before], (user) => levelIn(before, user) || shownAt);
  changes.push({ type: "ownership", actor, ownership: shown });
}

/** Makes an actor what it was when its Faction was hidden. One that was made since then is revealed. */
export function returnWithFaction(move: PrepMove, given: PrepActor, faction: string): void {
  const { actor, ownership } = given;
  const kept = move.prep.actors.filter((each) => each.actor === actor);
  const own = kept.find((each) => each.faction === faction);
  if (kept.length === 0) revealActor(move, given);
  if (!own) return;
  move.prep.actors = move.prep.actors.filter((each) => each !== own);
  move.changes.push({ type: "ownership", actor, ownership: restored(ownership, own.ownership) });
}
