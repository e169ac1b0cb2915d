/** What has been found in the notes so far, before it is fitted to a setting file. */
import type { SettingFile } from "../../../campaign/files/pure/setting-format";
import type { Tie } from "../../../rules/tie";
import { textKey } from "../../../util/text";
import type { Block } from "./markdown";
import { clean } from "./phrases";

export type Kind = "factions" | "npcs" | "places";
export type Detail = "description" | "secret" | "mandate" | "belief" | "agenda" | "strength" | "weakness";

/** A Faction, a person or a place. */
export interface Thing {
  name: string;
  details: Record<Detail, string[]>;
  face?: Thing;
}

export function newThing(name: string): Thing {
  const details = { description: [], secret: [], mandate: [], belief: [], agenda: [] };
  return { name: clean(name), details: { ...details, strength: [], weakness: [] } };
}

/** Lines for the GM under one title. */
export class Notes {
  readonly all: { title: string; lines: string[] }[] = [];

  /** Starts a new note, even if the last has this title. */
  start(title: string): void {
    this.all.push({ title: clean(title), lines: [] });
  }

  add(title: string, lines: string[]): void {
    const words = lines.map(clean).filter(Boolean);
    if (words.length === 0) return;
    if (this.all.at(-1)?.title !== clean(title)) this.start(title);
    for (const line of words) this.all.at(-1)?.lines.push(line);
  }
}

export class Found {
  title = "";
  genre = "";
  readonly introduction: string[] = [];
  readonly beliefs: string[] = [];
  readonly things: Record<Kind, Map<string, Thing>> = {
    factions: new Map(),
    npcs: new Map(),
    places: new Map(),
  };
  /** Ties are read last, once every Faction's name is known. */
  readonly ties: { block: Block; title: string }[] = [];
  /** Those that a Faction's description states, and keeps. */
  readonly describedTies: Tie[] = [];
  readonly sides: { faction: string; side: "allies" | "enemies"; text: string; label: string }[] = [];
  readonly talents: SettingFile["talents"] = [];
  readonly secrets = new Notes();
  readonly leftovers = new Notes();

  /** A name that comes up again is the same thing. */
  thing(kind: Kind, name: string): Thing {
    const key = textKey(clean(name));
    const thing = this.things[kind].get(key) ?? newThing(name);
    this.things[kind].set(key, thing);
    return thing;
  }
}

/** Every line of some blocks, in order. */
export function linesOf(blocks: Block[]): string[] {
  return blocks.flatMap(({ text, children }) => [text, ...linesOf(children)]).filter(Boolean);
}
