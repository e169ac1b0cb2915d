/** Finds out whether a text speaks of someone by name. */
import { fold } from "./text";

/** Scripts that put no spaces between words have no word boundary to look for. */
const JOINS = /^(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}]/u;

/** Whether a folded text has a folded name as whole words. */
export function hasName(text: string, name: string): boolean {
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    if (!JOINS.test(text.charAt(at - 1)) && !JOINS.test(text.charAt(at + name.length))) return true;
  }
  return false;
}

/** "Kurosan, Shikura Commander" is called Kurosan, and "The Rice Traders (Guild)" Rice Traders or Guild. */
export function callingNames(name: string): string[] {
  const [whole = "", short = ""] = fold(name).split(/[()]/);
  return [whole.replace(/,.*/, ""), short]
    .map((each) => each.replace(/^(the |l[ae] |les |l')/, "").trim())
    .filter(Boolean);
}

export function mentions(text: string, name: string): boolean {
  const folded = fold(text);
  return callingNames(name).some((each) => hasName(folded, each));
}
