import type { Library } from "./library";
import { toHtml } from "./markdown";
import type { Source } from "./sources";

const FIELD_NAMES: Record<string, string> = { agendas: "sample Agendas" };

/** The HTML for a Markdown field of a source. */
export function prose(library: Library, source: Source, field: string, markdown: unknown): string {
  if (markdown === undefined) return "";
  if (typeof markdown !== "string") {
    source.report(field, "must be text");
    return "";
  }
  return toHtml(markdown, {
    image: (href) => library.image(source, field, href),
    link(href) {
      if (href.startsWith("@")) return library.link(source, field, href.slice(1));
      source.report(field, `broken link: "${href}" starts with neither "@" nor "https:"`);
      return undefined;
    },
  });
}

/** The visible line that keeps a reader from taking our additions for the author's work. */
export function addedNote(added: true | string[] | undefined): string {
  if (!added) return "";
  const fields = added === true ? "" : `: ${added.map((field) => FIELD_NAMES[field] ?? field).join(", ")}`;
  return `<p><em>Written for this system, not by Spark’s author${fields}.</em></p>`;
}
