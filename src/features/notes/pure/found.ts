/** What has been found in the notes so far, before it is fitted to a setting file. */
import { FILE_LIMITS, type SettingFile } from "../../../campaign/files/pure/setting-format";
import type { Tie } from "../../../rules/tie";
import { textKey } from "../../../util/text";
import { blockOf, type Block } from "./blocks";
import { clean, sentencesOf, subjectOf } from "./phrases";
import { FactionNames } from "./ties";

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

const LED_BY =
  /\b(?:(?:led|run|headed|ruled) by|(?:boss|leader|chief) is(?: [^.]{1,40} (?:called|named))?|(?:dirig|men)ée?s? par) (.*)/i;
const WANTS = /^(?:(?:(?:they|it) )?(?:wants?|plans?|(?:are|is) trying) to|(?:ils|elles) veulent) (.+?)\.?$/i;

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
  /** What a Faction lists under "Allies" or "Enemies". */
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

  /** Takes the leader that a Faction's prose names as its Face. One who is also among the NPCs is one person. */
  findFaces(): void {
    const { factions, npcs } = this.things;
    for (const faction of factions.values()) {
      const [, ledBy = ""] = LED_BY.exec(faction.details.description.join("\n")) ?? [];
      const leader = subjectOf(ledBy).replace(/\.$/, "");
      if (leader && !faction.face?.name) faction.face = { ...(faction.face ?? newThing("")), name: leader };
      const { face } = faction;
      const npc = face && npcs.get(textKey(face.name));
      if (!npc) continue;
      for (const detail of ["description", "secret", "strength"] as const)
        face.details[detail] = face.details[detail].concat(npc.details[detail]);
      npcs.delete(textKey(face.name));
    }
  }

  /** Takes "They want to…" in a Faction's prose as its Agenda, if it has none. */
  findAgendas(): void {
    for (const { details } of this.things.factions.values()) {
      if (details.agenda.length > 0) continue;
      for (const sentence of details.description.flatMap(sentencesOf)) {
        const [, aim] = WANTS.exec(sentence) ?? [];
        if (aim) details.agenda.push(aim.charAt(0).toUpperCase() + aim.slice(1));
      }
    }
  }

  /** Finds the ties in the Factions' prose. A paragraph about the others, as after the last entry, is only ties. */
  findTies(): void {
    const factions = [...this.things.factions.values()].slice(0, FILE_LIMITS.list);
    const names = new FactionNames(factions.map(({ name }) => name));
    for (const { name, details } of factions) {
      const kept: string[] = [];
      for (const line of details.description) {
        const sentences = sentencesOf(line);
        const stated = sentences.flatMap((sentence) => names.tieStatedIn(sentence) ?? []);
        if (stated.length === sentences.length && stated.some(({ from }) => from !== name)) {
          for (const sentence of sentences) this.ties.push({ block: blockOf("line", sentence), title: name });
        } else {
          for (const tie of stated) this.describedTies.push(tie);
          kept.push(line);
        }
      }
      details.description = kept;
    }
  }
}
