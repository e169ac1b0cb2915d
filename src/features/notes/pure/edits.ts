/** The GM's changes to a setting that was read from her notes. None of them loses words, except deleting a line. */
import {
  FILE_LIMITS,
  placesIn,
  type FileNote,
  type SettingFile,
} from "../../../campaign/files/pure/setting-format";
import { excerpt, refusal } from "../../../campaign/files/pure/json";
import { checkedSetting } from "../../../campaign/files/pure/setting-read";
import { Refusal } from "../../../rules/refusal";
import { joins, type Tie } from "../../../rules/tie";
import { sameText } from "../../../util/text";
import { isNameLike, linesIn, splitName, splitSecret, subjectOf } from "./phrases";
import { FactionNames } from "./ties";

export type List = "beliefs" | "factions" | "ties" | "npcs" | "places" | "secrets" | "leftovers";
/** Also the pitch, nowhere, or the Face of the Faction at an index. */
export type Target = List | "introduction" | "deleted" | `face.${number}`;

/** A setting with all of its lists, and its places in one form. */
export type Whole = Omit<SettingFile, "places"> &
  Required<Pick<SettingFile, "npcs" | "secrets" | "leftovers">> & { places: ReturnType<typeof placesIn> };

export function whole(file: SettingFile): Whole {
  return structuredClone({ npcs: [], secrets: [], leftovers: [], ...file, places: placesIn(file) });
}

/** Something on its way from one list to another. One that is only a line has no name yet. */
interface Piece {
  name?: string;
  lines: string[];
  secret?: string;
  strengths?: string[];
}

const gone = (): Refusal => new Refusal("Setup.Refusal.Gone");

const nameLists = ({ beliefs, factions, npcs = [] }: SettingFile): string[][] => [
  beliefs,
  factions.map(({ name }) => name),
  npcs.map(({ name }) => name),
];

/** Also refuses a new Belief or name that says the same as another in its list. */
function checkedEdit(before: SettingFile, after: SettingFile): SettingFile {
  const file = checkedSetting(after);
  const old = nameLists(before);
  for (const [list, names] of nameLists(file).entries()) {
    const isRepeat = (name: string): boolean => names.filter((other) => sameText(other, name)).length > 1;
    const text = names.find((name) => !old[list]?.includes(name) && isRepeat(name));
    if (text) throw refusal("Repeat", { text: excerpt(text) });
  }
  return file;
}

/** Words a tie, for when it is no longer one. */
export type TieWording = (tie: Tie) => string;

function addNote(notes: FileNote[], title: string, lines: string[]): void {
  const text = lines.filter(Boolean).join("\n");
  if (text) notes.unshift({ title, text });
}

/** Ties, Factions and the starter name a Faction or a Belief by its words, so they follow when those change. */
function renamed(file: Whole, keys: string[], before: string, after: string): Whole {
  const follow = (key: string, value: unknown): unknown => {
    if (!keys.includes(key)) return value;
    if (Array.isArray(value)) return value.map((each: unknown) => (each === before ? after : each));
    return value === before ? after : value;
  };
  return JSON.parse(JSON.stringify(file, follow)) as Whole;
}

/** Writes one field, such as "factions.0.face.name". One line of a note is "secrets.0.2". */
export function edited(given: SettingFile, path: string, text: string): SettingFile {
  const file = whole(given);
  const keys = path.split(".");
  const [list, index, field] = keys;
  const words = text.trim().replace(/\s+/g, " ");
  if (list === "beliefs" || (list === "factions" && field === "name")) {
    const before = list === "beliefs" ? file.beliefs[Number(index)] : file.factions[Number(index)]?.name;
    if (before === undefined) throw gone();
    Object.assign(
      file,
      renamed(file, list === "beliefs" ? ["belief"] : ["from", "to", "faction"], before, words),
    );
    if (list === "beliefs") return checkedEdit(given, renamed(file, ["beliefs"], before, words));
  }
  if (list === "secrets" || list === "leftovers") {
    const note = file[list][Number(index)];
    if (!note) throw gone();
    note.text = linesIn(note.text).toSpliced(Number(field), 1, text).join("\n");
    return checkedEdit(given, file);
  }
  const last = keys.pop() ?? "";
  type Group = Partial<Record<string, unknown>> | undefined;
  const group = keys.reduce<Group>((outer, key) => outer?.[key] as Group, file);
  if (!group) throw gone();
  group[last] = Array.isArray(group[last]) ? linesIn(text) : text;
  return checkedEdit(given, file);
}

function takeFaction(file: Whole, index: number, wording: TieWording): Piece | undefined {
  const [faction] = file.factions.splice(index, 1);
  if (!faction) return undefined;
  const { name, mandate, description, agendas, face } = faction;
  const isOwn = ({ from, to }: Tie): boolean => from === name || to === name;
  const rest = [face.name, ...face.strengths, face.weakness, face.description, ...agendas];
  addNote(file.leftovers, name, [...rest, ...file.ties.filter(isOwn).map(wording)]);
  file.ties = file.ties.filter((tie) => !isOwn(tie));
  return { name, lines: linesIn(`${mandate}\n${description}`) };
}

function takeLine(notes: FileNote[], index: number, at: number): Piece | undefined {
  const note = notes[index];
  if (!note) return undefined;
  const lines = linesIn(note.text || note.title);
  const taken = lines.splice(at, 1);
  note.text = lines.join("\n");
  if (!note.text) notes.splice(index, 1);
  return { lines: taken };
}

function take(file: Whole, path: string, wording: TieWording): Piece | undefined {
  const [list, place, line] = path.split(".") as [List, string, string?];
  const index = Number(place);
  switch (list) {
    case "beliefs": {
      const lines = file.beliefs.splice(index, 1);
      for (const faction of file.factions) if (lines.includes(faction.belief)) faction.belief = "";
      return { lines };
    }
    case "factions":
      return takeFaction(file, index, wording);
    case "ties":
      return { lines: file.ties.splice(index, 1).map(wording) };
    case "npcs":
      return file.npcs.splice(index, 1).map((npc) => ({ ...npc, lines: linesIn(npc.description) }))[0];
    case "places":
      return file.places.splice(index, 1).map(({ name, line: text }) => ({ name, lines: linesIn(text) }))[0];
    default:
      return takeLine(file[list], index, Number(line));
  }
}

/** Gives a line a name: the words before a comma or a dash, or else those that it starts with. */
function named(piece: Piece): Piece & { name: string } {
  if (piece.name !== undefined) return { ...piece, name: piece.name };
  const [line = ""] = piece.lines;
  const { name, rest } = splitName(line);
  const isName = isNameLike(name) && !splitSecret(name).secret;
  const { told, secret } = splitSecret(isName ? rest : line);
  const start = subjectOf(line) || line.split(" ", 4).join(" ").slice(0, FILE_LIMITS.name);
  return { name: isName ? name : start, lines: linesIn(told), secret };
}

function putTie(file: Whole, line: string): void {
  const names = file.factions.map(({ name }) => name);
  const { tie, isWhole } = new FactionNames(names).tieIn(line) ?? {};
  if (!tie || tie.from === tie.to) throw new Refusal("Notes.Refusal.NoTie");
  if (file.ties.some((other) => joins(other, tie)))
    throw new Refusal("Setup.Refusal.OneTie", { from: tie.from, to: tie.to });
  file.ties.push(tie);
  if (!isWhole) addNote(file.leftovers, "", [line]);
}

function putThing(file: Whole, target: Target, piece: Piece): void {
  const { name, lines, secret = "", strengths = [] } = named(piece);
  const person = { name, image: "", strengths, description: lines.join("\n") };
  const others = target === "factions" || target === "npcs" || target === "places" ? file[target] : [];
  if (others.some((other) => sameText(other.name, name)))
    throw new Refusal("Setup.Refusal.Repeat", { line: name });
  if (target === "npcs") return void file.npcs.push({ ...person, secret });
  addNote(file.secrets, name, [secret]);
  if (target === "places") {
    file.places.push({ name, line: lines[0] ?? "", picture: "" });
    addNote(file.leftovers, name, [...lines.slice(1), ...strengths]);
  } else if (target === "factions") {
    const face = { name: "", image: "", strengths, weakness: "", description: "" };
    const [mandate = "", ...rest] = /^(to|pour) /i.test(lines[0] ?? "") ? lines : ["", ...lines];
    file.factions.push({
      name,
      image: "",
      mandate,
      belief: "",
      description: rest.join("\n"),
      face,
      agendas: [],
    });
  } else {
    const face = file.factions[Number(target.split(".")[1])]?.face;
    if (!face || face.name) throw gone();
    const description = `${person.description}\n${face.description}`;
    Object.assign(face, { name, description, strengths: [...face.strengths, ...strengths] });
  }
}

function put(file: Whole, target: Target, piece: Piece): void {
  const { name = "", lines, secret = "", strengths = [] } = piece;
  const line = [name, lines.join(" ")].filter(Boolean).join(": ");
  if (target === "deleted") return;
  if (target === "secrets" || target === "leftovers")
    return addNote(file[target], "", [line, ...strengths, secret]);
  if (target === "ties") return putTie(file, line);
  if (target !== "beliefs" && target !== "introduction") return putThing(file, target, piece);
  if (target === "beliefs") file.beliefs.push(line);
  else file.introduction += `\n${line}`;
  addNote(file.secrets, name, [secret]);
  addNote(file.leftovers, name, strengths);
}

/** `was` is the name or the line that the GM saw at `from`. The list may have changed since. */
export function moved(
  given: SettingFile,
  { from, was, to }: { from: string; was: string; to: Target },
  wording: TieWording,
): SettingFile {
  const file = whole(given);
  const piece = take(file, from, wording);
  if (!piece || (piece.name ?? piece.lines[0]) !== was) throw gone();
  put(file, to, piece);
  return checkedEdit(given, file);
}

/** Each line makes one entry. */
export function added(given: SettingFile, list: List, text: string): SettingFile {
  const file = whole(given);
  const lines = linesIn(text).map((line) => line.replace(/^\s*(?:[-*•]|\d+[.)])\s+/, "").trim());
  if (lines.length === 0) throw new Refusal("Referee.Refusal.Blank");
  for (const line of lines) put(file, list, { lines: [line] });
  return checkedEdit(given, file);
}
