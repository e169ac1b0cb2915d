/** What a check can find, and how it says what it expects of Foundry. */
import { t } from "../../foundry/i18n";
import { after, pause } from "../../util/deadline";

export type Outcome = "passed" | "failed" | "untried" | "noted";

export interface Finding {
  outcome: Outcome;
  /** Translated, and free of the campaign's text. */
  detail: string;
}

export const passed = (detail: string): Finding => ({ outcome: "passed", detail });
export const untried = (detail: string): Finding => ({ outcome: "untried", detail });
/** Which way this Foundry goes, where Spark works either way. */
export const noted = (detail: string): Finding => ({ outcome: "noted", detail });

/** A failure whose message Spark wrote. Any other error's message may quote the campaign. */
export class Failure extends Error {}

/** `what` names the API or the path in question, for whoever reads the report. */
export function expectThat(holds: unknown, what: string): asserts holds {
  if (!holds) throw new Failure(t("Diagnose.Detail.Unexpected", { what }));
}

/** Expects the data to have all that `wanted` has. Lists must be as long. A failure gives the path, never the value. */
export function expectData(found: unknown, wanted: unknown, path: string): void {
  if (typeof wanted !== "object" || wanted === null) return expectThat(found === wanted, path);
  expectThat(typeof found === "object" && found !== null, path);
  if (Array.isArray(wanted)) expectThat(Array.isArray(found) && found.length === wanted.length, path);
  for (const [key, value] of Object.entries(wanted))
    expectData(Reflect.get(found, key), value, `${path}.${key}`);
}

const PATIENCE = 4000;

/** Waits for something that Foundry does in its own time. */
export async function eventually<T>(find: () => T, what: string): Promise<NonNullable<T>> {
  const wait = { isOver: false };
  const stop = after(PATIENCE, () => (wait.isOver = true));
  while (!find() && !wait.isOver) await pause(25);
  stop();
  const found = find();
  expectThat(found, what);
  return found;
}
