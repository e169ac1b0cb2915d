// The rules journal is built from docs/manual, so that the game and the docs never disagree.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { stub, type Stored } from "./documents";
import { listFiles } from "./files";
import { storedPages } from "./journals";
import type { Manifest } from "./manifest";
import { toHtml } from "./markdown";
import { slug, stableId } from "./names";
import type { Problems, Report } from "./problems";

export const MANUAL_PACK = "rules";
const JOURNAL_ID = "SparkRulesManual";
const CHAPTER = /^docs\/manual\/\d\d-([^/]+)\.md$/;

interface Chapter {
  file: string;
  id: string;
  name: string;
  body: string;
  report: Report;
}

export interface Manual {
  journal: Stored;
  /** The pictures that its pages show, as paths from the root. They ship at the same paths. */
  images: string[];
}

/** One journal, with a page for each docs/manual/NN-topic.md. */
export function readManual(root: string, manifest: Manifest, problems: Problems): Manual {
  const docs = listFiles(root, "docs");
  const chapters = docs.filter((file) => CHAPTER.test(file)).map((file) => readChapter(root, file, problems));
  const journalUuid = `Compendium.${manifest.id}.${MANUAL_PACK}.JournalEntry.${JOURNAL_ID}`;
  const images = new Set<string>();

  function link(from: Chapter, href: string): string | undefined {
    const [target = "", anchor] = href.split("#");
    const file = target ? beside(from, target) : from.file;
    const chapter = chapters.find((other) => other.file === file);
    if (file === "docs/manual/README.md") return journalUuid;
    if (!chapter) {
      // The other docs are for developers, and aren't in the game: such a link keeps only its words.
      if (!existsSync(path.join(root, file))) from.report(href, "broken link: there is no such file");
      return undefined;
    }
    if (anchor && !headings(chapter).includes(slug(decodeURIComponent(anchor)))) {
      from.report(href, "broken link: there is no such heading");
    }
    return `${journalUuid}.JournalEntryPage.${chapter.id}${anchor ? `#${anchor}` : ""}`;
  }

  function image(from: Chapter, href: string): string {
    const file = beside(from, href);
    if (docs.includes(file)) images.add(file);
    else from.report(href, "missing image: it is not a file under docs/");
    return `systems/${manifest.id}/${file}`;
  }

  const pages = chapters.map((chapter) => {
    const twin = chapters.find(({ id }) => id === chapter.id);
    if (twin && twin !== chapter) chapter.report("", `duplicate id: ${twin.file} has the same topic`);
    const targets = { link: link.bind(null, chapter), image: image.bind(null, chapter) };
    return { id: chapter.id, name: chapter.name, html: toHtml(chapter.body, targets) };
  });
  const journal = {
    ...stub(manifest, JOURNAL_ID, "Spark: Rules and Manual"),
    pages: storedPages(manifest, pages),
  };
  return { journal, images: [...images] };
}

function readChapter(root: string, file: string, problems: Problems): Chapter {
  const report = problems.in(file);
  const text = readFileSync(path.join(root, file), "utf8");
  const [, name = "", body = text] = /^# (.+?)\r?\n([^]*)/.exec(text) ?? [];
  if (!name) report("line 1", 'a chapter starts with "# Its title"');
  // The number is left out of the id, so that chapters can be put in another order.
  return { file, id: stableId(file.replace(CHAPTER, "manual/$1")), name, body, report };
}

const beside = (chapter: Chapter, href: string): string =>
  path.posix.join(path.posix.dirname(chapter.file), href);

const headings = (chapter: Chapter): string[] => (chapter.body.match(/(?<=^#+ ).+/gm) ?? []).map(slug);
