/** Finds the tags, such as "#npc", that are typed in a file's text. */
import { isKnownWord, isPlural } from "./words";

const TAGS = /^(?:tags::? )?(#\p{L}[\p{L}\p{N}_/-]*(?:,? #\p{L}[\p{L}\p{N}_/-]*)*)$/iu;

/** The tags that are all there is on a line. "#Saltmarrow" and "#factions" above text are headings without their space. */
function tagsIn(line: string, isLast: boolean): string | undefined {
  const [, tags] = TAGS.exec(line) ?? [];
  if (line.includes(" ")) return tags;
  const isTag = /^#\p{Ll}/u.test(line) ? isLast || !isPlural(line) : isKnownWord(line) && !isPlural(line);
  return isTag ? tags : undefined;
}

/** Tags at a file's start, under its title or at its end say what the file is, as those in its front matter do. */
export function splitTags(text: string): { tags: string[]; body: string } {
  const lines = text.split("\n");
  const filled = [...lines.keys()].filter((at) => lines[at]?.trim());
  const [first = 0, second = 0] = filled;
  const last = filled.at(-1) ?? 0;
  const tags: string[] = [];
  for (const at of new Set([lines[first]?.startsWith("# ") ? second : first, last])) {
    const found = tagsIn(lines[at]?.trim() ?? "", at === last);
    if (!found) continue;
    tags.push(found);
    lines[at] = "";
  }
  return { tags, body: lines.join("\n") };
}
