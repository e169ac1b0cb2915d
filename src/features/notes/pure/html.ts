/** Turns what Word, Google Docs or a web page puts on the clipboard into Markdown. */
import { parseHtml } from "../../../util/html";
import { checkDepth } from "./blocks";

const BLOCKS =
  "p, div, h1, h2, h3, h4, h5, h6, ul, ol, li, table, blockquote, section, details, summary, dt, dd";
/** Word processors wrap words in several elements that are no level of the notes. */
const WRAPPERS_A_LEVEL = 4;

/** Stand-ins for "**" until runs that touch have been joined. No real text has these characters. */
const BOLD = { start: "\ufdd1", end: "\ufdd2", run: /\ufdd1([^\ufdd1\ufdd2]*)\ufdd2/g };

const isElement = (node: Node): node is Element => node.nodeType === node.ELEMENT_NODE;
const styleOf = (element: Element): string => element.getAttribute("style") ?? "";

/** Google Docs wraps a whole paste in a `<b>` that isn't bold. */
function isBold(element: Element, inBold: boolean): boolean {
  const [, weight] = /font-weight: ?(\w+)/.exec(styleOf(element)) ?? [];
  return weight ? /bold|[6-9]00/.test(weight) : inBold || element.matches("b, strong");
}

/** Marks bold words with "**". Spaces and punctuation stay outside, where Markdown wants them. */
function wordsOf(nodes: Node[]): string {
  const runs = (node: Node, bold: boolean): string => {
    if (!isElement(node)) {
      const text = node.nodeType === node.TEXT_NODE ? (node.nodeValue ?? "").replace(/\s+/g, " ") : "";
      return bold && text ? BOLD.start + text + BOLD.end : text;
    }
    if (node.matches("br")) return "\n";
    if (node.matches("img"))
      return /^https?:/.test(node.getAttribute("src") ?? "") ? `![](${node.getAttribute("src") ?? ""})` : "";
    const inner = [...node.childNodes].map((child) => runs(child, isBold(node, bold))).join("");
    return node.matches(BLOCKS) ? `${inner} ` : inner;
  };
  return nodes
    .map((node) => runs(node, false))
    .join("")
    .replaceAll(BOLD.end + BOLD.start, "")
    .replace(BOLD.run, (_all, words: string) => {
      const core = words.trim().replace(/ ?[:.,–—-]$/, "");
      return core ? words.replace(core, () => `**${core}**`) : words;
    })
    .trim();
}

function tableOf(table: Element): string {
  const rows = [...table.querySelectorAll("tr")].map((row) =>
    [...row.children].map((cell) => wordsOf([cell]).replaceAll("|", "\\|").replaceAll("\n", " ")),
  );
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const [header = [], ...body] = rows;
  const lines = [
    Array.from({ length: width }, (_, at) => header[at] ?? ""),
    Array<string>(width).fill("---"),
    ...body,
  ];
  return `\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n\n`;
}

function markdownOf(element: Element, lists: number): string {
  const [, wordLevel] = /mso-list: ?l\d+ level(\d)/.exec(styleOf(element)) ?? [];
  if (element.matches("table")) return tableOf(element);
  if (element.matches("h1, h2, h3, h4, h5, h6, p.MsoTitle, p.title")) {
    const level = Number(element.tagName[1] ?? 1);
    return `\n${"#".repeat(level)} ${element.textContent.replace(/\s+/g, " ").trim()}\n\n`;
  }
  const inner = childrenOf(element, lists + Number(element.matches("ul, ol")));
  if (element.matches("li") || wordLevel) {
    const level = Number(wordLevel ?? element.getAttribute("aria-level") ?? lists) || 1;
    checkDepth(level);
    const indent = "  ".repeat(Math.max(0, level - 1));
    return `${indent}- ${inner.trim().replace(/\n+(?=\S)/g, `\n${indent}  `)}\n`;
  }
  if (element.matches(".secret, details")) return `\n> [!secret]\n${inner.replace(/^/gm, "> ")}\n\n`;
  if (element.matches("blockquote")) return `\n${inner.replace(/^/gm, "> ")}\n\n`;
  return inner.trim() ? inner : "\n";
}

/** Words that stand side by side make one line, and each block its own. */
function childrenOf(parent: Element, lists: number): string {
  const groups: (Element | Node[])[] = [];
  for (const node of parent.childNodes) {
    const last = groups.at(-1);
    if (isElement(node) && (node.matches(BLOCKS) || node.querySelector(BLOCKS))) groups.push(node);
    else if (Array.isArray(last)) last.push(node);
    else groups.push([node]);
  }
  const lineOf = (nodes: Node[]): string => wordsOf(nodes).replace(/.$/s, "$&\n");
  return groups.map((group) => (Array.isArray(group) ? lineOf(group) : markdownOf(group, lists))).join("");
}

function checkNesting(element: Element, depth: number): void {
  checkDepth(depth / WRAPPERS_A_LEVEL);
  for (const child of element.children) checkNesting(child, depth + 1);
}

export function markdownFromHtml(html: string): string {
  const body = parseHtml(html);
  checkNesting(body, 0);
  // Word writes out each bullet, in an element that it marks to be ignored.
  const unseen = body.querySelectorAll("script, style, title, template, [style*='mso-list:Ignore']");
  for (const element of unseen) element.remove();
  return childrenOf(body, 0)
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** A code editor also copies HTML, but only for its colours. Its plain text is then the better source. */
export const hasStructure = (html: string): boolean => /<(h[1-6]|li|table|p)[\s>]/i.test(html);
