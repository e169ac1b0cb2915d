import type { Lines } from "./content";
import type { Note, Turns } from "./rules/table";
import type { Definition } from "./screen";
import { t } from "./spark";

export function noteLines({ key, words, name, other, count }: Note): Lines {
  return [t(key, { name, other, count }), words];
}

export const noteCard: Definition<Note & Turns> = {
  commands: {},
  template: "shared/note",
  view: () => ({}),
  lines: noteLines,
};
