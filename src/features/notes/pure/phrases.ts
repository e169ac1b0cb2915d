/** Takes one line of notes apart. */
import { AS_WRITTEN, isForTheGm, labelOf } from "./words";

/** The part of a line before any words that an export marked to be taken as written. */
const unmarkedPart = (text: string): string => text.split(AS_WRITTEN, 1)[0] ?? "";

/** Without the marks of an export. */
export const clean = (text: string): string => text.replaceAll(AS_WRITTEN, "").trim();

export const wordCount = (text: string): number => text.split(" ").length;

export interface Labelled {
  label: string;
  value: string;
}

/** "Label: value", whether or not the label means anything to Spark. */
export function labelled(text: string): Labelled | undefined {
  const [whole, label] = /^([^:(]{1,60}?)(?: ?::?(?!\/\/)| [-–—] )/.exec(unmarkedPart(text)) ?? [];
  return whole && label ? { label: label.trim(), value: text.slice(whole.length).trim() } : undefined;
}

/** The words before a line's colon or dash, or blank. */
export const labelWordsIn = (text: string): string => labelled(text)?.label ?? "";

export const withoutColon = (text: string): string => text.replace(/ ?:$/, "");

export const linesIn = (text: string): string[] => text.split("\n").filter((line) => line.trim());

/** A label at the start of a line or of a clause. */
const LABEL = /(?<=^|[.;,([|!?—–]|\s-\s)([^.;,([|:!?—–]{1,40}):/g;
const SECRETLY =
  /\b(secretly|in secret|unbeknownst|is actually|in truth|en réalité|secr[eè]tement|en secret|à l['’]insu|(secret|gm notes?|dm notes?|spoilers?) ?:)/i;

/** Cuts a line where it starts to tell a secret. */
export function splitSecret(text: string): { told: string; secret: string } {
  const words = unmarkedPart(text);
  const label = [...words.matchAll(LABEL)].find(([, name = ""]) => isForTheGm(name));
  const hint = SECRETLY.exec(words);
  const sentence =
    hint && Math.max(...[". ", "! ", "? ", "("].map((end) => words.lastIndexOf(end, hint.index))) + 1;
  const at = Math.min(
    label?.index ?? Infinity,
    hint?.[0].endsWith(":") && label ? Infinity : (sentence ?? Infinity),
  );
  if (at === Infinity) return { told: text, secret: "" };
  return { told: withoutJoint(text.slice(0, at)), secret: withoutJoint(text.slice(at)) };
}

/** Drops the punctuation that joined a clause to the next, and a bracket that opened in an earlier one. */
function withoutJoint(clause: string): string {
  const text = clause.trim().replace(/ ?[;,([|—–-]$/, "");
  return /\)\.?$/.test(text) && !text.includes("(") ? text.replace(/\)\.?$/, "") : text;
}

/** Cuts a line before each label that Spark knows: "Warden Oyelaran (strong: patience; weak: her twins)". */
export function clausesOf(text: string): string[] {
  const cuts = [...unmarkedPart(text).matchAll(LABEL)]
    .filter(({ index, 1: name = "" }) => index > 0 && labelOf(name))
    .map(({ index }) => index);
  if (cuts.length === 0) return [text];
  return [0, ...cuts].map((start, at) => withoutJoint(text.slice(start, cuts[at]))).filter(Boolean);
}

/** Cuts a list at each of `marks` that is outside brackets. */
export function listIn(text: string, marks: string): string[] {
  if (text.includes(AS_WRITTEN)) return [text];
  const entries = text.match(new RegExp(`(?:\\([^()]*\\)|[^${marks}])+`, "g")) ?? [];
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

export interface NameAndRest {
  name: string;
  rest: string;
}

/** What follows a name, without the mark between them. */
export function afterName(text: string): string {
  const rest = text.trim().replace(/^[-–—:,.]\s*/, "");
  return /^\([^()]*\)$/.test(rest) ? rest.slice(1, -1) : rest;
}

/** A name ends at a dash, a colon, a bracket or a comma, but not at the comma of "Smith, Jones & Co". */
export function splitName(text: string): NameAndRest {
  const mark = / [-–—] |[—\t]| ?: |:$| \(|, (?![^,]{1,30} & )/.exec(unmarkedPart(text));
  if (!mark?.index) return { name: text, rest: "" };
  return { name: text.slice(0, mark.index), rest: afterName(text.slice(mark.index)) };
}

export const isSentence = (text: string): boolean => /[.!?…]["”»]?$/.test(text);

export const sentencesOf = (text: string): string[] => text.split(/(?<=[.!?]) (?=\p{Lu})/u);

/** Short enough for a name, and not a sentence. */
export function isNameLike(text: string): boolean {
  return text.length <= 70 && wordCount(text) <= 8 && !isSentence(text) && /[\p{L}\p{N}]/u.test(text);
}

const CAPITALS =
  /^(?:l['’])?\p{Lu}[\p{L}'’-]*(?:(?<!\p{L}{5})\.)?(?: (?:(?:of|the|de|du|des|la|van|von) ){0,2}(?:[dl]['’])?\p{Lu}[\p{L}'’-]*){0,5}/u;
const NO_NAME =
  /^(the|an?|there|they|these|it|he|she|we|some|most|all|no|each|every\w*|les?|la|une?|ils?|elles?|ces?)$/i;

/** The name that a sentence starts with: "The Pruners keep the numbers down." */
export function subjectOf(sentence: string): string {
  const [name = ""] = CAPITALS.exec(sentence.slice(0, 200)) ?? [];
  return NO_NAME.test(name) ? "" : name;
}

/** A reminder, such as "TODO buy snacks". A heading or a label with nothing after it is not one. */
const REMINDER = /^(?:todo|to-do|fixme|note to self)\b[ :–—-]+\S|^(?:to do|à faire) ?: ?\S/i;

export const isReminder = (text: string): boolean => REMINDER.test(text);
