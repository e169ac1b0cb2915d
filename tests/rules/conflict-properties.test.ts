import fc from "fast-check";
import { expect, test } from "vitest";
import { ANDO, Game, GISAKU, GM, SHIMURA } from "../support/game";

const PEOPLE = [GM, SHIMURA, GISAKU, ANDO];
const ATTRIBUTES = ["body", "heart", "mind", "spark"];

/** The commands that suit each phase, weighted so that a run gets somewhere. Any other may come too. */
const LIKELY = {
  declaring: ["declare", "declare", "declare", "support", "roll", "roll"],
  rolling: ["roll", "roll", "roll", "roll", "support", "declare"],
  boosting: ["boost", "boost", "boost", "pass", "pass", "pass"],
  paying: ["pay"],
};
const ANY = ["withdraw", "reopen", "endBidding", "takeOut", "boost", "pay", "declare", "correct"];

const step = fc.record({
  pick: fc.nat(99),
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

async function finishAsGM(game: Game) {
  for (let moves = 0; moves < 40 && game.state.phase !== "settled"; moves++) {
    const { phase, sides, winner, price, costs } = game.state;
    const left = (actor, key) => {
      const [sheet, cost] = [game.sheet(actor), costs.find((each) => each.actor === actor)];
      if (key === "influence") return sheet.influence - (cost?.influence ?? 0);
      return sheet.attributes[key].level - sheet.attributes[key].harm - (cost?.harm[key] ?? 0);
    };
    if (phase === "boosting") await game.conflict("endBidding");
    else if (phase === "paying") {
      let rest = price;
      const take = (key) => ((amount) => ((rest -= amount), amount))(Math.min(rest, left(winner, key)));
      await game.conflict("pay", winner, {
        influence: take("influence"),
        harm: Object.fromEntries(ATTRIBUTES.map((key) => [key, take(key)])),
      });
    } else {
      const actor =
        sides.length < 2
          ? PEOPLE.find((each) => each !== sides[0]?.actor)
          : sides.find(({ face }) => !face).actor;
      await game.conflict("declare", actor, {
        text: "x",
        attribute: ATTRIBUTES.find((key) => left(actor, key) > 0),
      });
      if (sides.length > 1) await game.conflict("roll", actor);
    }
  }
}

test("any run of commands keeps the books, can be finished by the GM, and can be undone", async () => {
  const seen = { escalated: 0, takenOut: 0 };
  const steps = fc.array(step, { minLength: 10, maxLength: 70, size: "max" });
  const property = fc.asyncProperty(steps, fc.nat(4), async (run, influence) => {
    const game = await new Game().open();
    for (const actor of PEOPLE) game.world.edit(actor, { "system.influence": influence });
    const before = numbers(game);

    for (const { pick, actor, ...fields } of run) {
      const types = pick % 10 === 0 ? ANY : LIKELY[game.state.phase];
      if (game.state.phase === "settled") break;
      expect(numbers(game)).toEqual(before);
      const command = { ...fields, text: `Line ${pick}`, harm: { [fields.attribute]: pick % 2 }, steps: 1 };
      await game.refusal(() => game.conflict(types[Math.floor(pick / 10) % types.length], actor, command));
    }
    await finishAsGM(game);
    expect(game.state.phase).toBe("settled");

    for (const [index, after] of numbers(game).entries()) {
      const cost = game.state.costs.find(({ actor }) => actor === PEOPLE[index]);
      expect(after.influence).toBe(influence - (cost?.influence ?? 0));
      expect(after.influence).toBeGreaterThanOrEqual(0);
      for (const key of ATTRIBUTES) {
        const { level, harm } = after.attributes[key];
        expect(harm).toBe(cost?.harm[key] ?? 0);
        expect(harm).toBeLessThanOrEqual(level);
        if (harm === level) expect(after.takenOut).toBe(true);
      }
    }
    seen.escalated += Number(game.state.round > 1);
    seen.takenOut += Number(game.state.takenOut.length > 0);
    await game.conflict("undo");
    expect(numbers(game)).toEqual(before);
  });
  await fc.assert(property, { seed: 2, numRuns: 250 });
  expect(Math.min(seen.escalated, seen.takenOut)).toBeGreaterThan(10);
});
