/** The pictures of those who were given none. */
import { fold } from "../util/fold";
import { sum } from "../util/numbers";
import { SYSTEM_PATH } from "./id";
import { MODELS } from "./models";

const PORTRAITS = `${SYSTEM_PATH}/assets/portraits`;
const COLOURS = ["red", "gold", "green", "blue"];

/** The types of actor that have a portrait or a monogram. */
export const PEOPLE = ["pc", "face", "majorNpc"];

/** The picture that a new document of one of Spark's own sub-types starts with. */
export function defaultPortrait(documentName: "Actor" | "Item", type: string): string | undefined {
  return type in MODELS[documentName] ? `${PORTRAITS}/${type}.svg` : undefined;
}

/**
 * A name's first letter, on a colour that the whole name picks. It is a file, so that tokens and Foundry's
 * own lists show it too. A name in another alphabet gets a star on its colour.
 */
export function monogram(name: string): string {
  const letters = fold(name).match(/\p{Letter}/gu) ?? [];
  const initial = letters[0]?.match(/[a-z]/)?.[0] ?? "star";
  const colour = COLOURS[sum(letters.map((letter) => letter.charCodeAt(0))) % COLOURS.length];
  return `${PORTRAITS}/monograms/${initial}-${colour}.svg`;
}

/** Whether an actor is a person whose picture is missing, a monogram, or their type's silhouette. */
export function lacksPortrait(type: string, img: string | null | undefined): boolean {
  if (!PEOPLE.includes(type)) return false;
  return !img || img === defaultPortrait("Actor", type) || img.startsWith(`${PORTRAITS}/monograms/`);
}
