import { commonFields, flags, stub, type Stored } from "./documents";
import type { Library } from "./library";
import { stableId } from "./names";
import { addedNote, prose } from "./prose";
import type { Source } from "./sources";

type Table = Source<"RollTable">;

interface Result {
  name: string;
  mutual?: boolean;
  picture?: string;
  /** A tie between two of a setting's Factions, by their ids. */
  tie?: { from: string | undefined; to: string | undefined; text: string };
}

/** A roll table on which every result is as likely as the next. */
export function tableDocument(library: Library, source: Table): Stored {
  const { manifest } = library;
  const names = new Set<string>();
  const results = source.data.results.map((entry, index) => {
    const field = `results.${index}`;
    const { name, mutual, tie, picture } = readResult(library, source, field, entry);
    if (names.has(name)) source.report(field, `duplicate id: "${name}" is listed twice`);
    names.add(name);
    return {
      ...stub(manifest, stableId(`${source.id}/${name}`), name),
      type: "text",
      description: mutual === undefined ? "" : `<p>${mutual ? "Mutual" : "One-sided"}.</p>`,
      range: [index + 1, index + 1],
      weight: 1,
      flags: flags(manifest, { mutual, tie, picture }),
    };
  });
  return {
    ...commonFields(library, source),
    description:
      prose(library, source, "description", source.data.description) + addedNote(source.data.added),
    formula: `1d${results.length}`,
    replacement: true,
    displayRoll: true,
    results,
  };
}

function readResult(
  library: Library,
  table: Table,
  field: string,
  entry: Table["data"]["results"][0],
): Result {
  if (typeof entry === "string") return { name: entry };
  if ("name" in entry) return entry;
  if ("place" in entry)
    return { name: entry.place, picture: library.image(table, `${field}.picture`, entry.picture) };
  const from = library.findOfType(table, `${field}.from`, entry.from, "faction");
  const to = library.findOfType(table, `${field}.to`, entry.to, "faction");
  const [first, second] = [from?.data.name, to?.data.name.replace(/^The /, "the ")];
  return {
    name: (entry.mutual ? [first, "and", second, entry.text] : [first, entry.text, second]).join(" "),
    mutual: entry.mutual,
    tie: { from: from?.id, to: to?.id, text: entry.text },
  };
}
