import type { Check } from "../scratch";
import { chatChecks } from "./chat";
import { connectionChecks } from "./connection";
import { documentChecks } from "./documents";
import { eitherWayChecks } from "./either-way";
import { installationChecks } from "./installation";
import { interfaceChecks } from "./interface";
import { textChecks } from "./text";
import { tokenChecks } from "./tokens";

/** In the order in which they run. Each has its words in diagnose.json, and a row in docs/foundry.md. */
export const CHECKS = new Map<string, Check>(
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
