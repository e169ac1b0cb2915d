/** The campaign file: documents as Foundry stores them, so that every field travels without being named here. */
import * as v from "valibot";
import { SYSTEM_ID } from "../../data/id";
import { checkSize, excerpt, parseJson, readablePath, refusal } from "../../campaign/files/pure/json";
import { FORMAT } from "../../data/stored";
import { Refusal } from "../../rules/refusal";
import { isRecord } from "../../util/values";
import { shortHash } from "../../util/ids";

export const FILE_FORMAT = "spark-campaign";
export const FILE_VERSION = 1;

/** Room for ten times a campaign of 120 episodes. */
export const FILE_LIMITS = {
  megabytes: 100,
  actors: 10_000,
  journal: 2500,
  embedded: 1000,
  depth: 32,
  /** Other modules' data is carried as it is, within what can be read without running out of stack. */
  moduleDepth: 256,
} as const;

const listOf = <Entry extends v.GenericSchema>(entry: Entry, most: number) =>
  v.pipe(v.array(entry), v.maxLength(most));
const group = v.record(v.string(), v.unknown());

/** `folders` are the names of the folders that a journal entry is in, within the chronicle's. */
const ownFlags = v.looseObject({
  folders: v.optional(listOf(v.pipe(v.string(), v.nonEmpty()), FILE_LIMITS.depth)),
});

const named = {
  _id: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)),
  name: v.pipe(v.string(), v.nonEmpty()),
  // Other modules' flags may hold anything.
  flags: v.optional(v.looseObject({ [SYSTEM_ID]: v.optional(ownFlags) }), () => ({})),
  ownership: v.optional(v.record(v.string(), v.number()), {}),
};
const typed = { ...named, type: v.string(), system: group };
const actor = v.looseObject({ ...typed, items: listOf(v.looseObject(typed), FILE_LIMITS.embedded) });
const entry = v.looseObject({ ...named, pages: listOf(v.looseObject(named), FILE_LIMITS.embedded) });

const campaignFile = v.strictObject({
  format: v.literal(FILE_FORMAT),
  version: v.number(),
  /** Tells whoever opens the file that it holds the GM's secrets. */
  notice: v.optional(v.string()),
  setting: v.looseObject({ ...actor.entries, type: v.literal("setting") }),
  actors: listOf(actor, FILE_LIMITS.actors),
  journal: listOf(entry, FILE_LIMITS.journal),
  /** The names of the users whom its ownership names, by id. */
  players: v.record(v.string(), v.string()),
  /** The setting file that the campaign was started from, if it was. */
  source: v.optional(group),
});

export type CampaignFile = v.InferOutput<typeof campaignFile>;
export type SavedActor = CampaignFile["actors"][number];
export type SavedEntry = CampaignFile["journal"][number];

export const damagedAt = (...path: unknown[]): Refusal =>
  new Refusal("Campaigns.Refusal.Damaged", { place: readablePath(path) });

/** Whether what a group holds under this key is another module's: its flags, or the data of its sub-type. */
function isModuleData(parent: object, key: string, path: unknown[]): boolean {
  if (path.at(-1) === "flags") return key !== SYSTEM_ID;
  return key === "system" && "type" in parent && typeof parent.type === "string" && parent.type.includes(".");
}

/** Refuses what is nested too deep, and keys that Foundry would take as orders to delete or replace. */
function checkTree(value: unknown, path: unknown[], isModule = false): void {
  if (typeof value !== "object" || value === null) return;
  const limit = isModule ? FILE_LIMITS.moduleDepth : FILE_LIMITS.depth;
  if (path.length > limit) throw refusal("TooDeep", { limit });
  for (const [key, inner] of Object.entries(value)) {
    const holdsModuleData = isModule || isModuleData(value, key, path);
    path.push(Array.isArray(value) ? Number(key) : key);
    if (key === "__proto__" || (!isModule && /^[-=]=/.test(key))) throw damagedAt(...path);
    checkTree(inner, path, holdsModuleData);
    path.pop();
  }
}

function checkFormat(value: unknown): void {
  const { format, version }: Record<string, unknown> = { ...(value as object) };
  if (format === "spark-setting") throw new Refusal("Campaigns.Refusal.IsSetting");
  if (format !== FILE_FORMAT) throw new Refusal("Campaigns.Refusal.NotCampaign");
  if (typeof version !== "number") throw refusal("NoVersion");
  if (version > FILE_VERSION) throw refusal("Newer", { version, known: FILE_VERSION });
}

function refusalFor({ path, type, requirement, input }: v.BaseIssue<unknown>): Refusal {
  const keys = path?.map(({ key }) => key) ?? [];
  if (type === "max_length")
    return refusal("TooMany", { place: readablePath(keys), limit: Number(requirement) });
  return input === undefined ? refusal("Missing", { place: readablePath(keys) }) : damagedAt(...keys);
}

function checkDocuments({ setting, actors, journal }: CampaignFile): void {
  const everyActor = [setting, ...actors];
  const lists = [
    everyActor,
    journal,
    ...everyActor.map(({ items }) => items),
    ...journal.map(({ pages }) => pages),
  ];
  for (const list of lists) {
    const ids = new Set<string>();
    for (const { _id, name } of list) {
      if (ids.has(_id)) throw refusal("Repeat", { text: excerpt(name) });
      ids.add(_id);
    }
  }
  const second = actors.findIndex(({ type }) => type === "setting");
  if (second >= 0) throw damagedAt("actors", second, "type");
  for (const { type, system } of everyActor.flatMap((each) => [each, ...each.items])) {
    if (!type.includes(".") && Number(system.format) > FORMAT)
      throw new Refusal("Campaigns.Refusal.NewerData");
  }
  // A stray entry would become an episode of some other campaign.
  const stray = journal.findIndex(({ flags }) => {
    const { setting: owner }: Record<string, unknown> = { ...(flags[SYSTEM_ID]?.episode as object) };
    return owner !== undefined && owner !== `Actor.${setting._id}`;
  });
  if (stray >= 0) throw damagedAt("journal", stray, "flags");
}

/** Gives the whole campaign, or throws a Refusal that names the first fault. */
export function readCampaignFile(text: string): CampaignFile {
  const value = parseJson(text);
  checkFormat(value);
  checkTree(value, []);
  const { success, output, issues } = v.safeParse(campaignFile, value, { abortEarly: true });
  if (!success) throw refusalFor(issues[0]);
  checkDocuments(output);
  return output;
}

/** The text of a file. Throws the Refusal that restoring it would meet. */
export function writeCampaignFile(campaign: Omit<CampaignFile, "format" | "version">): string {
  const text = `${JSON.stringify({ format: FILE_FORMAT, version: FILE_VERSION, ...campaign })}\n`;
  checkSize(new Blob([text]).size, FILE_LIMITS.megabytes);
  readCampaignFile(text);
  return text;
}

/** Tells files apart by what they hold, whatever order an editor has put their keys in. */
export function fingerprintOf(file: CampaignFile): string {
  const sorted = (_key: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return shortHash(JSON.stringify(file, sorted));
}

/** The path to the first value in `given` that `accepted` lacks or has otherwise, if there is one. */
export function firstDifference(
  given: unknown,
  accepted: unknown,
  { mayLackKeys = false } = {},
): (string | number)[] | undefined {
  if (typeof given !== "object" || given === null) {
    // Foundry trims text, and takes "7" for 7.
    return String(given).trim() === String(accepted).trim() ? undefined : [];
  }
  if (typeof accepted !== "object" || accepted === null) return [];
  if (Array.isArray(given) !== Array.isArray(accepted)) return [];
  for (const [key, value] of Object.entries(given)) {
    if (mayLackKeys && !(key in accepted)) continue;
    const path = firstDifference(value, Reflect.get(accepted, key), { mayLackKeys });
    if (path) return [Array.isArray(given) ? Number(key) : key, ...path];
  }
  return undefined;
}
