/** What a check is, and what it can find. */
import type { Scratch } from "./scratch";

export type Outcome = "passed" | "failed" | "untried" | "noted";

export interface Finding {
  outcome: Outcome;
  /** Translated, and free of the campaign's text. */
  detail: string;
}

/** Tries one assumption. It passes by returning nothing, and fails by throwing. */
export type Check =
  | ((scratch: Scratch) => Promise<Finding | undefined> | Finding)
  | ((scratch: Scratch) => Promise<void> | void);

export const passed = (detail: string): Finding => ({ outcome: "passed", detail });
export const untried = (detail: string): Finding => ({ outcome: "untried", detail });
/** Which way this Foundry goes, where Spark works either way. */
export const noted = (detail: string): Finding => ({ outcome: "noted", detail });
