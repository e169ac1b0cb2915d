import fc from "fast-check";
import { expect, test } from "vitest";
import { ANDO, Game, GISAKU, GM, SHIMURA, uuid } from "../../support/game";
import { ANY, ATTRIBUTES, LIKELY } from "./support";

const LATECOMER = uuid("Latecomer");
const PEOPLE = [GM, SHIMURA, GISAKU, ANDO, LATECOMER];
const START = 3;
const AFTERWARDS = ["retire", "retire", "retire", "undo", "takeOut", "spare"];

const step = fc.record({
  pick: fc.nat(999),
  event: fc.nat(99),
  actor: fc.constantFrom(...PEOPLE),
  target: fc.constantFrom(...PEOPLE),
  attribute: fc.constantFrom(...ATTRIBUTES),
  with: fc.constantFrom("influence", "harm", "harm"),
  face: fc.integer({ min: 1, max: 3 }),
});

/** One scene of many Conflicts, with its own count of each boost that stands. */
class Scene extends Game {
  retirements: string[] = [];
  boosts = 0;

  get cards() {
    return this.world.all("ChatMessage").filter(({ type }) => type === "conflict");
  }

  /** Someone arrives, leaves the table, comes back or is deleted, whatever the Conflict is doing. */
  async interrupt(event: number, actor: string) {
    const isThere = this.world.live(actor) !== undefined;
    if (event < 3 && !this.world.live(LATECOMER)) {
      this.world.put("Actor", {
        _id: LATECOMER.split(".")[1],
        name: "Latecomer",
        type: "pc",
        system: { influence: START },
      });
    } else if (event < 7) await this.refusal(() => this.table(event % 2 ? "seat" : "unseat", { actor }));
    else if (event === 7 && isThere && actor === ANDO) this.world.remove(actor);
  }

  /** Most commands go to whom they suit, so that Conflicts end and people retire. */
  suited(type: string, actor: string, pick: number) {
    const { sides, winner, takenOut, bids } = this.state;
    if (type === "pay") return winner;
    if (type === "takeBack") return bids.at(-1)?.actor ?? actor;
    const likely = type === "retire" ? takenOut : ["roll", "boost", "pass"].includes(type) ? sides : [];
    return likely[pick % likely.length]?.actor ?? actor;
  }

  async play({ pick, actor: anyone, ...fields }) {
    const types = LIKELY[this.state.phase] ? (pick % 10 === 0 ? ANY : LIKELY[this.state.phase]) : AFTERWARDS;
    const type = types[Math.floor(pick / 10) % types.length];
    const actor = this.suited(type, anyone, pick);
    const payment =
      pick % 2 ? { influence: this.state.price } : { harm: { [fields.attribute]: this.state.price } };
    const command = { ...fields, ...payment, text: `Line ${pick}`, steps: 1 };
    if (await this.refusal(() => this.conflict(type, actor, command))) return undefined;
    if (type === "retire") this.retirements.push(actor);
    this.boosts += Number(type === "boost") - Number(type === "takeBack");
    return type;
  }
}

function expectBooksKept(scene: Scene) {
  const paid = scene.cards.flatMap(({ system }) => (system.phase === "settled" ? system.costs : []));
  for (const actor of PEOPLE.filter((each) => scene.world.live(each))) {
    const { influence, attributes } = scene.sheet(actor);
    const spent = paid.filter((cost) => cost.actor === actor).reduce((sum, cost) => sum + cost.influence, 0);
    expect(influence).toBe(START - spent);
    for (const { level, harm } of Object.values(attributes)) expect(harm).toBeLessThanOrEqual(level);
  }
  expect(new Set(scene.retirements).size).toBe(scene.retirements.length);
}

function expectSoundCard({ state, boosts }: Scene) {
  const places = [...state.sides, ...state.sides.flatMap(({ supporters }) => supporters), ...state.outside];
  expect(new Set(places.map(({ actor }) => actor)).size).toBe(places.length);
  if (!LIKELY[state.phase]) return;
  const escrow = state.costs.flatMap(({ influence, harm }) => [influence, ...Object.values(harm)]);
  expect(escrow.reduce((sum, each) => sum + each, 0)).toBe(boosts);
  expect(state.ties).toHaveLength(state.round - 1);
}

test("arrivals, absences, deletions, retirements and undos never upset a scene's Conflicts", async () => {
  const seen: Record<string, number> = {};
  const property = fc.asyncProperty(fc.array(step, { minLength: 80, maxLength: 120 }), async (run) => {
    const scene = await new Scene().open();
    scene.world.checked = false;
    for (const actor of [GM, SHIMURA, GISAKU, ANDO]) scene.world.edit(actor, { "system.influence": START });
    for (const { event, ...rest } of run) {
      await scene.interrupt(event, rest.actor);
      if (!LIKELY[scene.state.phase] && event % 3 === 0) (await scene.open()).boosts = 0;
      const played = await scene.play(rest);
      if (played) seen[played] = (seen[played] ?? 0) + 1;
      expectBooksKept(scene);
      expectSoundCard(scene);
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 60 });
  for (const type of ["retire", "undo", "takeBack", "takeOut", "pay"])
    expect(seen[type], type).toBeGreaterThan(5);
});
