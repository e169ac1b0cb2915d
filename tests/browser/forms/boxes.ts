/** Finds the boxes that the templates draw. */
import { readFileSync } from "node:fs";
import { listFiles } from "../../../scripts/packs/files";

const TAG = /<(textarea|prose-mirror|input)\b((?:\{\{.*?\}\}|[^>])*)>/gs;
/** A search is no one's words. */
const NO_WORDS = /type="(checkbox|radio|file|hidden|number|range|color|search)"/;

/** A selector for what a tag draws: its fixed attributes by value, and the others by name. */
function selectorOf(tag: string, attributes: string) {
  const always = attributes
    .replaceAll(/\{\{#(if|unless).*?\{\{\/\1\}\}/gs, "{{}}")
    .replaceAll(/\{\{.*?\}\}/gs, "?");
  const tests = [...always.matchAll(/(name|maxlength|rows|data-[\w-]+)="([^"]*)"/g)].map(([, name, value]) =>
    value.includes("?") ? `[${name}]` : `[${name}="${value}"]`,
  );
  return tag + tests.join("");
}

/** A selector for each box, by the path of its template. */
export function boxesInTemplates() {
  const found = ["templates", "companions/templates"]
    .flatMap((folder) => listFiles(".", folder))
    .map((path) => {
      const tags = [...readFileSync(path, "utf8").matchAll(TAG)].filter(([whole]) => !NO_WORDS.test(whole));
      const name = path.replaceAll("\\", "/").replace("templates/", "").replace(".hbs", "");
      return [name, tags.map(([, tag, attributes]) => selectorOf(tag, attributes))] as const;
    });
  return new Map(found.filter(([, boxes]) => boxes.length > 0));
}
