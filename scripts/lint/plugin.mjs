// Spark's own rules for Oxlint. Plain JavaScript, because Node 20 can't load TypeScript.
import { noFoundry, noOldNames } from "./foundry.mjs";
import { layers } from "./layers.mjs";

/** @typedef {Parameters<import("oxlint/plugins-dev").RuleTester["run"]>[1]} Rule */
/** @typedef {Parameters<NonNullable<Rule["create"]>>[0]} Context */
/** @typedef {Parameters<Context["sourceCode"]["getScope"]>[0]} Node */

export default {
  meta: { name: "spark" },
  rules: { layers, "no-foundry": noFoundry, "no-old-names": noOldNames },
};
