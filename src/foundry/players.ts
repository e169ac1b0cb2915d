/** Who plays whom. Foundry's own answers, such as `hasPlayerOwner`, go by role, and so drop a player who is made a GM. */

import { SYSTEM_ID } from "../data/id";

/** Whether a user only watches. Nothing waits for them, or asks anything of them. A GM never is. */
export function isSpectator(user: User.Implementation = game.user): boolean {
  return !user.isGM && user.getFlag(SYSTEM_ID, "spectator") === true;
}

/** Whether a user plays a PC. A GM does once she has one as her character. */
function isPlayer(user: User.Implementation = game.user): boolean {
  return user.isGM ? user.character?.type === "pc" : !isSpectator(user);
}

export function allPlayers(): User.Stored[] {
  return game.users.filter((user) => isPlayer(user));
}

/** Whether an actor is a user's own to play. A GM owns all, but plays only her PC or else the Setting. */
export function plays(user: User.Implementation, actor: Actor.Implementation): boolean {
  if (!user.isGM) return !isSpectator(user) && actor.testUserPermission(user, "OWNER");
  if (actor.type !== "setting") return isPlayer(user) && user.character === actor;
  // Someone must play the Setting, even if every GM has a PC.
  return !isPlayer(user) || game.users.contents.every((each) => !each.isGM || isPlayer(each));
}

/** Those who play an actor as their own character, connected or not. */
export function playersOf(actor: Actor.Implementation | undefined): User.Stored[] {
  return actor
    ? allPlayers().filter((user) => (user.isGM ? user.character === actor : plays(user, actor)))
    : [];
}

export function isPlayed(actor: Actor.Implementation | undefined): boolean {
  return playersOf(actor).length > 0;
}
