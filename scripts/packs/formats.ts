// What a source file may hold. The contents of `system` are the data models' to judge (models.ts).
import * as v from "valibot";
import { isData } from "../../preview/shared/objects";
import { LIMITS } from "../../src/rules/limits";
import { SETTING_BELIEFS } from "../../src/rules/setup/steps";

const text = v.pipe(v.string(), v.trim(), v.nonEmpty("must not be empty"));
const list = <Entry extends v.GenericSchema>(entry: Entry) => v.optional(v.array(entry), []);
const system = v.optional(v.record(v.string(), v.unknown()), {});

const common = {
  _id: v.optional(v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/, "must be 16 letters or digits"))),
  name: text,
  /** What was written for this system: the whole document, or the named fields. */
  added: v.optional(v.union([v.literal(true), v.array(text)])),
};

const actor = v.strictObject({
  ...common,
  type: text,
  img: v.optional(text),
  system,
  beliefs: list(text),
  talents: list(text),
});

const item = v.strictObject({ ...common, type: text, img: v.optional(text), system });

const page = v.strictObject({
  name: text,
  text: v.optional(text),
  role: v.optional(v.literal("contentNote")),
  include: v.optional(text),
  secret: v.optional(v.boolean()),
  added: v.optional(v.literal(true)),
});

/** A tie for any two Factions, and one between two of a setting's. */
const anyTie = v.strictObject({ name: text, mutual: v.boolean() });
const tie = v.strictObject({ from: text, text, to: text, mutual: v.optional(v.boolean(), false) });
const place = v.strictObject({ place: text, picture: text });
const result = v.lazy((entry) => {
  if (!isData(entry)) return text;
  if ("place" in entry) return place;
  return "name" in entry ? anyTie : tie;
});

const line = v.pipe(text, v.maxLength(LIMITS.text));
const agenda = v.strictObject({ faction: text, text: line });
const frame = v.strictObject({
  title: text,
  platform: line,
  tilt: line,
  question: line,
  aims: v.array(text),
  cast: list(text),
  place: v.optional(text),
  note: v.optional(line),
});
export type FrameData = v.InferOutput<typeof frame>;

/** A starter's NPC is a path alone, or a path and a secret. */
const starterNpc = v.pipe(
  v.unknown(),
  v.transform((entry) => (isData(entry) ? entry : { npc: entry })),
  v.strictObject({ npc: text, secret: v.optional(line) }),
);

/** PCs and Factions join in the order of `cast` and `agendas`, as the table grows. */
const starter = v.strictObject({
  beliefs: v.pipe(v.array(text), v.length(SETTING_BELIEFS, `must be ${SETTING_BELIEFS}`)),
  focus: agenda,
  agendas: v.array(agenda),
  ties: v.array(tie),
  catalyst: line,
  cast: v.array(v.strictObject({ pc: text, prelude: line })),
  npcs: list(starterNpc),
  frames: list(frame),
  landing: v.optional(text),
  map: v.optional(text),
});
export type StarterData = v.InferOutput<typeof starter>;

const atLeast = <Entry extends v.GenericSchema>(least: number, entry: Entry) =>
  v.pipe(v.array(entry), v.minLength(least, `needs at least ${least}`));

/** It has no Actor in a pack, since players can browse those. */
const newNpc = v.strictObject({
  name: v.pipe(text, v.maxLength(LIMITS.name)),
  img: v.optional(text),
  pronouns: v.optional(text),
  strengths: atLeast(1, text),
  description: text,
  secret: line,
});

const episode = v.strictObject({
  number: v.pipe(v.number(), v.integer(), v.minValue(2, "must be 2 or more: the starter is 1")),
  endings: atLeast(
    2,
    v.strictObject({ title: text, catalyst: line, focus: agenda, agendas: v.array(agenda) }),
  ),
  npcs: atLeast(1, newNpc),
  frames: atLeast(6, frame),
  mystery: v.strictObject({ page: text, answer: line }),
  evolution: v.optional(v.strictObject({ belief: text, into: line, why: line })),
  finale: v.optional(line),
});
export type EpisodeData = v.InferOutput<typeof episode>;

const journal = v.strictObject({
  ...common,
  role: v.optional(v.picklist(["guide", "mysteries"])),
  pages: v.pipe(v.array(page), v.nonEmpty("must not be empty")),
  starter: v.optional(starter),
  episode: v.optional(episode),
});

const pixels = v.pipe(v.number(), v.integer(), v.minValue(0));
const scene = v.strictObject({
  ...common,
  picture: text,
  width: pixels,
  height: pixels,
  /** What the canvas shows around the picture. */
  colour: v.optional(v.pipe(text, v.regex(/^#[0-9a-f]{6}$/, 'must be like "#1a2b3c"')), "#000000"),
  notes: list(v.strictObject({ page: text, x: pixels, y: pixels })),
});

const table = v.strictObject({
  ...common,
  img: v.optional(text),
  role: v.optional(
    v.picklist(["names", "familyNames", "places", "beliefs", "history", "ties", "genres", "impressions"]),
  ),
  description: v.optional(text),
  results: v.pipe(v.array(result), v.nonEmpty("must not be empty")),
});

export const FORMATS = { Actor: actor, Item: item, JournalEntry: journal, RollTable: table, Scene: scene };
export const FOLDER_FORMAT = v.strictObject({ name: text });

export type SourceData = { [Type in keyof typeof FORMATS]: v.InferOutput<(typeof FORMATS)[Type]> };
