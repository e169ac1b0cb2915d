/** Writes a setting as Markdown that reads well, and that `readNotes` reads as the same setting. */
import { placesIn, type FileNote, type SettingFile } from "../../../campaign/files/pure/setting-format";
import type { Tie } from "../../../rules/tie";
import { appendixOf } from "./appendix";
import { AS_WRITTEN_TAG } from "./markdown";
import {
  clausesOf,
  isNameLike,
  isReminder,
  labelled,
  labelWordsIn,
  linesIn,
  splitName,
  splitSecret,
} from "./phrases";
import {
  AND,
  isForTheGm,
  isKnownWord,
  SCOPE_WORDS,
  wordFor,
  type Label,
  type Language,
  type Section,
} from "./words";

type Faction = SettingFile["factions"][number];

const escaped = (text: string): string => text.replace(/[\\*_`[\]<>#|~]|&(?=\w+;)|(?<=%)%|(?<=<)!/g, "\\$&");
const asWritten = (text: string): string => `${AS_WRITTEN_TAG}${escaped(text)}</span>`;

/** Whether the reader would find a label, a heading, a secret or a bullet in these words. */
function isGuessedAt(text: string): boolean {
  return (
    isKnownWord(text) ||
    isReminder(text) ||
    labelled(text)?.value === "" ||
    isKnownWord(labelWordsIn(text)) ||
    clausesOf(text)[0] !== text ||
    splitSecret(text).secret !== "" ||
    /^[^\p{L}\p{N}“"«(]|^\d+[.)]|^o \p{Lu}|:$/u.test(text)
  );
}

const words = (text: string): string => (isGuessedAt(text) ? asWritten(text) : escaped(text));

function name(text: string): string {
  const isPlain = isNameLike(text) && splitName(text).name === text && !text.includes(";");
  return isPlain ? words(text) : asWritten(text);
}

/** Markdown doesn't end bold at every kind of sign. */
const bold = (text: string): string =>
  /^[\p{L}\p{N}]/u.test(text) && /[\p{L}\p{N}]$/u.test(text) && !isGuessedAt(text) && !isForTheGm(text)
    ? `**${escaped(text)}**`
    : `**${asWritten(text)}**`;

const paragraphs = (prose: string): string[] => linesIn(prose).map(words);
const bullets = (lines: string[]): string[] =>
  lines.length > 0 ? [lines.map((line) => `- ${line}`).join("\n")] : [];
const under = (line: string, lines: string[]): string => [line, ...lines].join("\n  - ");

class Writer {
  constructor(private readonly language: Language) {}

  document(file: SettingFile): string[] {
    const { title, genre, introduction, beliefs, factions, ties, npcs = [], talents } = file;
    return [
      `# ${words(title)}`,
      ...this.#labelled("genre", [genre]),
      ...this.#section("introduction", paragraphs(introduction)),
      ...this.#section("beliefs", bullets(beliefs.map(words))),
      ...this.#section(
        "factions",
        factions.flatMap((faction) => this.#faction(faction)),
      ),
      ...this.#section("ties", bullets(ties.map((tie) => this.#tie(tie)))),
      ...this.#section(
        "npcs",
        npcs.flatMap((npc) => this.#npc(npc)),
      ),
      ...this.#section(
        "places",
        placesIn(file).flatMap((it) => [`### ${name(it.name)}`, ...paragraphs(it.line)]),
      ),
      ...this.#section("talents", bullets(talents.map((talent) => this.#talent(talent)))),
      ...this.#section("secrets", notes(file.secrets)),
      ...this.#section("leftovers", notes(file.leftovers)),
    ];
  }

  #section(section: Section, blocks: string[]): string[] {
    return blocks.length > 0 ? [`## ${wordFor(section, this.language)}`, ...blocks] : [];
  }

  #label(label: Label | "secrets"): string {
    return `**${wordFor(label, this.language)}**${this.language === "fr" ? " :" : ":"}`;
  }

  #labelled(label: Label | "secrets", values: string[]): string[] {
    const written = (value: string): string =>
      /[,;]/.test(value) && label === "strength" ? asWritten(value) : words(value);
    return values.filter(Boolean).map((value) => `${this.#label(label)} ${written(value)}`);
  }

  #faction({ face, ...faction }: Faction): string[] {
    const traits = [
      ...this.#labelled("strength", face.strengths),
      ...this.#labelled("weakness", [face.weakness]),
      ...this.#labelled("description", linesIn(face.description)),
    ];
    const named = `${this.#label("face")} ${face.name && name(face.name)}`.trim();
    return [
      `### ${name(faction.name)}`,
      ...paragraphs(faction.description),
      ...bullets([
        ...this.#labelled("mandate", [faction.mandate]),
        ...this.#labelled("belief", [faction.belief]),
        ...(face.name || traits.length > 0 ? [under(named, traits)] : []),
        ...this.#labelled("agenda", faction.agendas),
      ]),
    ];
  }

  #tie({ from, text, to, mutual }: Tie): string {
    const [one, other, and] = [bold(from), bold(to), AND[this.language]];
    const line = mutual ? `${one} ${and} ${other} ${escaped(text)}` : `${one} ${escaped(text)} ${other}`;
    const plain = mutual ? `${from} ${and} ${to} ${text}` : `${from} ${text} ${to}`;
    return isGuessedAt(plain) || isGuessedAt(from) ? `${AS_WRITTEN_TAG}${line}</span>` : line;
  }

  #npc(npc: NonNullable<SettingFile["npcs"]>[number]): string[] {
    return [
      `### ${name(npc.name)}`,
      ...paragraphs(npc.description),
      ...bullets([
        ...this.#labelled("strength", npc.strengths),
        ...this.#labelled("secrets", linesIn(npc.secret)),
      ]),
    ];
  }

  #talent({ name: talent, scope, description }: SettingFile["talents"][number]): string {
    return under(`${bold(talent)} (${SCOPE_WORDS[scope][this.language]})`, paragraphs(description));
  }
}

function notes(all: FileNote[] = []): string[] {
  return all.flatMap(({ title, text }, index) => [
    ...(title || index > 0 ? [`### ${escaped(title)}`.trim()] : []),
    ...paragraphs(text),
  ]);
}

export function writeNotes(file: SettingFile, language: Language): string {
  return `${new Writer(language).document(file).join("\n\n")}\n${appendixOf(file)}\n`;
}
