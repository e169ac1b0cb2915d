import type { Translate } from "../../util/translate";
import { block, type Block, type Row } from "../chronicle/blocks";
import { named } from "../named";
import type { SpokenLine } from "./lines";

/** Foundry's `/me` puts the speaker's name at the start of the message. */
export const startsWithName = ({ name, text }: Pick<SpokenLine, "name" | "text">): boolean =>
  text.startsWith(name) && !/^[\p{L}\p{N}]/u.test(text.slice(name.length));

function rowOf(t: Translate, line: SpokenLine): Row {
  const { voice, name, text } = line;
  if (voice === "narration") return { voice, text };
  const row = { voice, text, who: named(line), lead: t("Chronicle.Lead.said", { name }) };
  // Some people type the quotation marks themselves.
  if (voice === "speech")
    return /["“«„「]/.test(text) ? row : { ...row, text: t("Chronicle.Quoted", { text }) };
  if (startsWithName(line)) return { ...row, lead: undefined };
  // "draws his sword" goes on from the name, and "I draw my sword" doesn't.
  return /^\p{Ll}/u.test(text) ? { ...row, lead: name } : row;
}

export function dialogueBlocks(t: Translate, lines: SpokenLine[]): Block[] {
  const rows = lines.map((line) => rowOf(t, line));
  return block("dialogue", "dialogue", t("Story.Dialogue"), rows);
}
