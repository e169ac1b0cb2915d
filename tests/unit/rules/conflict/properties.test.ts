import fc from "fast-check";
import { expect, test } from "vitest";
import { finishAsGM, LIKELY, ANY, ATTRIBUTES } from "./support";
import { ANDO, Game, GISAKU, GM, SHIMURA } from "../../support/game";

const PEOPLE = [GM, SHIMURA, GISAKU, ANDO];

const step = fc.record({
  pick: fc.nat(199),
  actor: fc.constantFrom(...PEOPLE),
  target: fc.constantFrom(...PEOPLE),
  attribute: fc.constantFrom(...ATTRIBUTES),
  with: fc.constantFrom("influence", "harm"),
  face: fc.integer({ min: 1, max: 3 }),
  influence: fc.nat(2),
});

const numbers = (game: Game) =>
  PEOPLE.map((actor) => {
    const { influence, attributes, takenOut } = structuredClone(game.sheet(actor));
    return { influence, attributes, takenOut };
  });

test.each([[[]], [["heart"]], [["body", "mind"]]])(
  "with %j off, any run of commands keeps the books, can be finished by the GM, and can be undone",
  async (off) => {
    const seen = { escalated: 0, takenOut: 0 };
    const steps = fc.array(step, { minLength: 10, maxLength: 70, size: "max" });
    const property = fc.asyncProperty(steps, fc.nat(4), async (run, influence) => {
      const game = new Game();
      await game.table("setTerms", { off });
      await game.open();
      for (const actor of PEOPLE) game.world.edit(actor, { "system.influence": influence });
      const before = numbers(game);

      for (const { pick, actor, ...fields } of run) {
        const types = pick % 10 === 0 ? ANY : LIKELY[game.state.phase];
        if (game.state.phase === "settled") break;
        expect(numbers(game)).toEqual(before);
        const command = { ...fields, text: `Line ${pick}`, harm: { [fields.attribute]: pick % 2 }, steps: 1 };
        await game.refusal(() => game.conflict(types[Math.floor(pick / 10) % types.length], actor, command));
      }
      await finishAsGM(game, PEOPLE);
      expect(game.state.phase).toBe("settled");

      for (const [index, after] of numbers(game).entries()) {
        const cost = game.state.costs.find(({ actor }) => actor === PEOPLE[index]);
        expect(after.influence).toBe(influence - (cost?.influence ?? 0));
        expect(after.influence).toBeGreaterThanOrEqual(0);
        for (const key of ATTRIBUTES) {
          const { level, harm } = after.attributes[key];
          expect(harm).toBe(cost?.harm[key] ?? 0);
          expect(harm).toBeLessThanOrEqual(off.includes(key) ? 0 : level);
          if (harm === level) expect(after.takenOut).toBe(true);
        }
      }
      seen.escalated += Number(game.state.round > 1);
      seen.takenOut += Number(game.state.takenOut.length > 0);
      await game.conflict("undo");
      expect(numbers(game)).toEqual(before);
    });
    await fc.assert(property, { seed: 2, numRuns: off.length > 0 ? 80 : 200 });
    expect(Math.min(seen.escalated, seen.takenOut)).toBeGreaterThan(off.length > 0 ? 1 : 10);
  },
);

const PLAYERS = { [SHIMURA]: "brian", [GISAKU]: "chris", [ANDO]: "dave" };
const AFTER_A_DIE = ["declare", "declare", "support", "support", "withdraw", "stayOut", "reword", "roll"];

/** All that goes into each side's roll. */
const stakes = ({ view, state }: Game) =>
  view.sides.map(({ actor, die, bonus }, index) => {
    const { attribute, supporters } = state.sides[index];
    return { actor, die, bonus, attribute, supporters: supporters.map((each) => each.actor) };
  });

test("C1: after the first die no player changes a side's die, bonus or support, and a contested win has its price", async () => {
  const seen = { refused: 0, conceded: 0, contested: 0, free: 0 };
  const property = fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 60 }), async (run) => {
    const game = await new Game().open();
    game.world.checked = false;
    game.world.options.physicalDice = true;
    let roundsRolled = 0;
    for (const { pick, actor, ...fields } of run) {
      const { phase, round, price, winner } = game.state;
      if (phase === "settled") break;
      const types = phase === "rolling" ? AFTER_A_DIE : pick % 10 === 0 ? ["withdraw"] : LIKELY[phase];
      const type = types[Math.floor(pick / 10) % types.length];
      const sender = type === "pay" ? winner : actor;
      const talents = game.world.live(sender).items.filter((item) => item.type === "talent");
      const given = {
        ...fields,
        text: `Line ${pick}`,
        talents: talents.slice(pick % 7, (pick % 7) + 1).map(({ _id }) => _id),
        influence: price,
      };
      const before = stakes(game);
      const refusal = await game.refusal(() => game.conflict(type, sender, given, PLAYERS[sender]));
      if (type === "roll" && !refusal) roundsRolled = round;
      if (phase === "declaring" || game.state.round !== round) continue;
      for (const side of stakes(game)) expect(before).toContainEqual(side);
      seen.refused += Number(refusal === "DiceAreOut");
      seen.conceded += Number(type === "withdraw" && !refusal);
    }
    const { phase, winner, price, costs } = game.state;
    if (!winner) return;
    seen[roundsRolled > 0 ? "contested" : "free"] += 1;
    expect(price).toBe(roundsRolled > 0 ? 2 ** (roundsRolled - 1) : 0);
    if (phase !== "settled" || price === 0) return;
    expect(costs.find(({ actor }) => actor === winner).influence).toBeGreaterThanOrEqual(price);
  });
  await fc.assert(property, { seed: 3, numRuns: 100 });
  for (const [what, count] of Object.entries(seen)) expect(count, what).toBeGreaterThan(0);
});
