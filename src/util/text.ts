/** Plain text in any alphabet: whether it is blank, and how a reader would compare and search it. */

/** Gives the text with this key as plain text, with its blanks filled in. */
export type Translate = (key: string, data?: Record<string, string | number>) => string;

/** Spaces, control codes, zero-width characters and the empty Braille cell. */
const UNSEEN = /^[\s\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]*$/u;

/** Whether a text shows nothing. */
export function isBlank(text: string): boolean {
  return UNSEEN.test(text);
}

/** A text without the spaces around it, or "" if it shows nothing. Joiners within words and emoji stay. */
export function trimmed(text: string): string {
  return isBlank(text) ? "" : text.trim();
}

/** The accents of Latin, Greek and Cyrillic, and the optional vowel points of Hebrew and Arabic. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670]/g;

/** Letters that Unicode doesn't take apart, as they are typed on a keyboard that lacks them. */
const SPELLED: Record<string, string> = {
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ħ: "h",
  ŧ: "t",
  þ: "th",
};

/** Normalises case, spaces, quotation marks, dashes and Unicode forms. */
function evened(text: string): string {
  return (
    text
      .normalize("NFKC")
      // Going through capitals turns ß into ss, and the dotless ı into i.
      .toUpperCase()
      .toLowerCase()
      .replaceAll("ς", "σ")
      .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
      .replace(/[‘’ʼ]/g, "'")
      .replace(/[“”„]/g, '"')
      .replace(/\p{Dash_Punctuation}/gu, "-")
      .replace(/[^\S\n]/g, " ")
  );
}

/**
 * Text as a search sees it, so that "coeur" finds "Cœur" and "lodz" finds "Łódź". Marks that make another
 * letter stay, such as the vowels of Hindi and the voicing of kana. The length can change: see `spansOf`.
 */
export function fold(text: string): string {
  return evened(text)
    .normalize("NFD")
    .replace(ACCENTS, "")
    .replace(/[æœøłđðħŧþ]/g, (letter) => SPELLED[letter] ?? letter)
    .normalize();
}

/** The folded words of what someone typed into a search box. */
export function searchWords(query: string): string[] {
  return fold(query).split(/\s+/).filter(Boolean);
}

/** Whether a text holds every word of a search. A blank search matches everything. */
export function matches(text: string, query: string): boolean {
  const folded = fold(text);
  return searchWords(query).every((word) => folded.includes(word));
}

/** Where the folded `words` are in a text, as offsets into the text itself. */
export function spansOf(text: string, words: string[]): [start: number, end: number][] {
  const whole = fold(text);
  const found = words.filter((word) => word && whole.includes(word));
  if (found.length === 0) return [];
  // For each position of the folded text, the character that it came from.
  const origins = [...new Intl.Segmenter().segment(text)].flatMap(({ segment, index }) =>
    Array.from({ length: fold(segment).length }, () => ({ start: index, end: index + segment.length })),
  );
  const spans: [number, number][] = [];
  for (const word of found) {
    for (let at = whole.indexOf(word); at >= 0; at = whole.indexOf(word, at + word.length)) {
      const [first, last] = [origins[at], origins[at + word.length - 1]];
      if (first && last) spans.push([first.start, last.end]);
    }
  }
  return spans;
}

export const withoutStop = (text: string): string => text.replace(/(?<=\S)[.。]$/, "");

/** A key that is equal for two texts that say the same. Accents count, since "pêche" is not "péché". */
export function textKey(text: string): string {
  return withoutStop(evened(text).replace(/\s+/g, " ").trim()).normalize();
}

/** Whether two names or lines are the same, apart from capitals, spacing, encoding and a final full stop. */
export function sameText(a: string, b: string): boolean {
  return textKey(a) === textKey(b);
}
