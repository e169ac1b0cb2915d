import { readFileSync } from "node:fs";
import { readNotes } from "../../../../src/features/notes/pure/read";

export const t = (key: string) => key;
export const fixture = (name: string) => readFileSync(`tests/fixtures/notes/${name}`, "utf8");
export const read = (text: string, path = "") => readNotes([{ path, text }], t);
export const namesOf = (things: { name: string }[]) => things.map(({ name }) => name);

/** All that a player could come to read. */
export function publicWords({ npcs, ...file }) {
  return JSON.stringify([
    { ...file, secrets: undefined, leftovers: undefined },
    npcs.map((npc) => ({ ...npc, secret: "" })),
  ]);
}
