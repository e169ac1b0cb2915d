import { expect, test } from "vitest";
import { Campaign } from "./simulation/campaign";
import { ODDS } from "./simulation/server";
import type { Sabotage } from "./simulation/tab";

const SEEDS = [1, 2, 3];
const EVENTS = [
  ...["takeoversByGm", "takeoversByTab", "takeoversInMidSettlement", "reloads", "recoveriesWithoutReload"],
  ...[
    "chargesPaidLate",
    "heldApplied",
    "heldAsGmLeft",
    "heldBatches",
    "heldConflicts",
    "standingSpent",
    "viewsCompared",
    "heldReturned",
    "heldWithdrawn",
    "mapCommands",
    "setupCommands",
  ],
];

test("300 Conflicts and 30 Closings come out right under every fault", async () => {
  const runs = [];
  for (const seed of SEEDS) runs.push(await new Campaign(seed).play());
  const total = (what: string) => runs.reduce((sum, counts) => sum + (counts[what] ?? 0), 0);
  expect(total("conflicts")).toBeGreaterThanOrEqual(300);
  expect(total("closings")).toBeGreaterThanOrEqual(30);
  for (const what of [...Object.keys(ODDS), ...EVENTS]) expect(total(what), what).toBeGreaterThan(0);
});

const withWorld = (changes): Sabotage => ({
  referee: ({ world }) => ({ world: { ...world, ...changes(world) } }),
});

/** The referee sees documents as if it had never stored this list in them. */
const forgetting = (list: string) =>
  withWorld((world) => ({
    get(uuid: string) {
      const document = world.get(uuid);
      return document?.system[list] ? { ...document, system: { ...document.system, [list]: [] } } : document;
    },
  }));

const withoutTurns: Sabotage = {
  referee: ({ held }) => ({
    held: { ...held, all: () => held.all().map((move) => ({ ...move, turn: -move.turn })) },
  }),
};

/** Any referee takes any copy of a request, however late. */
const withoutTickets: Sabotage = {
  message: (message) => ({ ...message, ticket: undefined, term: "" }),
  odds: { delayed: 3, newGmTab: 100, closedGmTab: 100 },
};

test.each<[string, Sabotage, RegExp]>([
  ["receipts", forgetting("receipts"), /sheet has \w+ \d+, not \d+/],
  [
    "the list of applied requests",
    { ...forgetting("requests"), odds: { killedAfterWrite: 20 } },
    /twice|sheet has|wrong|then refused/,
  ],
  [
    "the check for a frozen tab",
    { referee: () => ({ now: () => 0 }), odds: { frozenTab: 30, newGmTab: 100, closedGmTab: 300 } },
    /twice|sheet has|wrong|and then/,
  ],
  ["recovery", withWorld(() => ({ unsettled: () => [] })), /sheet has|half done|wrong|stuck/],
  ["the list of unpaid charges", withWorld(() => ({ setUnpaid: async () => undefined })), /forgotten/],
  ["the check for missed updates", { connection: { matchesServer: async () => true } }, /./],
  ["the turns of held moves", withoutTurns, /overtook/],
  ["tickets", withoutTickets, /and then (applied|refused)/],
])("it fails without %s, and names the seed", async (_name, sabotage, problem) => {
  const playAll = async () => {
    for (let seed = 1; seed < 10; seed++) await new Campaign(seed, sabotage).play();
  };
  await expect(playAll()).rejects.toThrow(new RegExp(`^Seed \\d: .*(${problem.source})`));
});
