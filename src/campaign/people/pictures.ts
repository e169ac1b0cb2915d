/** Names and pictures for what a card, a notice or a record mentions. */
import { defaultPortrait } from "../../data/portrait";
import { maySee, seenAs } from "../../foundry/visibility";
import { actorAt, documentAt } from "../../foundry/world";
import type { Named } from "../../rules/named";

export interface NameAndPicture {
  name: string;
  img: string;
}

/** Someone as this user may see them now. One who was deleted keeps their stored name. */
export function nameAndPicture({ actor, name }: Named): NameAndPicture {
  const live = actorAt(actor);
  const seen = seenAs(live);
  return { name: live ? seen.name : name, img: seen.img };
}

/** The pictures of some actors or Factions, or nothing if one of them is hidden from this user. */
export function picturesOf(uuids: string[]): string[] | undefined {
  const documents = uuids.flatMap((uuid) => documentAt(uuid) ?? []);
  if (!documents.every((document) => maySee(document))) return undefined;
  return documents.flatMap((document) => {
    if (document instanceof Actor) return seenAs(document).img;
    return (document instanceof Item ? document.img : undefined) ?? defaultPortrait("Item", "faction") ?? [];
  });
}
