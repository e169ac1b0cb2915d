/** The setting file. docs/setting-file.md describes it for those who write one by hand. */
import * as v from "valibot";
import { DICE } from "../../../rules/dice";
import { LIMITS } from "../../../rules/limits";
import { placeFromText, type SourcePlace } from "../../../rules/place";
import { ATTRIBUTES, SCOPES } from "../../../rules/person";
import { GENDERS, ONSETS, perTerm, TERM_ICONS } from "../../../rules/terms";
import { SETTING_BELIEFS } from "../../../rules/setup/steps";
import { trimmed } from "../../../util/text";

export const FILE_FORMAT = "spark-setting";
export const FILE_VERSION = 3;

export const FILE_LIMITS = {
  megabytes: 2,
  depth: 8,
  title: LIMITS.title,
  name: LIMITS.name,
  line: LIMITS.text,
  prose: 20_000,
  list: LIMITS.list,
  longList: 1000,
  notes: 20_000,
} as const;

/**
 * Whether a picture is a file of the Foundry server itself. One from anywhere else would tell a stranger
 * the address of everyone who looks at it.
 */
export function isLocalImage(path: string): boolean {
  const isPlain = !/[:\\?#<>"\p{Cc}]|^[/\s]|\.\.|%(2e|2f|5c)/iu.test(path);
  return isPlain && path.length <= 500 && /\.(avif|gif|jpe?g|png|svg|webp)$/i.test(path);
}

const oneLine = (text: string): string => trimmed(text.replace(/[\s\p{Cc}]+/gu, " "));
const lines = (text: string): string =>
  text
    .split(/[\r\n]+/)
    .map(oneLine)
    .filter(Boolean)
    .join("\n");

const words = (tidy: (text: string) => string, limit: number) =>
  v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === "number" ? String(value) : value)),
    v.string(),
    v.transform((text) => tidy(text).normalize()),
    v.maxLength(limit),
  );
const filled = (limit: number) => v.pipe(words(oneLine, limit), v.nonEmpty());
const list = <Entry extends v.GenericSchema>(entry: Entry, max: number = FILE_LIMITS.list) =>
  v.pipe(v.array(v.unknown()), v.maxLength(max), v.array(entry));
/** Valibot would take a list for an object. */
const group = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(
    v.unknown(),
    v.transform((value) => (Array.isArray(value) ? null : value)),
    v.strictObject(entries),
  );
const lowerCase = v.pipe(
  v.unknown(),
  v.transform((value) =>
    (typeof value === "string" ? value : JSON.stringify(value ?? null)).trim().toLowerCase(),
  ),
);

const name = filled(FILE_LIMITS.name);
const sentence = filled(FILE_LIMITS.line);
const line = v.optional(words(oneLine, FILE_LIMITS.line), "");
const prose = v.optional(words(lines, FILE_LIMITS.prose), "");
const localImage = v.pipe(
  words(oneLine, FILE_LIMITS.line),
  v.check((path) => !path || isLocalImage(path)),
);
const image = v.optional(localImage, "");
const truth = v.pipe(
  lowerCase,
  v.picklist(["true", "false"]),
  v.transform((word) => word === "true"),
);

const colour = v.pipe(lowerCase, v.regex(/^#[0-9a-f]{6}$/));
const die = v.pipe(
  lowerCase,
  v.transform((word) => (/^\d+$/.test(word) ? `d${word}` : word)),
  v.picklist(DICE.map((faces) => `d${faces}`)),
);

const face = group({
  name: v.optional(words(oneLine, FILE_LIMITS.name), ""),
  image,
  strengths: v.optional(list(sentence), []),
  weakness: line,
  description: prose,
});

const faction = group({
  name,
  image,
  mandate: line,
  belief: line,
  description: prose,
  face: v.optional(face, {}),
  agendas: v.optional(list(sentence), []),
});

const ties = v.optional(
  list(
    group({ from: name, text: sentence, to: name, mutual: v.optional(truth, false) }),
    FILE_LIMITS.longList,
  ),
  [],
);

const agenda = group({ faction: name, text: sentence });
const npc = group({
  name,
  image,
  strengths: v.optional(list(sentence), []),
  description: prose,
  secret: v.optional(words(lines, FILE_LIMITS.prose)),
});
const frame = group({
  title: name,
  platform: sentence,
  tilt: sentence,
  question: sentence,
  aims: v.optional(list(group({ belief: sentence, pc: line })), []),
  cast: v.optional(list(name)),
  place: v.optional(words(oneLine, FILE_LIMITS.name)),
  note: v.optional(words(lines, FILE_LIMITS.line)),
});

const starter = group({
  title: name,
  beliefs: v.pipe(list(sentence, SETTING_BELIEFS), v.minLength(SETTING_BELIEFS)),
  focus: agenda,
  agendas: v.optional(list(agenda), []),
  ties,
  catalyst: v.pipe(words(lines, FILE_LIMITS.line), v.nonEmpty()),
  preludes: v.optional(list(group({ pc: name, cue: sentence })), []),
  npcs: v.optional(list(npc), []),
  frames: v.optional(list(frame), []),
  "gm page": prose,
});

const paragraph = v.optional(words(lines, FILE_LIMITS.line), "");
const ending = group({
  title: name,
  catalyst: paragraph,
  focus: agenda,
  agendas: v.optional(list(agenda), []),
});

/** An episode after the starter. The first in the list is episode 2. */
const episode = group({
  title: name,
  "gm page": prose,
  endings: v.optional(list(ending), []),
  npcs: v.optional(list(npc), []),
  frames: v.optional(list(frame), []),
  mystery: v.optional(group({ question: sentence, answer: paragraph })),
  evolution: v.optional(group({ belief: sentence, into: sentence, why: paragraph })),
  finale: paragraph,
});

const oneOf = <const Word extends string>(choices: readonly Word[]) => v.pipe(lowerCase, v.picklist(choices));

/** A term is its name alone, or a group. `termsIn` holds it to its limits. */
const term = v.pipe(
  v.unknown(),
  v.transform((value) => (typeof value === "object" ? value : { name: value })),
  group({
    name: v.optional(name),
    plural: v.optional(name),
    gender: v.optional(oneOf(GENDERS)),
    onset: v.optional(oneOf(ONSETS)),
    icon: v.optional(oneOf(TERM_ICONS)),
    hint: v.optional(sentence),
  }),
);

/** A place is one line, or a group. */
const place = v.lazy((entry) =>
  typeof entry === "object" ? group({ name, line, picture: image }) : sentence,
);

/** What version 2 added, and the episodes. None has a default, so a file of version 1 reads as it always did. */
const story = {
  "content note": v.optional(words(lines, FILE_LIMITS.prose)),
  picture: v.optional(localImage),
  accent: v.optional(colour),
  attributes: v.optional(group({ body: die, heart: die, mind: die, spark: die })),
  places: v.optional(list(place)),
  mysteries: v.optional(list(group({ question: sentence, text: prose }))),
  names: v.optional(list(name, FILE_LIMITS.longList)),
  "family names": v.optional(list(name, FILE_LIMITS.longList)),
  starter: v.optional(starter),
  episodes: v.optional(list(episode)),
  terms: v.optional(group(perTerm(() => v.optional(term)))),
  off: v.optional(list(oneOf(ATTRIBUTES))),
};

const note = group({ title: line, text: prose });

/** What version 3 added. None has a default either. */
const notes = {
  /** A setting keeps its id when its title is changed in this world. */
  id: v.optional(v.pipe(sentence, v.startsWith("file:"))),
  npcs: v.optional(
    list(
      group({ name, image, strengths: v.optional(list(sentence), []), description: prose, secret: prose }),
    ),
  ),
  secrets: v.optional(list(note, FILE_LIMITS.notes)),
  leftovers: v.optional(list(note, FILE_LIMITS.notes)),
};

/** Read first, so that a newer file is called newer, and not faulty. */
export const heading = v.object({
  format: v.pipe(lowerCase, v.literal(FILE_FORMAT)),
  version: v.pipe(lowerCase, v.decimal(), v.transform(Number), v.minValue(1)),
});

export const settingFile = group({
  ...heading.entries,
  title: filled(FILE_LIMITS.title),
  genre: line,
  image,
  introduction: prose,
  beliefs: list(sentence),
  factions: list(faction),
  ties,
  talents: v.optional(
    list(
      group({ name, scope: v.pipe(lowerCase, v.picklist(SCOPES)), description: prose }),
      FILE_LIMITS.longList,
    ),
    [],
  ),
  ...story,
  ...notes,
});

/** All of its text is plain text. */
export type SettingFile = v.InferOutput<typeof settingFile>;
export type FileStory = Pick<SettingFile, keyof typeof story>;
export type FileNotes = Pick<SettingFile, keyof typeof notes>;
export type FileNote = v.InferOutput<typeof note>;
export type FileEpisode = v.InferOutput<typeof episode>;
export type FileStarter = v.InferOutput<typeof starter>;

/** What a table can't start without. Notes may have fewer, until the GM adds to them. */
export const NEEDED = { beliefs: SETTING_BELIEFS, factions: 2 };

export function placesIn({ places = [] }: Pick<SettingFile, "places">): SourcePlace[] {
  return places.map((entry) => (typeof entry === "string" ? placeFromText(entry) : entry));
}
