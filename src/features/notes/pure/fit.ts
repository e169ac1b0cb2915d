/** Fits what was found into a setting file. Whatever a field has no room for goes to the GM's notes. */
import {
  FILE_FORMAT,
  FILE_LIMITS,
  FILE_VERSION,
  type FileNote,
  type SettingFile,
} from "../../../campaign/files/pure/setting-format";
import type { Tie } from "../../../rules/tie";
import { textKey, type Translate } from "../../../util/text";
import { linesOf } from "./blocks";
import { newThing, type Found, type Kind, type Notes, type Thing } from "./found";
import { clean, labelled, splitSecret } from "./phrases";
import { FactionNames } from "./ties";

/** Cuts a text into pieces of at most `limit` characters, between lines or words where it can. */
function piecesOf(text: string, limit: number): string[] {
  const pieces = new RegExp(
    `[^]{1,${limit}}(?=\\n|$)|[^]{1,${limit}}(?= )|[^]{1,${limit - 1}}(?![\\udc00-\\udfff])`,
    "g",
  );
  return text.length <= limit ? [text] : (text.match(pieces) ?? []);
}

function fileNotesOf(notes: Notes): FileNote[] {
  const all = notes.all.flatMap(({ title, lines }) => {
    const isShort = title.length <= FILE_LIMITS.line;
    const text = (isShort ? lines : [title, ...lines]).join("\n");
    return piecesOf(text, FILE_LIMITS.prose).map((piece) => ({ title: isShort ? title : "", text: piece }));
  });
  const written = all.filter(({ title, text }) => title || text);
  if (written.length <= FILE_LIMITS.notes) return written;
  const joined = written.flatMap(({ title, text }) => [title, text]).join("\n");
  return piecesOf(joined, FILE_LIMITS.prose).map((text) => ({ title: "", text }));
}

class Fitter {
  constructor(
    private readonly found: Found,
    private readonly t: Translate,
  ) {}

  file(): SettingFile {
    const { found } = this;
    const beliefs = this.#lines([...new Map(found.beliefs.map((it) => [textKey(it), it])).values()], "");
    const factions = this.#things("factions").map((faction) => this.#faction(faction, beliefs));
    const ties = this.#ties(factions.map(({ name }) => name));
    const talents = found.talents.slice(0, FILE_LIMITS.longList).map((talent) => ({
      ...talent,
      description: this.#prose([talent.description], talent.name),
    }));
    for (const { name, description } of found.talents.slice(talents.length))
      found.leftovers.add(name, [name, description]);
    const npcs = this.#things("npcs").map((npc) => ({
      ...this.#person(npc),
      secret: this.#prose(npc.details.secret, npc.name),
    }));
    const places = this.#things("places").map((place) => this.#place(place));
    return {
      format: FILE_FORMAT,
      version: FILE_VERSION,
      title: found.title,
      genre: this.#line([found.genre], ""),
      image: "",
      introduction: this.#prose(found.introduction, ""),
      beliefs,
      factions,
      ties,
      talents,
      npcs,
      places,
      secrets: fileNotesOf(found.secrets),
      leftovers: fileNotesOf(found.leftovers),
    };
  }

  #lines(lines: string[], owner: string, most: number = FILE_LIMITS.list): string[] {
    const kept: string[] = [];
    for (const line of lines.filter(Boolean)) {
      if (kept.length < most && line.length <= FILE_LIMITS.line) kept.push(line);
      else this.found.leftovers.add(owner, [line]);
    }
    return kept;
  }

  #line(lines: string[], owner: string): string {
    return this.#lines([lines.join("; ")], owner, 1)[0] ?? "";
  }

  #prose(lines: string[], owner: string): string {
    const [kept = "", ...rest] = piecesOf(lines.join("\n"), FILE_LIMITS.prose);
    this.found.leftovers.add(owner, rest);
    return kept;
  }

  #things(kind: Kind): Thing[] {
    const all = [...this.found.things[kind].values()];
    const wordsOf = ({ name, details, face }: Thing): string[] => [
      name,
      ...Object.values(details).flat(),
      ...(face ? wordsOf(face) : []),
    ];
    const title = this.t(`Notes.Overflow.${kind}`, { limit: FILE_LIMITS.list });
    for (const thing of all.slice(FILE_LIMITS.list)) this.found.leftovers.add(title, wordsOf(thing));
    return all.slice(0, FILE_LIMITS.list);
  }

  #person({ name, details }: Thing): {
    name: string;
    image: string;
    strengths: string[];
    description: string;
  } {
    const strengths = this.#lines(details.strength, name);
    return { name, image: "", strengths, description: this.#prose(details.description, name) };
  }

  #faction(
    { name, details, face = newThing("") }: Thing,
    beliefs: string[],
  ): SettingFile["factions"][number] {
    const known = new Map(beliefs.map((belief) => [textKey(belief), belief]));
    const stem = details.belief.find((belief) => known.has(textKey(belief)));
    const ownBeliefs = details.belief.filter((belief) => belief !== stem);
    this.found.secrets.add(name, details.secret);
    this.found.secrets.add(face.name || name, face.details.secret);
    return {
      name,
      image: "",
      mandate: this.#line(details.mandate, name),
      belief: known.get(textKey(stem ?? "")) ?? "",
      description: this.#prose([...details.description, ...ownBeliefs], name),
      face: { ...this.#person(face), weakness: this.#line(face.details.weakness, name) },
      agendas: this.#lines(details.agenda, name),
    };
  }

  /** A place has one line, so the rest of what is said of it stays with the GM. */
  #place({ name, details }: Thing): { name: string; line: string; picture: string } {
    this.found.secrets.add(name, details.secret);
    return { name, line: this.#lines(details.description, name, 1)[0] ?? "", picture: "" };
  }

  #ties(factions: string[]): Tie[] {
    const { ties: lines, sides, secrets, leftovers } = this.found;
    const names = new FactionNames(factions);
    const ties = new Map<string, Tie>();
    const add = (tie?: Tie): boolean => {
      if (!tie || tie.from === tie.to || tie.text.length > FILE_LIMITS.line) return false;
      const pair = [tie.from, tie.to].sort().join("\n");
      if (ties.has(pair) || ties.size >= FILE_LIMITS.longList) return false;
      ties.set(pair, tie);
      return true;
    };
    for (const { block, title } of lines) {
      const all = linesOf([block]);
      // A table's row has the tie's other end, and its words, in the cells after the first.
      const row = [block.text, ...all.slice(1).map((cell) => labelled(cell)?.value ?? cell)].join(" ");
      const isRow = !names.tieIn(clean(block.text), title) && all.length > 1;
      const guess = names.tieIn(clean(isRow ? row : block.text), title);
      if (all.some((line) => splitSecret(line).secret)) secrets.add(title, all);
      else if (add(names.boldTie(block.parts))) leftovers.add(title, all.slice(1));
      else if (add(guess?.tie) && guess?.isWhole) leftovers.add(title, isRow ? [] : all.slice(1));
      else leftovers.add(title, all);
    }
    for (const { faction, side, text, label } of sides) {
      const words = this.t(`Notes.Tie.${side}`);
      if (factions.includes(faction))
        for (const { name } of names.mentionsIn(text))
          add({ from: faction, text: words, to: name, mutual: true });
      leftovers.add(faction, [`${label}: ${text}`]);
    }
    for (const tie of this.found.describedTies) add(tie);
    return [...ties.values()];
  }
}

export const settingFrom = (found: Found, t: Translate): SettingFile => new Fitter(found, t).file();
