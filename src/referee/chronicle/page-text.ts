/**
 * A record's journal page. Spark signs each heading and paragraph that it writes with a hash of its words. All else
 * on the page is the GM's, and so is a signed paragraph that she has changed.
 */
import { sentenceOf, type Block } from "../../rules/chronicle/blocks";
import { passageOf, pickLine } from "../../rules/chronicle/passages";
import type { ChronicleRecord } from "../../rules/chronicle/quotations";
import { withoutIsolates } from "../../util/direction";
import { shortHash } from "../../util/ids";
import { inertHtml, parseHtml } from "../../util/html";
import type { Translate } from "../../util/text";

const SIGNATURE = "data-spark";

/** Foundry's editor may change the spacing of a text that nobody has touched. */
const signatureOf = (text: string): string => shortHash(withoutIsolates(text).replace(/\s+/g, " ").trim());

const paragraphsOf = (text: string): string[] => text.split("\n").filter((line) => line.trim());

function elementsOf(blocks: Block[]): { tag: string; text: string }[] {
  return blocks.flatMap(({ label, rows }) => [
    ...paragraphsOf(label).map((text) => ({ tag: "h3", text })),
    ...rows
      .map(sentenceOf)
      .flatMap(paragraphsOf)
      .map((text) => ({ tag: "p", text })),
  ]);
}

/** For a journal page or a chat message. The line breaks are for exports that only strip the tags. */
export function blocksAsHtml(blocks: Block[]): string {
  return elementsOf(blocks)
    .map(({ tag, text }) => `<${tag} ${SIGNATURE}="${signatureOf(text)}">${inertHtml(text)}</${tag}>`)
    .join("\n");
}

/** What formats 1 and 2 put on a page in other words than today's. These texts must keep their wording. */
function formerLines(t: Translate, record: ChronicleRecord): string[] {
  const line = (how: string, data: Record<string, string>): string =>
    t(`Chronicle.AsFormerlyWritten.${how}`, data);
  if (record.kind === "quotations")
    return record.lines.map(({ name, text }) => line("quotation", { name, text }));
  if (record.kind === "agenda") {
    const picks = record.picks.flatMap((pick) => {
      const { name, factionName: faction, otherName: other, text, why = "" } = pick;
      const data = { name, faction, other, text };
      return [pickLine(t, pick), why, line("tie", data), line("block", data), line("claimAgenda", data)];
    });
    return [t("Table.Phase.advancing"), ...picks];
  }
  const sides = ("conflicts" in record ? record.conflicts : [])
    .flatMap((conflict) => conflict.sides)
    .map(({ name, declarations, won }) =>
      line(won ? "won" : "lost", { name, text: declarations.join(" / ") }),
    );
  if (record.kind !== "scene") return sides;
  const claims = [...record.claims, ...(record.unpaid ?? [])].map(({ name, wording, how = "" }) =>
    line(how || "claim", { name, wording }),
  );
  return [...sides, ...claims, line("retired", {}), ...record.retired.map(({ name }) => name)];
}

/** The headings and paragraphs that Spark could have written. `inertHtml` adds bare spans, and no other markup. */
function plainElements(body: HTMLElement): Element[] {
  return [...body.children].filter(
    (element) =>
      ["H3", "P"].includes(element.tagName) &&
      [...element.querySelectorAll("*")].every((inner) => inner.tagName === "SPAN" && !inner.hasAttributes()),
  );
}

/**
 * Migrates a page of format 1 or 2, which signed nothing, by signing the lines that tell its record exactly. This
 * happens when the page is first rewritten, since an old page can also arrive later, in a campaign file.
 */
function signOldPage(t: Translate, body: HTMLElement, record: ChronicleRecord): void {
  const told = elementsOf(passageOf(t, record).blocks).map(({ text }) => text);
  const signatures = new Set([...told, ...formerLines(t, record).flatMap(paragraphsOf)].map(signatureOf));
  for (const element of plainElements(body)) {
    const signature = signatureOf(element.textContent);
    if (signatures.has(signature)) element.setAttribute(SIGNATURE, signature);
  }
}

/** The GM's own HTML on a record's page: what stands above Spark's first line, and the rest. */
function notesOn(t: Translate, content: string, record: ChronicleRecord): [above: string, below: string] {
  const body = parseHtml(content);
  if (!body.querySelector(`[${SIGNATURE}]`)) signOldPage(t, body, record);
  const own = plainElements(body).filter(
    (each) => each.getAttribute(SIGNATURE) === signatureOf(each.textContent),
  );
  const above = parseHtml("");
  while (body.firstChild && body.firstChild !== own[0]) above.append(body.firstChild);
  for (const element of own) element.remove();
  return [above.innerHTML.trim(), body.innerHTML.trim()];
}

export function hasNotes(t: Translate, content: string, record: ChronicleRecord): boolean {
  // The editor leaves an empty paragraph where someone has only pressed Enter.
  return notesOn(t, content, record).some((html) => html.replaceAll("<p></p>", "").trim() !== "");
}

/** The page of `before`, with Spark's part written anew from `after`, and the GM's as it was. */
export function rewrittenPage(
  t: Translate,
  content: string,
  before: ChronicleRecord,
  after: ChronicleRecord,
): string {
  const [above, below] = notesOn(t, content, before);
  return [above, blocksAsHtml(passageOf(t, after).blocks), below].filter(Boolean).join("\n");
}
