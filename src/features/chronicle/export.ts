/** The chronicle as a file. It gets passed around, so it holds only what every player may see. */
import styles from "/styles/chronicle/file.scss?inline";
import { activeSetting } from "../../foundry/active-setting";
import { download } from "../../campaign/files/download";
import { t } from "../../foundry/i18n";
import { translated } from "../../foundry/notify";
import { Refusal } from "../../rules/refusal";
import { EmbeddedPictures, embeddedTypeface } from "../../campaign/files/embed";
import { loadPartials, renderTemplate } from "../../ui/templates";
import { Chronicle, PARTIALS, WHOLE, type Edition } from "./chronicle";
import { nextTimeOf, type NextTime } from "./next-time";
import type { Book, Reader } from "./pure/book";
import { markdownOf } from "./pure/markdown";

/** A page that needs no server. Each picture is embedded once, as a CSS class, since it may be shown many times. */
interface Standalone {
  isFile: true;
  title: string;
  lang: string;
  styles: string;
}

/** What `chronicle/file` draws. */
export type FileContext = Book & Standalone;
/** What `chronicle/next-time` draws. */
export type NextTimeContext = NextTime & Standalone;

function sharedChronicle(picture?: Reader["picture"]): Chronicle {
  const setting = activeSetting();
  if (!setting) throw translated(new Refusal("Table.Refusal.NoSetting"));
  return new Chronicle(setting, "everyone", picture);
}

const titleOf = ({ cover }: Book): string => [cover.title, cover.season].filter(Boolean).join(" · ");

export const markdown = (): string => markdownOf(sharedChronicle().book(WHOLE));

export function saveMarkdown(edition: Edition): void {
  const book = sharedChronicle().book(edition);
  download(markdownOf(book), titleOf(book), "md");
}

async function savePage(
  template: string,
  contentOf: (chronicle: Chronicle) => { title: string },
): Promise<void> {
  const classes = new Map<string, { name: string; className: string }>();
  const content = contentOf(
    sharedChronicle((path, name) => {
      const known = classes.get(path) ?? { name, className: `sp-picture-${classes.size}` };
      classes.set(path, known);
      return known.className;
    }),
  );
  const pictures = new EmbeddedPictures();
  const rules = [...classes].map(async ([path, { name, className }]) => {
    const data = (await pictures.of(name, path)).replace(/[^\w:/+;=,.-]/g, "");
    return data ? `.${className} { background-image: url("${data}"); }` : `.${className} { display: none; }`;
  });
  const all = [styles, await embeddedTypeface(JSON.stringify(content)), ...(await Promise.all(rules))];
  await loadPartials("chronicle", [...PARTIALS, "head"]);
  const context: Standalone = { ...content, isFile: true, lang: game.i18n.lang, styles: all.join("\n") };
  download(await renderTemplate(template, context), content.title, "html");
  pictures.reportLeftOut();
}

export function saveBook(edition: Edition): Promise<void> {
  return savePage("chronicle/file", (chronicle) => {
    const book = chronicle.book(edition);
    return { ...book, title: titleOf(book) };
  });
}

export function saveNextTime(): Promise<void> {
  return savePage("chronicle/next-time", (chronicle) => {
    const page = nextTimeOf(chronicle);
    return { ...page, title: [page.campaign, t("NextTime.Title"), page.episode].join(" · ") };
  });
}
