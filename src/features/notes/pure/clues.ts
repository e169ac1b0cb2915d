/** Tells from its words and its shape what one block of notes is: a section, an entry, or more about the last. */
import { FILE_LIMITS } from "../../../campaign/files/pure/setting-format";
import { blockOf, leadOf, linesOf, type Block } from "./blocks";
import type { Kind } from "./found";
import {
  afterName,
  clean,
  isNameLike,
  isReminder,
  isSentence,
  labelled,
  labelWordsIn,
  listIn,
  splitName,
  splitSecret,
  subjectOf,
  withoutColon,
  wordCount,
  type NameAndRest,
} from "./phrases";
import {
  AS_WRITTEN,
  isForTheGm,
  isKnownWord,
  isPlural,
  isTopic,
  labelOf,
  sectionCalled,
  sectionOf,
  type Label,
  type Section,
} from "./words";

export const isKind = (section?: Section): section is Kind =>
  section === "factions" || section === "npcs" || section === "places";

export const labelIn = ({ text }: Block): Label | undefined => labelOf(labelWordsIn(text));

/** Whether it has what only a Faction has. */
export function hasFactionLabels({ children }: Block): boolean {
  return children.some((child) => ["mandate", "face", "agenda"].includes(labelIn(child) ?? ""));
}

export interface Opened {
  section: Section;
  title: string;
  blocks: Block[];
}

/** The section that a block opens: as a heading, as a bullet over others, or as in "Places: the vault; deck nine". */
export function opened(block: Block): Opened | undefined {
  const { form, text, children } = block;
  if (form === "secret") return { section: "secrets", title: "", blocks: children };
  const { label = "", value = "" } = labelled(text) ?? {};
  const inline = isForTheGm(label) ? "secrets" : sectionCalled(label);
  if (inline && value) {
    if (form === "heading" && inline === "secrets")
      return { section: inline, title: value, blocks: children };
    if (form === "heading" && !isPlural(label))
      return { section: inline, title: label, blocks: [{ ...block, text: value, parts: [value] }] };
    const marks = value.includes(";") || !isKind(inline) || !isPlural(label) ? ";" : ",";
    const entries = isKind(inline) || inline === "beliefs" ? listIn(value, marks) : [value];
    const blocks = [...entries.map((entry) => blockOf("item", entry)), ...children];
    return { section: inline, title: label, blocks };
  }
  if (form !== "heading" && (children.length === 0 || !isNameLike(text))) return undefined;
  const section = sectionOf(text);
  // A Faction may well be called "The People".
  const isEntry = children[0] && hasFactionLabels({ ...block, children: [children[0]] });
  if (!section || (isEntry && section !== "secrets" && section !== "leftovers")) return undefined;
  return { section, title: withoutColon(text), blocks: children };
}

/** The name that a block starts with, if it starts an entry. */
export function nameIn(block: Block): NameAndRest | undefined {
  const { form, text, parts } = block;
  const lead = form === "heading" ? "" : leadOf(block).replace(/ ?[:.,–—-]$/, "");
  const named = lead
    ? { name: lead, rest: afterName(parts.slice(2).join("")) }
    : splitName(text.replace(/^\d{1,2}[.)] /, ""));
  if (labelOf(named.name) === "name" && named.rest) return splitName(named.rest);
  // A ticked list may be of people, but "Write the duke’s speech" is a task.
  if (form === "aside" && !lead && wordCount(named.name) > 2) return undefined;
  const isMarked = named.name.startsWith(AS_WRITTEN);
  if (!isMarked && (labelOf(named.name) || isTopic(named.name))) return undefined;
  const isName =
    form === "heading" || lead !== "" || (isNameLike(named.name) && !splitSecret(named.name).secret);
  if (isName && clean(named.name) && clean(named.name).length <= FILE_LIMITS.name) return named;
  // "Bix." and "The seed vault." are names, though they end like sentences.
  if (form === "item" && wordCount(text) <= 3 && text.endsWith(".") && !splitSecret(text).secret)
    return { name: text.slice(0, -1), rest: "" };
  const subject = subjectOf(text);
  return subject && (form === "item" || wordCount(subject) > 1) ? { name: subject, rest: text } : undefined;
}

/** Someone who gives names a capital starts no entry with a plain line such as "maybe a heist, later". */
export function isRemark(block: Block, previousName: string): boolean {
  if (isReminder(block.text)) return true;
  const isPlain = block.form === "line" && !leadOf(block) && labelIn(block) !== "name";
  return isPlain && /^\p{Lu}/u.test(previousName) && /^\p{Ll}\P{Lu}*$/u.test(splitName(block.text).name);
}

/** "The seed vault; deck nine" is two entries, but "Bix, eleven; has been outside" is one. */
export function severalIn(block: Block): Block[] {
  if (block.form === "heading" || leadOf(block) || labelIn(block)) return [block];
  const [first = "", ...others] = listIn(block.text.replace(/\.$/, ""), ";");
  const isName = (entry: string): boolean =>
    isNameLike(splitName(entry).name) &&
    !isKnownWord(splitName(entry).name) &&
    !(splitName(first).rest && /^\p{Ll}/u.test(entry));
  if (others.length === 0 || !isNameLike(splitName(first).name) || !others.every(isName)) return [block];
  return [first, ...others].map((entry, at) =>
    blockOf("item", entry, at === others.length ? block.children : []),
  );
}

/** A heading or a line over entries, such as "Allies" or "Three groups run the ship:". */
export function isGroup(block: Block): boolean {
  const { form, text, children } = block;
  if (children.length === 0 || hasFactionLabels(block)) return false;
  if (form === "line" && text.endsWith(":") && wordCount(text) > 4) return true;
  const isEntry = (child: Block): boolean =>
    (child.form === "heading" || leadOf(child) !== "") &&
    !isKnownWord(splitName(child.text).name) &&
    !/^\S+:/.test(child.text);
  return form === "heading" && children.every(isEntry) && (children.length > 1 || isKnownWord(text));
}

/** Outside any section, it takes a leader as well as a goal to tell a Faction from a person. */
export function isFaction(block: Block): boolean {
  const labels = block.children.map(labelIn);
  return labels.includes("mandate") && labels.includes("face") && nameIn(block) !== undefined;
}

export function valuesOf({ text, children }: Block): string[] {
  return [labelled(text)?.value ?? "", ...linesOf(children)].filter(Boolean);
}

/** A secret's lines, without the label that marked it. */
export function secretOf({ title, blocks }: Pick<Opened, "title" | "blocks">): string {
  const unlabelled = (line: string): string => {
    const { label = line, value = "" } = labelled(line) ?? {};
    return sectionCalled(label) === "secrets" ? value : line;
  };
  const heading = isKnownWord(title) && wordCount(title) <= 2 ? [] : [title];
  return [...heading, ...linesOf(blocks).map(unlabelled)].map(clean).filter(Boolean).join("\n");
}

/** Whether a block in a list of entries says more of the entry before it. */
export function isAbout(
  entry: { takesProse: boolean; form: Block["form"] },
  block: Block,
  named: NameAndRest | undefined,
  next?: Block,
): boolean {
  if (block.form === "heading" || labelIn(block) === "name") return false;
  const label = labelWordsIn(block.text);
  const inner = opened(block);
  // After a list and a blank line, a secret is about the whole setting.
  if (inner?.section === "secrets") return entry.form !== "item" || block.form !== "line" || block.follows;
  if (inner) return !isPlural(inner.title);
  if (labelOf(label) ?? labelOf(block.text)) return true;
  if (!entry.takesProse) return !named && block.follows;
  // Under a bare name, "Age: 11" is a detail, and so is prose, until the next bare name.
  if (!named || isSentence(block.text)) return !leadOf(block) || !named;
  return block.follows && wordCount(label) === 1 && label !== "" && !(next && labelIn(next) === "name");
}
