import { expect, test } from "vitest";
import { Campaign } from "./simulation/campaign";
import { ODDS } from "./simulation/server";
import type { Sabotage } from "./simulation/tab";

const SEEDS = [1, 2, 3];

test("300 Conflicts and 30 Closings come out right under every fault", async () => {
  const runs = [];
  for (const seed of SEEDS) runs.push(await new Campaign(seed).play());
  const total = (what: string) => runs.reduce((sum, counts) => sum + (counts[what] ?? 0), 0);
  expect(total("conflicts")).toBeGreaterThanOrEqual(300);
  expect(total("closings")).toBeGreaterThanOrEqual(30);
  for (const what of [...Object.keys(ODDS), "takeoversByGm", "takeoversByTab", "takeoversInMidSettlement"]) {
    expect(total(what), what).toBeGreaterThan(0);
  }
});

/** The referee sees documents as if it had never stored this list in them. */
const forgetting =
  (list: string): Sabotage =>
  (ports) => {
    const get = (uuid: string) => {
      const document = ports.world.get(uuid);
      return document?.system[list] ? { ...document, system: { ...document.system, [list]: [] } } : document;
    };
    return { ...ports, world: { ...ports.world, get } };
  };

test.each<[string, Sabotage, RegExp]>([
  ["receipts", forgetting("receipts"), /sheet has \w+ \d+, not \d+/],
  ["the list of applied requests", forgetting("requests"), /twice|sheet has/],
  ["the check for a frozen tab", (ports) => ({ ...ports, now: () => 0 }), /twice|sheet has/],
  [
    "recovery",
    (ports) => ({ ...ports, world: { ...ports.world, unsettled: () => [] } }),
    /sheet has|half done/,
  ],
])("it fails without %s, and names the seed", async (_name, sabotage, problem) => {
  const playAll = async () => {
    for (const seed of SEEDS) await new Campaign(seed, sabotage).play();
  };
  await expect(playAll()).rejects.toThrow(new RegExp(`^Seed \\d: .*(${problem.source})`));
});

test("a deleted card that a late request opens again charges nothing from before", async () => {
  expect(await new Campaign(266).play()).toMatchObject({ deletedThenOpened: 1, closings: 10 });
});
