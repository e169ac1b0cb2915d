/** Gives one file of notes its outline: what stands under what. */
import { blockOf, leadOf, type Block } from "./blocks";
import { MarkdownReader } from "./markdown";
import {
  isNameLike,
  isSentence,
  labelled,
  labelWordsIn,
  splitSecret,
  withoutColon,
  wordCount,
} from "./phrases";
import { splitTags } from "./tags";
import { isForTheGm, isKnownWord, isTopic, labelOf, sectionCalled, sectionOf, withoutAside } from "./words";

export interface Outline {
  /** The front matter, as labelled lines. */
  properties: Block[];
  blocks: Block[];
  /** What the file hides from its own readers: comments, spoilers and folded parts. */
  hidden: Block[];
  pictures: string[];
  remarks: string[];
}

/** Below Markdown's six levels come a line that names a section, a bold name, and a bold topic under that. */
export const RANKS = { section: 7, name: 8, topic: 9 };

const HIDDEN =
  /%%([^]*?)(?:%%|$)|<!--([^]*?)(?:-->|$)|<details[^<>]*>([^]*?)(?:<\/details>|$)|<section[^<>]{0,80}secret[^<>]{0,80}>([^]*?)(?:<\/section>|$)|(?<![|\\])\|\|([^|\n]+)\|\|/g;

const WARNING = /^\W*(gm|dm|mj|spoilers?|not for|for the [gd]m|réservé|secrets?\W*$)/i;

/** How a line that isn't a heading is made to look like one. */
function styleOf(block: Block): "bold" | "colon" | "capitals" | "plain" {
  const { text } = block;
  if (withoutColon(leadOf(block)) === withoutColon(text)) return "bold";
  if (text.endsWith(":")) return "colon";
  return text === text.toUpperCase() ? "capitals" : "plain";
}

/** A line that warns players off what follows, however it is punctuated: "GM ONLY!!", "Spoilers below this line." */
function isWarning(text: string): boolean {
  const words = text.replace(/[ .!]+$/, "");
  return isNameLike(words) && isForTheGm(words) && WARNING.test(words);
}

/** Makes headings of the lines that serve as such. */
function withHeadings(blocks: Block[]): Block[] {
  let sectionStyle = "";
  return blocks.map((block, index) => {
    if (block.form === "heading") sectionStyle = "";
    if (block.form !== "line" || labelled(block.text)?.value) return block;
    const warns = isWarning(block.text);
    if (!warns && !isNameLike(block.text)) return block;
    const [style, text] = [styleOf(block), withoutColon(block.text)];
    const heading = (rank: number): Block => ({ ...block, form: "heading", text, rank });
    const isBare = style === "plain" && !warns && !sectionCalled(withoutAside(text)) && wordCount(text) > 3;
    const isSection = !isBare && sectionOf(text) !== undefined;
    // "Overview" and "Beliefs" are also labels, and then they are styled unlike the sections.
    const isDetail = labelOf(text) && sectionStyle !== style && (sectionStyle || isInEntry(blocks, index));
    if ((isSection && !isDetail) || (isTopic(text) && style === sectionStyle)) {
      sectionStyle = style;
      return heading(RANKS.section);
    }
    if (style !== "bold" || labelOf(text)) return block;
    return heading(isTopic(text) ? RANKS.topic : RANKS.name);
  });
}

/** Whether a line comes shortly after a heading or a labelled line of one Faction, person or place. */
function isInEntry(blocks: Block[], index: number): boolean {
  const heading = blocks.slice(Math.max(0, index - 20), index).findLast(({ form }) => form === "heading");
  return heading !== undefined && heading.rank > 2 && !sectionOf(heading.text);
}

/** Whether `block` carries on what the line before it began. */
function belongsTo(line: Block, block: Block, next?: Block): boolean {
  const { label = "", value } = labelled(line.text) ?? {};
  const isSecret = isForTheGm(label);
  if (block.form === "item" || block.form === "aside") {
    const isDetail = labelOf(labelWordsIn(block.text)) !== undefined;
    return isSecret ? !isDetail : line.text.endsWith(":") || (!label && isNameLike(line.text));
  }
  if (block.form !== "line" || isKnownWord(labelWordsIn(block.text))) return false;
  const isNextName = isNameLike(block.text) && !isSentence(block.text) && labelled(next?.text ?? "");
  const tellsSecret = isSecret || splitSecret(line.text).secret !== "";
  if (tellsSecret && block.follows) return !isNextName;
  const isBareLabel = value === "" ? Boolean(labelOf(label) ?? isSecret) : labelOf(line.text) && leadOf(line);
  return Boolean(isBareLabel) && line.children.length === 0;
}

/** Puts a list under the line that introduces it, and a value under a label that stands alone. */
function withDetails(blocks: Block[]): Block[] {
  const kept: Block[] = [];
  for (const [index, block] of blocks.entries()) {
    const line = kept.at(-1);
    if (line?.form === "line" && belongsTo(line, block, blocks[index + 1])) line.children.push(block);
    else kept.push(block);
  }
  return kept;
}

function nested(blocks: Block[]): Block[] {
  const root = { ...blockOf("heading", ""), rank: 0 };
  const open = [root];
  for (const block of blocks) {
    while ((open.at(-1)?.rank ?? 0) >= block.rank) open.pop();
    open.at(-1)?.children.push(block);
    if (block.form === "heading") open.push(block);
  }
  return root.children;
}

/** Front matter is read as labelled lines and not as YAML, which drops what follows a "#" and rejects templates. */
function propertiesOf(matter: string, reader: MarkdownReader): Block[] {
  const entries: { label: string; values: string[] }[] = [];
  for (const line of matter.split("\n")) {
    const [key, label] = /^([^\s:-][^:]*):/.exec(line) ?? [];
    if (label || entries.length === 0) entries.push({ label: label ?? "", values: [] });
    const value = line
      .slice(key?.length)
      .trim()
      .replace(/^- |^[|>][+-]?$/, "")
      .replace(/^\[(?!\[)(.*)]$/, "$1")
      .replace(/(^|, )["']|["'](?=,|$)/g, "$1");
    if (value) entries.at(-1)?.values.push(value);
  }
  return entries
    .filter(({ values }) => values.length > 0)
    .map(({ label, values }) => ({
      ...blockOf("line", `${label}:`),
      children: values.map((value) => reader.line(value, "item")),
    }));
}

/** Notes that are copied out of a chat may be one block of code from start to end. */
function withoutFence(text: string): string {
  const [, inner] = /^```(?:text|txt|plaintext)?\n([^]*)\n```$/.exec(text) ?? [];
  return inner && !inner.includes("```") ? inner : text;
}

/** A file that `isAlone` holds the whole setting, whatever tags are in its text. */
export function outlineOf(given: string, isAlone: boolean): Outline {
  const text = withoutFence(given);
  const reader = new MarkdownReader();
  const [front = "", matter = ""] = /^---\n(?=[^\s:]+:)([^]*?)\n---(?:\n|$)/.exec(text) ?? [];
  const hidden: string[] = [];
  const rest = text.slice(front.length);
  const { tags, body } = isAlone ? { tags: [], body: rest } : splitTags(rest);
  const shown = body.replace(HIDDEN, (...match: (string | undefined)[]) => {
    // Each kind of hiding has its own group in the pattern, and only one has matched.
    const inner = match.slice(1, 6).join("");
    hidden.push(inner.replace(/<\/?summary>/g, "\n"));
    return "";
  });
  return {
    properties: propertiesOf([matter, ...tags.map((line) => `tags: ${line}`)].join("\n"), reader),
    blocks: nested(withDetails(withHeadings(reader.blocks(shown)))),
    hidden: hidden.flatMap((part) => reader.blocks(part)),
    pictures: reader.pictures,
    remarks: reader.remarks,
  };
}
