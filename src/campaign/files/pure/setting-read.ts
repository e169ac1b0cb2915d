import * as v from "valibot";
import type { Refusal } from "../../../rules/refusal";
import { FILE_LIMITS, FILE_VERSION, heading, NEEDED, settingFile, type SettingFile } from "./setting-format";
import { termsIn } from "./setting-terms";
import { linked } from "./setting-links";
import { checkSize, excerpt, parseJson, readablePath, refusal } from "./json";

/** Tidies the keys, and drops those that hold null. */
function tidied(value: unknown, depth: number): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (depth > FILE_LIMITS.depth) throw refusal("TooDeep", { limit: FILE_LIMITS.depth });
  if (Array.isArray(value)) return value.map((entry) => tidied(entry, depth + 1));
  const fields = new Map<string, unknown>();
  for (const [written, entry] of Object.entries(value)) {
    const key = written.trim().toLowerCase();
    if (fields.has(key)) throw refusal("Repeat", { text: excerpt(key) });
    if (entry !== null) fields.set(key, tidied(entry, depth + 1));
  }
  return Object.fromEntries(fields);
}

const placeOfIssue = ({ path }: v.BaseIssue<unknown>): string =>
  readablePath(path?.map(({ key }) => key) ?? []);

function refusalFor(issue: v.BaseIssue<unknown>): Refusal {
  const place = placeOfIssue(issue);
  const limit = Number(issue.requirement);
  switch (issue.type) {
    case "strict_object":
      if (issue.expected === "Object") return refusal("NotGroup", { place });
      return refusal(issue.expected === "never" ? "Unknown" : "Missing", { place });
    case "array":
      return refusal("NotList", { place });
    case "non_empty":
      return refusal("Missing", { place });
    case "min_length":
      return refusal("TooFew", { place, limit });
    case "max_length":
      return refusal(Array.isArray(issue.input) ? "TooMany" : "TooLong", { place, limit });
    case "picklist":
      return refusal("NotChoice", {
        place,
        choices: (issue.expected ?? "").replace(/[()"]/g, "").replaceAll(" |", ","),
      });
    case "regex":
      return refusal("NotColour", { place });
    case "check":
      return refusal("Image", { place });
    default:
      return refusal("NotText", { place });
  }
}

function checkHeading(value: unknown): void {
  const { success, output, issues } = v.safeParse(heading, value, { abortEarly: true });
  if (!success) throw refusal(placeOfIssue(issues[0]) === "version" ? "NoVersion" : "NotSetting");
  if (output.version > FILE_VERSION) throw refusal("Newer", { version: output.version, known: FILE_VERSION });
}

/** Gives the whole setting, which may be unfinished, or throws a Refusal that names the first fault. */
export function checkedSetting(given: unknown, needed = { beliefs: 0, factions: 0 }): SettingFile {
  const value = tidied(given, 1);
  checkHeading(value);
  const { success, output, issues } = v.safeParse(settingFile, value, { abortEarly: true });
  if (!success) throw refusalFor(issues[0]);
  for (const place of ["beliefs", "factions"] as const)
    if (output[place].length < needed[place]) throw refusal("TooFew", { place, limit: needed[place] });
  termsIn(output);
  return linked(output);
}

/** The same for a JSON file, which must have what a table needs. */
export function readSettingFile(text: string): SettingFile {
  return checkedSetting(parseJson(text), NEEDED);
}

/** The text of a file, without its blank fields. Throws the Refusal that importing it would meet. */
export function writeSettingFile(file: SettingFile): string {
  const json = (value: SettingFile): string =>
    `${JSON.stringify(value, (_key, field: unknown) => (field === "" ? undefined : field), 2)}\n`;
  const text = json(readSettingFile(json(file)));
  checkSize(new Blob([text]).size, FILE_LIMITS.megabytes);
  return text;
}
