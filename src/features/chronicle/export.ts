/** The chronicle as a file. It gets passed around, so it holds only what every player may see. */
import styles from "/styles/chronicle/file.scss?inline";
import { activeSetting } from "../../foundry/active-setting";
import { download } from "../../campaign/files/download";
import { translated } from "../../foundry/notify";
import { Refusal } from "../../rules/refusal";
import { EmbeddedPictures, embeddedTypeface } from "../../campaign/files/embed";
import { loadPartials, renderTemplate } from "../../ui/templates";
import { Chronicle } from "./book";
import type { Book, Reader } from "./pure/book";
import { markdownOf } from "./pure/markdown";

/** What `chronicle/file` draws. Each picture in it is the name of a class, as a portrait may come a thousand times. */
export interface FileContext extends Book {
  isFile: true;
  lang: string;
  styles: string;
}

function sharedBook(picture?: Reader["picture"]): Book {
  const setting = activeSetting();
  if (!setting) throw translated(new Refusal("Table.Refusal.NoSetting"));
  return new Chronicle(setting, "everyone", picture).book;
}

export const markdown = (): string => markdownOf(sharedBook());

export function saveMarkdown(): void {
  const book = sharedBook();
  download(markdownOf(book), book.cover.title, "md");
}

export async function savePage(): Promise<void> {
  const classes = new Map<string, { name: string; className: string }>();
  const book = sharedBook((path, name) => {
    const known = classes.get(path) ?? { name, className: `sp-picture-${classes.size}` };
    classes.set(path, known);
    return known.className;
  });
  const pictures = new EmbeddedPictures();
  const rules = [...classes].map(async ([path, { name, className }]) => {
    const data = (await pictures.of(name, path)).replace(/[^\w:/+;=,.-]/g, "");
    return data ? `.${className} { background-image: url("${data}"); }` : `.${className} { display: none; }`;
  });
  const all = [styles, await embeddedTypeface(JSON.stringify(book)), ...(await Promise.all(rules))];
  await loadPartials("chronicle", ["cover", "opening", "passage", "picture", "person"]);
  const context: FileContext = { ...book, isFile: true, lang: game.i18n.lang, styles: all.join("\n") };
  download(await renderTemplate("chronicle/file", context), book.cover.title, "html");
  pictures.reportLeftOut();
}
