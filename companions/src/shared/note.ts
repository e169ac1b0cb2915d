import type { Note, Turns } from "./rules/table";
import type { Piece } from "./screen";

export const noteCard: Piece<Note & Turns> = { moves: {}, template: "shared/note", view: () => ({}) };
