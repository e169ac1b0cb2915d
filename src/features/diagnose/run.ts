import { t } from "../../foundry/i18n";
import { explain, translated } from "../../foundry/notify";
import { isRefusal, Refusal } from "../../rules/refusal";
import { withDeadline } from "../../util/deadline";
import { passed, Failure, type Finding } from "./check";
import { chatChecks } from "./checks/chat";
import { connectionChecks } from "./checks/connection";
import { documentChecks } from "./checks/documents";
import { eitherWayChecks } from "./checks/either-way";
import { installationChecks } from "./checks/installation";
import { interfaceChecks } from "./checks/interface";
import { textChecks } from "./checks/text";
import { tokenChecks } from "./checks/tokens";
import { Scratch, type Check } from "./scratch";
import { sweep } from "./sweep";

/** What `api.diagnose()` says of one check. `ok` is false only for a failure. */
export interface Diagnosis {
  name: string;
  ok: boolean;
  detail: string;
}

export interface Result extends Finding {
  name: string;
}

/** In the order in which they run. Each has its words in diagnose.json, and a row in docs/foundry.md. */
const CHECKS = new Map<string, Check>(
  Object.entries({
    ...installationChecks,
    ...documentChecks,
    ...connectionChecks,
    ...chatChecks,
    ...textChecks,
    ...interfaceChecks,
    ...tokenChecks,
    ...eitherWayChecks,
  }),
);

/** Every run ends with this one. */
const CLEAN_UP = "cleanUp";
export const NAMES = [...CHECKS.keys(), CLEAN_UP];

const DEADLINE = 15_000;
const PLAIN_ERRORS = [TypeError, RangeError, ReferenceError, SyntaxError];
/** A script of Foundry's or of a package. The server's address and the world's folder may name the campaign. */
const SCRIPT = /\/((?:systems|modules|scripts)\/[\w./-]+\.m?js:\d+)/;

/**
 * Describes an error for the report. An unknown error's message may quote the campaign, so it goes only to the
 * console.
 */
function describe(error: unknown): string {
  if (error instanceof Failure) return error.message;
  if (isRefusal(error) && foundry.utils.isEmpty(error.data) && game.i18n.has(`SPARK.${error.key}`))
    return explain(error);
  console.warn(error);
  const kind = PLAIN_ERRORS.find((each) => error instanceof each)?.name ?? Error.name;
  const frames = error instanceof Error ? error.stack?.replace(error.message, "") : "";
  const place = SCRIPT.exec(frames ?? "")?.[1];
  return t("Diagnose.Detail.Threw", { error: place ? `${kind}, ${place}` : kind });
}

async function attemptCheck(name: string, check: () => ReturnType<Check>): Promise<Result> {
  const late = (): Failure => new Failure(t("Diagnose.Detail.Late", { seconds: DEADLINE / 1000 }));
  try {
    const finding = await withDeadline(Promise.resolve(check()), DEADLINE, late);
    return { name, ...(finding ?? passed(t("Diagnose.Detail.AsExpected"))) };
  } catch (error) {
    return { name, outcome: "failed", detail: describe(error) };
  }
}

/** Runs checks one after another, and tells `onResult` of each. */
export async function runChecks(
  names: readonly string[],
  onResult?: (result: Result) => void,
): Promise<Result[]> {
  const scratch = new Scratch();
  const sweeping = sweep(scratch.run);
  const results: Result[] = [];
  const note = (result: Result): void => {
    results.push(result);
    onResult?.(result);
  };
  const cleanUp = async (): Promise<undefined> => {
    const count = (await scratch.close()) + (await sweeping);
    if (count > 0) throw new Failure(t("Diagnose.Detail.Left", { count }));
  };
  try {
    for (const [name, check] of CHECKS) {
      if (!names.includes(name)) continue;
      note(await attemptCheck(name, () => check(scratch)));
      scratch.tidy();
    }
  } finally {
    note(await attemptCheck(CLEAN_UP, cleanUp));
  }
  return results;
}

export async function diagnose(names: unknown = NAMES): Promise<Diagnosis[]> {
  if (!game.user.isGM) throw translated(new Refusal("Diagnose.Refusal.GmOnly"));
  const isName = (name: unknown): name is string => NAMES.some((each) => each === name);
  if (!Array.isArray(names) || !names.every(isName))
    throw translated(new Refusal("Diagnose.Refusal.Unknown", { names: NAMES.join(", ") }));
  const results = await runChecks(names);
  return results.map(({ name, outcome, detail }) => ({ name, ok: outcome !== "failed", detail }));
}
