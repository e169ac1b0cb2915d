/** Default pictures, for actors and items that were given none. */
import { fold } from "../util/text";
import { sum } from "../util/values";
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

/** English and French articles, so that "The Envoy" gets an E. */
const ARTICLE = /^(the |le |la |les |l')(?=\p{Letter})/u;

/** Forms of address, so that "Dr. Okke Tan" gets an O. One that is the whole name stays. */
const TITLES =
  /^((dr|mr|mrs|ms|mx|prof|rev|st|ste|sgt|lt|capt|col|gen|mme|mlle|mgr|sir|dame|lord|lady|miss|madame?|monsieur|doctor|docteure?|professor|professeure?|captain|capitaine|sergeant|sergent|lieutenant|father|pere|mother|mere|brother|frere|sister|soeur)(\. ?| )(?!(of|the|de|du|des) ))+(?=\p{Letter})/u;

/** The Greek and Cyrillic letters that have a monogram. Their files are named by code point. */
const GREEK_OR_CYRILLIC = /[α-ωа-щэ-яєіј]/;

function fileNameOf(initial = ""): string {
  if (/[a-z]/.test(initial)) return initial;
  return GREEK_OR_CYRILLIC.test(initial) ? `u${initial.charCodeAt(0).toString(16)}` : "star";
}

/**
 * A name's first letter, on a colour that the whole name picks. It is a file, so that tokens and Foundry's
 * own lists show it too. A letter that has no file, such as a Chinese character, gets a star.
 */
export function monogram(name: string): string {
  const letters =
    fold(name)
      .replace(ARTICLE, "")
      .replace(TITLES, "")
      .match(/\p{Letter}/gu) ?? [];
  const colour = COLOURS[sum(letters.map((letter) => letter.charCodeAt(0))) % COLOURS.length];
  return `${PORTRAITS}/monograms/${fileNameOf(letters[0])}-${colour}.svg`;
}

/** Whether an actor is a person whose picture is missing, a monogram, or their type's silhouette. */
export function lacksPortrait(type: string, img: string | null | undefined): boolean {
  if (!PEOPLE.includes(type)) return false;
  return !img || img === defaultPortrait("Actor", type) || img.startsWith(`${PORTRAITS}/monograms/`);
}
