/** Names and pictures for what a card, a notice or a record mentions. */
import { defaultPortrait } from "../../data/portrait";
import type { FactionData } from "../../data/stored";
import { isHidden } from "../../foundry/hidden";
import { seenAs } from "../../foundry/visibility";
import { actorAt, documentAt } from "../../foundry/lookup";
import type { Named } from "../../rules/person";
import { audienceHere } from "../../foundry/device";

export interface NameAndPicture {
  name: string;
  img: string;
}

/** Someone as this screen may show them now. One who was deleted in plain view keeps their stored name. */
export function nameAndPicture({ actor, name }: Named): NameAndPicture {
  const live = actorAt(actor);
  const seen = seenAs(live, audienceHere());
  return { name: live || isHidden(actor, audienceHere()) ? seen.name : name, img: seen.img };
}

/** The pictures of some actors or Factions, or nothing if one of them is hidden from this screen. */
export function picturesOf(uuids: string[]): string[] | undefined {
  if (uuids.some((uuid) => isHidden(uuid, audienceHere()))) return undefined;
  const documents = uuids.flatMap((uuid) => documentAt(uuid) ?? []);
  return documents.flatMap((document) => {
    if (document instanceof Actor) return seenAs(document, audienceHere()).img;
    return (document instanceof Item ? document.img : undefined) ?? defaultPortrait("Item", "faction") ?? [];
  });
}

export interface FaceLink {
  uuid: string;
  name: string;
  img?: string | null;
  isGone: boolean;
}

/** A Faction's Face, which may be in a compendium, or deleted. */
export function faceOf({ face, faceName }: Pick<FactionData, "face" | "faceName">): FaceLink | undefined {
  if (!face) return undefined;
  const actor = actorAt(face);
  return {
    uuid: face,
    name: actor?.name ?? faceName,
    img: actor?.img,
    isGone: !actor && !face.startsWith("Compendium."),
  };
}
