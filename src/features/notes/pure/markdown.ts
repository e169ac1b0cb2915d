/** Turns Markdown, or plain text as people type it, into blocks of plain words. No markup survives. */
import { Lexer, Tokenizer, type MarkedToken, type Token, type Tokens } from "marked";
import { memoize } from "../../../util/memoize";
import { parseHtml } from "../../../util/html";
import { blockOf, checkDepth, type Block } from "./blocks";
import { isReminder, isSentence, labelled, labelWordsIn, withoutColon } from "./phrases";
import { AS_WRITTEN, isForTheGm, isKnownWord, isPlural, labelOf, sectionCalled, sectionOf } from "./words";

/** How an export marks words that the reader would otherwise take apart. */
export const AS_WRITTEN_TAG = '<span class="as-written">';

/** In notes an indent is no code, "[x]: y" is no link's address, and a tag starts no block of HTML. */
class NotesTokenizer extends Tokenizer {
  override code = (): undefined => undefined;
  override def = (): undefined => undefined;
  override html = (): undefined => undefined;
  override url = (): undefined => undefined;

  /** In a list, the parser would search all later lines for an underline, once for each line. */
  override lheading(source: string): Tokens.Heading | undefined {
    return this.lexer.state.top ? super.lheading(source) : undefined;
  }
}

const newLexer = (): Lexer => new Lexer({ gfm: true, tokenizer: new NotesTokenizer() });

/**
 * Markdown's bullets and numbers, and those of word processors. Word nests with "o" and "§". Google Docs exports a
 * typed dash or number with a backslash, and people leave out the space after a dash.
 */
const BULLET =
  /^(\s*)(?:(?:[*+–—]|\\?-|\d{1,2}\\?[.)])\s+|-(?=\p{L})|[•·●▪■‣\uf0b7]\s*|([◦○]\s*|[o§\uf0a7]\t|o +(?=\p{Lu})|[a-z][.)]\t))(?=\S)/u;
const RULE = /^\s*([-*_])(\s*\1){2,}\s*$/;

/** The colon of an East Asian keyboard, and the words before it. */
const WIDE_COLON = /：(?<=([\p{L} ]{1,40})\**：) ?/gu;

/**
 * Adds the space that "##Factions" lacks, and drops a heading's "{#anchor}" and the backslash that ends a line. A
 * label's wide colon and a quoted bullet of Word's become Markdown's.
 */
function withPlainMarks(line: string): string {
  return line
    .replace(/^(#{2,6})(?=\p{L})/u, "$1 ")
    .replace(/^#(\p{Lu}\p{L}+) *$/u, (tag, word: string) =>
      sectionCalled(word) && isPlural(word) ? `# ${word}` : tag,
    )
    .replace(/^(#.*) \{#[^\s{}]{1,200}\} *$/, "$1")
    .replace(/(?<!\\)\\$/, "")
    .replace(WIDE_COLON, (colon, label: string) => (isKnownWord(label) ? ": " : colon))
    .replace(/^(>[> ]*)[•·●▪■‣\uf0b7]\s*/, "$1- ");
}

/** Gives every list one kind of bullet and indent, and ends it where a reader would. */
function withPlainLists(lines: string[]): string[] {
  let indents: number[] = [];
  const widthOf = (spaces: string): number => spaces.replaceAll("\t", "    ").length;
  return lines.map((line) => {
    checkDepth(/^(?:\s*(?:>|[-*+]\s|\d+[.)]\s)){0,40}/.exec(line)?.[0].match(/>|\S\s/g)?.length ?? 0);
    const [bullet, spaces = "", inner] = (RULE.test(line.slice(0, 80)) ? null : BULLET.exec(line)) ?? [];
    if (bullet) {
      const indent = widthOf(spaces) + (inner ? 2 : 0);
      indents = [...indents.filter((outer) => outer < indent - 1), indent];
      checkDepth(indents.length);
      return `${"  ".repeat(indents.length - 1)}- ${line.slice(bullet.length)}`;
    }
    const words = line.trim().replace(/^(\d{3,})\./, "$1\\.");
    if (!words || indents.length === 0) return words;
    const indent = widthOf(line.slice(0, line.search(/\S/)));
    const isWrapped = /^\p{Ll}[^:]*$/u.test(words);
    if (!isWrapped) indents = indents.filter((outer) => outer < indent);
    return indents.length > 0 ? "  ".repeat(indents.length) + words : `\n${words}`;
  });
}

/** The parser's time grows with the square of a block's length, so it gets a long one in pieces. */
const PIECE = { lines: 60, characters: 500 };

function piecesOf(lines: string[]): string[] {
  const pieces: string[][] = [[]];
  let isCode = false;
  for (const [index, line] of lines.entries()) {
    const isBoundary =
      !isCode && /^[^\s>|]/.test(line) && !/\||^[-=]+$/.test(line + (lines[index + 1] ?? ""));
    if (isBoundary && (pieces.at(-1)?.length ?? 0) > PIECE.lines) pieces.push([]);
    if (/^\s*(```|~~~)/.test(line)) isCode = !isCode;
    pieces.at(-1)?.push(line);
  }
  return pieces.map((piece) => piece.join("\n"));
}

/** The character that an entity such as "&eacute;" stands for. Any kind of space is a plain one. */
const characterOf = memoize((entity) => parseHtml(entity).textContent.replace(/\s/, " "));

const FORMATTING = /^<\/?(?:[biup]|em|strong|span|div|font|mark|center|small|su[bp]|br|hr)\b[^>]*>$/i;
const WIKI_LINK = /(?<!\\)(!?)\[\[([^[\]|]{1,200}?)(?:\\?\|([^[\]]{0,200}))?]]/g;
const CALLOUT = /^\[!([\w-]+)[^\]]*][+-]? ?/;

/** Reads one file. It notes the pictures that the file shows, and fetches none. */
export class MarkdownReader {
  readonly pictures: string[] = [];
  /** The words of tables that label no cell. */
  readonly remarks: string[] = [];
  readonly #inline = newLexer();

  blocks(markdown: string, depth = 0): Block[] {
    checkDepth(depth);
    return piecesOf(withPlainLists(markdown.split("\n").map(withPlainMarks))).flatMap((piece) =>
      this.#blocksOf(newLexer().blockTokens(piece), depth),
    );
  }

  /** One line, without its markup. */
  line(markdown: string, form: Block["form"] = "line"): Block {
    const linked = markdown.replace(WIKI_LINK, (_all, shown: string, target: string, label?: string) => {
      if (shown) this.pictures.push(target);
      return shown ? "" : (label ?? target.split("/").at(-1)?.replace("#", " ") ?? "");
    });
    const parts = [""];
    const pieces = linked.match(
      new RegExp(`.{1,${PIECE.characters}}(?:\\s|$)|(?:\\\\?.){1,${PIECE.characters}}`, "gs"),
    );
    for (const token of (pieces ?? []).flatMap((piece) => this.#inline.inlineTokens(piece))) {
      if (token.type === "strong") parts.push(this.#words(token), "");
      else parts.push((parts.pop() ?? "") + this.#words(token));
    }
    const [before = "", lead = "", after = ""] = parts;
    // "**Goal** to open the doors" has a label, though it has no colon.
    const isLabel = !before.trim() && (labelOf(lead) ?? isForTheGm(lead)) && /^\s+[^\s:–—-]/.test(after);
    if (isLabel && !lead.endsWith(":")) parts[1] = `${lead}:`;
    const text = parts.join("").replace(/ +/g, " ").trim();
    return { ...blockOf(form === "line" && isReminder(text) ? "aside" : form, text), parts };
  }

  #words(given: Token): string {
    const token = given as MarkedToken;
    const inner = (tokens: Token[]): string => tokens.map((each) => this.#words(each)).join("");
    switch (token.type) {
      case "image":
        this.pictures.push([token.text, token.href].filter(Boolean).join(": "));
        return "";
      case "link":
        return /^https?:/.test(token.href) && token.text !== token.href
          ? `${inner(token.tokens)} (${token.href})`
          : inner(token.tokens);
      case "strong":
      case "em":
        return inner(token.tokens);
      case "html":
        if (token.raw === AS_WRITTEN_TAG) return AS_WRITTEN;
        return FORMATTING.test(token.raw) ? (/^<br/i.test(token.raw) ? " " : "") : token.raw;
      case "escape":
      case "codespan":
        return token.text;
      default:
        return token.raw.replace(/&#?\w{2,8};/g, characterOf);
    }
  }

  #blocksOf(tokens: Token[], depth: number): Block[] {
    return (tokens as MarkedToken[]).flatMap((token) => {
      switch (token.type) {
        case "heading":
          return this.#heading(token);
        case "paragraph":
        case "text":
          return this.#lines(token.text);
        case "list":
          return token.items.flatMap((item) => this.#item(item, depth));
        case "table":
          return this.#table(token);
        case "blockquote":
          return this.#quote(token, depth);
        case "code":
          if (/^(md|markdown)$/.test(token.lang ?? "")) return this.blocks(token.text, depth + 1);
          return token.text.split("\n").flatMap((line) => (line.trim() ? blockOf("aside", line.trim()) : []));
        default:
          return [];
      }
    });
  }

  /** Dashes under a paragraph make a heading in Markdown, but people mean a rule by them. */
  #heading({ text, depth, raw }: Tokens.Heading): Block[] {
    if (raw.trimStart().startsWith("#")) return [{ ...this.line(text, "heading"), rank: depth }];
    const lines = this.#lines(text);
    const last = lines.at(-1);
    if (last && !isSentence(last.text) && !labelled(last.text)?.value) {
      Object.assign(last, { form: "heading", rank: depth });
    }
    return lines;
  }

  /** Each line stands alone, unless the one before was broken off in the middle of a sentence. */
  #lines(paragraph: string): Block[] {
    const lines: string[][] = [];
    for (const line of paragraph.split("\n").map((each) => each.trim())) {
      const before = lines.at(-1)?.at(-1) ?? "";
      const isBroken = before.length >= 60 && !/[.!?…:*\\]$/.test(before) && /^\p{Ll}/u.test(line);
      if (isBroken && !isKnownWord(labelWordsIn(line))) lines.at(-1)?.push(line);
      else lines.push([line]);
    }
    return lines
      .map((line, index) => ({ ...this.line(line.join(" ")), follows: index > 0 }))
      .filter(({ text }) => text);
  }

  #item({ tokens, task }: Tokens.ListItem, depth: number): Block[] {
    const [first, ...rest] = this.#blocksOf(tokens, depth);
    if (first?.form !== "line") return first ? [first, ...rest] : [];
    return [{ ...first, form: task ? "aside" : "item", children: rest }];
  }

  /** A row becomes an item, with its other cells as labelled lines. Two columns may also be labels and values. */
  #table({ header, rows }: Tokens.Table): Block[] {
    const wordsOf = (row: Tokens.TableCell[]): string[] => row.map(({ text }) => this.line(text).text);
    const [labels, cells] = [wordsOf(header), rows.map(wordsOf)];
    const pair = (label = "", value = ""): Block =>
      blockOf("item", label ? `${withoutColon(label)}: ${value}` : value);
    if (labels.length === 2 && [labels, ...cells].some(([label = ""], row) => isDetail(label, row))) {
      const isHeaderARow = isDetail(labels[0] ?? "", 0);
      if (!isHeaderARow) this.#remark(labels);
      return (isHeaderARow ? [labels, ...cells] : cells).flatMap(([label, value]) =>
        label || value ? pair(label, value) : [],
      );
    }
    const names = Math.max(
      0,
      labels.findIndex((label) => labelOf(label) === "name"),
    );
    this.#remark(labels.filter((_label, at) => at === names || !cells.some((row) => row[at])));
    return cells.map((row) => {
      const details = row.flatMap((cell, at) => (cell && at !== names ? pair(labels[at], cell) : []));
      const name = row[names] ?? "";
      return { ...blockOf("item", name, details), parts: ["", name, ""] };
    });
  }

  #remark(headers: string[]): void {
    const words = headers.filter((header) => header && !isKnownWord(header));
    if (words.length > 0) this.remarks.push(words.join(" | "));
  }

  #quote({ tokens, text }: Tokens.Blockquote, depth: number): Block[] {
    const blocks = this.#blocksOf(tokens, depth + 1).map((block) =>
      block.form === "heading" ? { ...block, form: "line" as const, rank: Infinity } : block,
    );
    const [, kind = ""] = CALLOUT.exec(text) ?? [];
    const [first, ...rest] = blocks;
    const title = first?.text.replace(CALLOUT, "") ?? "";
    const shown = kind ? [...(title ? [blockOf("line", title)] : []), ...rest] : blocks;
    const label = labelled(title)?.label ?? (kind || !isSentence(title) ? title : "");
    return isForTheGm(kind) || isForTheGm(label) ? [blockOf("secret", "", shown)] : shown;
  }
}

/** A header that starts with "Name" or "Faction" heads a column of names. */
function isDetail(label: string, row: number): boolean {
  if (row > 0) return Boolean(labelOf(label)) || isForTheGm(label);
  return ![undefined, "name"].includes(labelOf(label)) || sectionOf(label) === "secrets";
}
