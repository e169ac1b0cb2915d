import { kit } from "./spark";

/** As with Spark's PCs, an actor whom a player plays is known to the whole table. */
export function isKnown(uuid: string, audience?: "everyone"): boolean {
  const actor = kit.actorAt(uuid);
  return actor !== undefined && (actor.hasPlayerOwner || kit.maySee(actor, audience));
}

/** Those whom this user may know of. Every list of actors on a screen goes through here. */
export function known<Actor extends { uuid: string }>(actors: Actor[]): Actor[] {
  return actors.filter(({ uuid }) => isKnown(uuid));
}

/** What this user, or with "everyone" a card in the chat, may call an actor. */
export function shownName({ uuid, name }: { uuid: string; name: string }, audience?: "everyone"): string {
  return isKnown(uuid, audience) ? name : kit.t("Ui.Someone");
}

/** Whether this user may read what is on an actor's sheet. */
export const isReadable = (uuid: string): boolean => kit.mayRead(kit.actorAt(uuid));
