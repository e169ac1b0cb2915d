import * as v from "valibot";
import type { Refusal } from "../../../rules/refusal";
import { decode } from "./decode";
import {
  FILE_VERSION,
  heading,
  settingFile,
  type SettingFile,
} from "../../../campaign/files/pure/setting-format";
import { termsIn } from "../../../campaign/files/pure/setting-terms";
import { linked } from "./links";
import { excerpt, refusal } from "./refusal";

/** "factions › 2 › name", counting from 1. */
function placeOf({ path }: v.BaseIssue<unknown>): string {
  return (path ?? [])
    .map(({ key }) => (typeof key === "number" ? key + 1 : excerpt(String(key))))
    .join(" › ");
}

function refusalFor(issue: v.BaseIssue<unknown>): Refusal {
  const place = placeOf(issue);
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
  if (!success) throw refusal(placeOf(issues[0]) === "version" ? "NoVersion" : "NotSetting");
  if (output.version > FILE_VERSION) throw refusal("Newer", { version: output.version, known: FILE_VERSION });
}

/** Gives the whole setting, or throws a Refusal that names the first fault. */
export function readSettingFile(bytes: Uint8Array): SettingFile {
  const value = decode(bytes);
  checkHeading(value);
  const { success, output, issues } = v.safeParse(settingFile, value, { abortEarly: true });
  if (!success) throw refusalFor(issues[0]);
  termsIn(output);
  return linked(output);
}

/** The text of a file, without its blank fields. Throws the Refusal that importing it would meet. */
export function writeSettingFile(file: SettingFile): string {
  const json = (value: SettingFile): string =>
    `${JSON.stringify(value, (_key, field: unknown) => (field === "" ? undefined : field), 2)}\n`;
  return json(readSettingFile(new TextEncoder().encode(json(file))));
}
