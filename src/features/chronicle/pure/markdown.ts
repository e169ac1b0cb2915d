import { sentenceOf, type Block, type Row } from "../../../rules/chronicle/blocks";
import type { Article, Book, Chapter, Front, LookBack, Person } from "./book";

/** One line that Markdown shows as it was typed: no markup, no HTML, and no address turned into a link. */
export function literal(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_[\]#|~$@]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, "\\$&")
    .replace(/&/g, "&amp;")
    .replace(/</g, "&lt;")
    .replace(/>/g, "&gt;");
}

const heading = (level: number, text: string): string => `${"#".repeat(level)} ${literal(text)}`;

const sentence = (row: Row): string => literal(sentenceOf(row));

function block({ style, label, rows }: Block): string[] {
  if (style === "quotations") return rows.map((row) => `> ${sentence(row)}`);
  if (!label) return rows.map(sentence);
  return [
    `**${literal(label)}**`,
    rows.map((row) => `${row.voice ? "  " : ""}- ${sentence(row)}`).join("\n"),
  ];
}

function passage({ title, place, headline, cast, blocks }: Article): string[] {
  return [
    heading(3, place ? `${title} · ${place}` : title),
    headline && `**${literal(headline)}**`,
    cast && `_${literal(cast)}_`,
    ...blocks.flatMap(block),
  ];
}

function belief(wordings: Person["beliefs"][number]): string {
  const line = ({ text, remark }: (typeof wordings)[number]): string =>
    literal(text) + (remark && ` (${literal(remark)})`);
  return wordings.map((wording, index) => `${index ? "  - →" : "-"} ${line(wording)}`).join("\n");
}

function person({ name, beliefs, influence }: Person): string[] {
  return [heading(3, name), beliefs.map(belief).join("\n"), literal(influence)];
}

function lookBackOn({ season, title, people, parts }: LookBack): string[] {
  return [
    heading(2, `${season} · ${title}`),
    ...people.flatMap(person),
    ...parts.flatMap((part) => [heading(3, part.title), ...part.blocks.flatMap(block)]),
  ];
}

function chapter({ opens, fullTitle, dates, passages, lookBack }: Chapter): string[] {
  return [
    opens ? heading(1, opens.title) : "",
    heading(2, fullTitle),
    dates && `_${literal(dates)}_`,
    ...passages.flatMap(passage),
    ...(lookBack ? lookBackOn(lookBack) : []),
  ];
}

function opening({ lead, premise, cast }: Front): string[] {
  const members = cast.map(({ name, concept }) => `- **${literal(name)}** ${literal(concept)}`.trim());
  return [...[lead, ...premise].map(literal), members.join("\n")];
}

export function markdownOf({ cover, front, chapters, peopleTitle, people }: Book): string {
  const blocks = [
    heading(1, cover.title),
    literal(cover.season ?? ""),
    ...opening(front),
    ...chapters.flatMap(chapter),
    ...(people.length > 0 ? [heading(2, peopleTitle), ...people.flatMap(person)] : []),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
