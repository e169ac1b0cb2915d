/** `npm run simulate -- [--seed N] [--campaigns N]`. Each campaign has its own seed, and can be run alone. */
import { parseArgs } from "node:util";
import { Campaign } from "../tests/unit/referee/simulation/campaign";

const { values } = parseArgs({
  options: { seed: { type: "string", default: "1" }, campaigns: { type: "string", default: "1000" } },
});
const [first, campaigns] = [Number(values.seed), Number(values.campaigns)];
if (!Number.isInteger(first) || !Number.isInteger(campaigns) || campaigns < 1) {
  throw new Error("--seed and --campaigns take whole numbers.");
}

/** Stored data is plain JSON, which this copies several times faster than Node does. */
function clone(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(clone);
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = clone(copy[key]);
  return copy;
}
globalThis.structuredClone = clone;
// Every refusal is an Error. Stacks are only wanted when a failure is repeated.
if (campaigns > 1) Error.stackTraceLimit = 0;

const totals: Record<string, number> = {};
const started = performance.now();
for (let seed = first; seed < first + campaigns; seed++) {
  try {
    const counts = await new Campaign(seed).play();
    for (const [what, count] of Object.entries(counts)) totals[what] = (totals[what] ?? 0) + count;
  } catch (error) {
    console.error(error, `\nTo repeat it: npm run simulate -- --seed ${seed} --campaigns 1`);
    process.exit(1);
  }
}

const { user, system } = process.cpuUsage();
const seconds = (milliseconds: number) => `${Math.round(milliseconds / 1000)} s`;
for (const what of Object.keys(totals).sort())
  console.log(what.padEnd(26), totals[what].toLocaleString("en").padStart(10));
console.log(
  `\nSeeds ${first} to ${first + campaigns - 1}: the books balance, all clients agree, and nothing is stuck.`,
  `\nIt took ${seconds(performance.now() - started)}, and ${seconds((user + system) / 1000)} of processor time.`,
);
