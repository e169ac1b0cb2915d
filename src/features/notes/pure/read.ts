/** Reads a GM's notes, in one file or many, as a setting. */
import { refusal } from "../../../campaign/files/pure/json";
import { FILE_LIMITS, type SettingFile } from "../../../campaign/files/pure/setting-format";
import { checkedSetting } from "../../../campaign/files/pure/setting-read";
import { Refusal } from "../../../rules/refusal";
import { isBlank, sameText, type Translate } from "../../../util/text";
import { sum } from "../../../util/values";
import { splitAppendix, withAppendix } from "./appendix";
import { checkDepth, leadOf, linesOf, type Block } from "./blocks";
import { isKind, labelIn, valuesOf } from "./clues";
import { settingFrom } from "./fit";
import { Found, type Kind } from "./found";
import { markdownFromHtml } from "./html";
import { outlineOf, RANKS, type Outline } from "./outline";
import { clean, isNameLike, labelled, labelWordsIn, listIn, splitName, splitSecret } from "./phrases";
import { SectionReader } from "./sections";
import { isForTheGm, isKnownWord, isPlural, labelOf, sectionCalled, sectionOf, type Section } from "./words";

export interface NotesFile {
  /** With its folders, as in "Orchard/Factions/The Pruners.md". Blank for a paste. */
  path: string;
  text: string;
}

/** For all of the notes together. Pictures and other files that aren't text don't count. */
export const NOTES_LIMITS = { megabytes: 5, files: 5000 } as const;

/** Call it with the files' sizes, before any is read. */
export function checkAmount(sizes: number[]): void {
  const { megabytes, files } = NOTES_LIMITS;
  if (sizes.length > files) throw new Refusal("Notes.Refusal.TooManyFiles", { limit: files });
  if (sum(sizes) > megabytes * 2 ** 20) throw new Refusal("Notes.Refusal.TooBig", { megabytes });
}

/** More prose than this under the title is notes, and only its start is the pitch. */
const PITCH_LINES = 4;
const MAIN_FILE = /^(readme|index|home|main|campaign|campagne|world|monde|accueil)$/i;
/** What follows the setting's name in a title such as "Saltmarrow - campaign notes (v3)". */
const FILING = /(?: [-–—] | ?: |, | \()(?:(?:campaign|setting|world) )?notes\b.*/i;

/** One kind of space and of line end, and nothing that can't be seen. */
function tidyText(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[\ufeff\u200b\ufdd0-\ufdef]|[^\P{Cc}\n\t]/gu, "")
    .replace(/[^\S\n\t]/g, " ")
    .normalize();
}

const isHtml = ({ path, text }: NotesFile): boolean =>
  /\.html?$/i.test(path) || /^\s*<(!doctype|html|head|meta|body|h[1-6]|p|ul|table)[\s>]/i.test(text);

interface Page extends Outline {
  /** The file's name, without its ending. */
  name: string;
  folders: string[];
}

function propertyOf({ properties }: Page, meaning: "name" | "kind"): string[] {
  return properties.filter((block) => labelIn(block) === meaning).flatMap(valuesOf);
}

/** What a file's front matter, its folders or its name say that it is. Any sign of secrecy wins. */
function sectionFor(page: Page): { section?: Section; isOneThing: boolean } {
  const tags = propertyOf(page, "kind").flatMap((value) => value.split(/[,/]| (?=#)/));
  const isMarked = page.properties.some(
    (block) => isForTheGm(labelWordsIn(block.text)) && /^(true|yes|oui)$/i.test(valuesOf(block).join("")),
  );
  if (isMarked || [...tags, ...page.folders].some(isForTheGm))
    return { section: "secrets", isOneThing: false };
  const byFolder = page.folders.map(sectionCalled);
  if (byFolder.includes("leftovers")) return { section: "leftovers", isOneThing: false };
  const kind = tags.map(sectionCalled).find(isKind) ?? byFolder.findLast(isKind);
  const byName =
    sectionCalled(page.name) ?? (isForTheGm(page.name) && !isTitled(page) ? "secrets" : undefined);
  if (byName && !(kind && byName !== "secrets" && !isPlural(page.name)))
    return { section: byName, isOneThing: false };
  return { section: kind, isOneThing: kind !== undefined };
}

/** Whether it starts with a title of its own, which is then a better guide than the file's name. */
function isTitled({ blocks: [first] }: Page): boolean {
  return first?.rank === 1 && !isKnownWord(first.text);
}

/** The heading or the line that a file starts with, if that is its title, and the blocks without it. */
function splitTitle(blocks: Block[]): { title: string; body: Block[] } {
  const [first, ...rest] = blocks;
  const untitled = { title: "", body: blocks };
  if (!first || !["heading", "line"].includes(first.form)) return untitled;
  const { label = "", value = "" } = labelled(first.text) ?? {};
  const isLabelled = labelOf(label) === "name" && value !== "";
  const title = isLabelled ? value : first.text.replace(/^#(?=\p{Lu})/u, "");
  // "Secrets of the Deep" is a title, but "GM notes" and "Secrets" are sections.
  const isOwnTitle = first.rank === 1 && rest.length === 0 && !isForTheGm(title.replace(/secrets?/i, ""));
  const isSection =
    sectionCalled(title) ?? sectionCalled(label) ?? (isOwnTitle ? undefined : sectionOf(title));
  const isLine = first.form === "line" && !isLabelled;
  if (isSection || clean(title).length > FILE_LIMITS.title) return untitled;
  if (isLine && (!isNameLike(title.replace(FILING, "")) || isKnownWord(label) || title.endsWith(":")))
    return untitled;
  return { title, body: [...first.children, ...rest] };
}

class NotesReader {
  readonly found = new Found();
  readonly #sections = new SectionReader(this.found);

  constructor(private readonly t: Translate) {}

  /** The main file gives the setting its title and its pitch. */
  read(page: Page, isMain: boolean, isAlone: boolean): void {
    const { found } = this;
    const { section, isOneThing } = sectionFor(page);
    const { title, body } = splitTitle(page.blocks);
    const [named] = propertyOf(page, "name");
    const name = named ?? (title.replace(FILING, "") || page.name);
    // A lone file called "Setting" or "Factions" may hold everything.
    const isWhole =
      section === "introduction" || (isAlone && !isOneThing && title !== "" && section !== "secrets");
    if (isOneThing && isKind(section)) this.#thing(section, page, named);
    else if (section === "secrets" || section === "leftovers") {
      found[section].add(name, linesOf(page.properties));
      this.#sections.section(section, body, name, 0);
      if (title && body.length === 0) found[section].add("", [title]);
    } else {
      if (isMain) found.title = clean(name).slice(0, FILE_LIMITS.title);
      const properties = page.properties.filter((block) => labelIn(block) !== "name");
      this.#sections.outsideSections(properties, name);
      if (title && !sameText(clean(title), clean(name))) found.leftovers.add(name, [title]);
      if (section && !isWhole) this.#sections.section(section, page.blocks, page.name, 0);
      else if (isMain || isWhole) this.#sections.outsideSections(this.#withoutPitch(body), "");
      else if (body.length > 0) this.#sections.outsideSections(body, name);
      else found.leftovers.add("", [name]);
    }
    found.leftovers.add(isMain ? "" : name, page.remarks);
    found.secrets.add(isMain ? "" : name, linesOf(page.hidden));
  }

  #withoutPitch(body: Block[]): Block[] {
    const end = body.findIndex(({ form }) => form === "heading");
    const isProse = (block: Block): boolean =>
      block.form === "line" &&
      (block.children.length === 0 || splitSecret(block.text).secret !== "") &&
      !isKnownWord(labelWordsIn(block.text));
    const prose = body.slice(0, end < 0 ? undefined : end).filter(isProse);
    const pitch = new Set(prose.length > PITCH_LINES || end < 0 ? prose.slice(0, 1) : prose);
    this.#sections.section("introduction", [...pitch], "", RANKS.section);
    return body.filter((block) => !pitch.has(block));
  }

  #thing(kind: Kind, page: Page, named?: string): void {
    const [first, ...rest] = page.blocks;
    const isHeading = first?.form === "heading" && (first.rank < RANKS.section || leadOf(first) !== "");
    const isName = isHeading && !isKnownWord(first.text) && (first.rank === 1 || rest.length === 0);
    const heading = isName ? splitName(first.text) : undefined;
    const name = clean(named ?? heading?.name ?? page.name).slice(0, FILE_LIMITS.name);
    const thing = this.found.thing(kind, name || this.t("Notes.Unnamed"));
    const isDetail = (block: Block): boolean =>
      isForTheGm(labelWordsIn(block.text)) || !["name", "kind", undefined].includes(labelIn(block));
    const others = page.properties.filter((block) => !isDetail(block) && labelIn(block) !== "name");
    const unread = others.filter(
      (block) => !valuesOf(block).every((value) => listIn(value, ",").every(sectionCalled)),
    );
    this.found.leftovers.add(
      thing.name,
      unread.map((block) => `${block.text} ${valuesOf(block).join(", ")}`),
    );
    const more = heading && !sameText(heading.name, name) ? first?.text : heading?.rest;
    if (more) this.found.leftovers.add(thing.name, [more]);
    const body = isName ? [...first.children, ...rest] : page.blocks;
    this.#sections.describe(kind, thing, [...page.properties.filter(isDetail), ...body], 0);
  }
}

/** The file that is about the whole setting: the only one, or one named for it, or else the first with sections. */
function mainOf(pages: Page[], root: string): Page | undefined {
  const general = pages.filter((page) => {
    const { section, isOneThing } = sectionFor(page);
    return pages.length === 1 ? !isOneThing : !section || section === "introduction";
  });
  const hasSections = ({ blocks }: Page): boolean =>
    splitTitle(blocks).body.some(({ form, text }) => form === "heading" && sectionOf(text));
  return (
    general.find(({ name }) => sameText(name, root) || MAIN_FILE.test(name) || sectionCalled(name)) ??
    general.find((page) => pages.length === 1 || hasSections(page))
  );
}

/**
 * Throws a Refusal if the notes are blank or past a limit. `unread` names the files that came with them but are not
 * text. `t` words the little that Spark adds.
 */
export function readNotes(files: NotesFile[], t: Translate, unread: string[] = []): SettingFile {
  checkAmount(files.map(({ text }) => text.length));
  if (files.every(({ text }) => isBlank(text))) throw refusal("Empty");
  let appendix: object | undefined;
  const paths = files.map(({ path }) => path.split("/"));
  const top = paths[0]?.[0] ?? "";
  const root = paths.every((path) => path.length > 1 && path[0] === top) ? top : "";
  const pages = files.map((file, index): Page => {
    const folders = paths[index]?.slice(0, -1) ?? [];
    checkDepth(folders.length);
    const split = splitAppendix(tidyText(isHtml(file) ? markdownFromHtml(file.text) : file.text));
    appendix ??= split.appendix;
    const name = split.appendix ? "" : tidyText(paths[index]?.at(-1) ?? "").replace(/\.\w{1,8}$/, "");
    // The folder that she chose may be her "DM notes", with the whole setting in it.
    const inner = root && !isKind(sectionCalled(root)) ? folders.slice(1) : folders;
    return { ...outlineOf(split.prose.trim(), files.length === 1), name, folders: inner };
  });
  const reader = new NotesReader(t);
  const { found } = reader;
  const main = mainOf(pages, root);
  if (main) reader.read(main, true, pages.length === 1);
  for (const page of pages) if (page !== main) reader.read(page, false, pages.length === 1);
  if (isBlank(found.title) || (root && (MAIN_FILE.test(found.title) || sectionCalled(found.title))))
    found.title = root.slice(0, FILE_LIMITS.title).trim() || t("Setup.Untitled");
  found.leftovers.add(t("Notes.Unread"), [...pages.flatMap(({ pictures }) => pictures), ...unread]);
  if (!appendix) {
    found.findFaces();
    found.findAgendas();
    found.findTies();
  }
  const file = settingFrom(found, t);
  return checkedSetting(appendix ? withAppendix(file, appendix) : file);
}
