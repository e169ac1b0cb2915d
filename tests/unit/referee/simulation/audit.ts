import type { Replica } from "./replica";

const ATTRIBUTES = ["body", "heart", "mind", "spark"];

/** Adds `by` to one number: Influence, or the Harm of an Attribute. */
type Posting = [actor: string, what: string, by: number];

type Charge = { actor: string; influence?: number; harm?: Record<string, number> };

const blankScene = () => ({ claims: new Set<string>(), heals: new Map<string, string>() });

function postingsOf({ actor, influence = 0, harm = {} }: Charge): Posting[] {
  return Object.entries({ influence, ...harm }).map(([what, by]) => [actor, what, by]);
}

/**
 * What each sheet should say, worked out from the commands as the clients sent them. It shares no code
 * with the rules, and takes from the server only which commands were applied, when a card settled, and what a
 * standing bid spent, which must keep within what its maker allowed.
 */
export class Audit {
  conflicts = 0;
  closings = 0;
  standingSpent = 0;
  #overspent?: string;
  #people = new Map<string, { numbers: Record<string, number>; levels: object; tokens: Set<string> }>();
  #cards = new Map<string, { escrow: Posting[]; settled: boolean; bids: Map<string, { influence; pay }> }>();
  #scene = blankScene();
  /** What was claimed after a Closing that has been undone. It comes back when that scene ends again. */
  #nextScene = blankScene();
  /** What the undo of a Closing could not take back. Ending that scene again doesn't give it twice. */
  #kept = new Map<string, { influence: number; healing: boolean }>();
  #lastClosing?: { scene; postings: Posting[]; tokens: Set<string>[]; choices: string[] };

  constructor(
    private readonly world: Replica,
    people: string[],
  ) {
    for (const { uuid, system, items } of people.map((actor) => world.get(actor))) {
      this.#people.set(uuid, {
        numbers: { influence: system.influence, body: 0, heart: 0, mind: 0, spark: 0 },
        levels: system.attributes,
        tokens: new Set(items.map(({ _id }) => _id)),
      });
    }
  }

  #post(postings: Posting[], sign = 1) {
    for (const [actor, what, by] of postings) this.#people.get(actor).numbers[what] += sign * by;
  }

  /** An undo or a late charge can't take away what is gone since, nor add more Harm than there are dice. */
  keepInBounds() {
    for (const { numbers, levels } of this.#people.values()) {
      for (const what in numbers) {
        numbers[what] = Math.max(0, Math.min(numbers[what], levels[what]?.level ?? Infinity));
      }
    }
  }

  applied(target: string, command) {
    if (target.startsWith("Actor")) this.#table(command);
    else this.#conflict(target, command);
  }

  /** Without the charges that wait for the GM, the sheets must still add up. */
  leftUnpaid(charges: Charge[]) {
    this.#post(charges.flatMap(postingsOf), -1);
  }

  paidLate(charge: Charge) {
    this.#post(postingsOf(charge));
    this.keepInBounds();
  }

  #conflict(target: string, command) {
    if (!this.#cards.has(target)) this.#cards.set(target, { escrow: [], settled: false, bids: new Map() });
    const card = this.#cards.get(target);
    const { type, actor, attribute } = command;
    if (type === "boost")
      card.escrow.push(command.with === "harm" ? [actor, attribute, 1] : [actor, "influence", -1]);
    if (type === "takeBack") {
      const last = card.escrow.findLastIndex(([payer]) => payer === actor);
      card.escrow.splice(last, 1);
    }
    if (type === "pay") {
      card.escrow.push([actor, "influence", -command.influence]);
      for (const key in command.harm) card.escrow.push([actor, key, command.harm[key]]);
    }
    if (type === "undo") this.#post(card.escrow, -1);
    if (type === "standingBid") card.bids.set(actor, { ...command });
    if (type === "withdrawBid" || type === "takeBack") card.bids.delete(actor);
    if (!card.settled) this.#followStandingBids(card, this.world.get(target).system);
    if (card.settled || this.world.get(target).system.phase !== "settled") return;
    card.settled = true;
    this.conflicts++;
    card.escrow = card.escrow.map((posting) => this.#postWhatFits(posting));
  }

  #followStandingBids({ escrow, bids }, { costs, phase, winner, price }) {
    for (const { actor, influence, harm } of costs) {
      const bid = bids.get(actor) ?? { influence: 0, pay: "" };
      for (const [what, spent] of Object.entries<number>({ influence, ...harm })) {
        const known = escrow.filter((posting) => posting[0] === actor && posting[1] === what);
        const more = spent - known.reduce((sum, [, , by]) => sum + Math.abs(by), 0);
        if (more <= 0) continue;
        const paid = phase === "settled" && winner === actor && bid.pay === what ? price : 0;
        if (more > paid + (what === "influence" ? bid.influence : 0))
          this.#overspent = `A standing bid spent the wrong ${what}.`;
        if (what === "influence") bid.influence -= more;
        for (let count = 0; count < more; count++) escrow.push([actor, what, what === "influence" ? -1 : 1]);
        this.standingSpent += more;
      }
    }
  }

  /** A charge that was paid late may have taken what the escrow counted on. Nobody pays more than they have. */
  #postWhatFits([actor, what, by]: Posting): Posting {
    const { numbers, levels } = this.#people.get(actor);
    const before = numbers[what];
    numbers[what] = Math.max(0, Math.min(before + by, levels[what]?.level ?? Infinity));
    return [actor, what, numbers[what] - before];
  }

  /** Deleting a card cancels what is in its escrow. */
  deleted(card: string) {
    this.#cards.delete(card);
  }

  #table({ type, actor, belief, attribute, by, owed }) {
    const last = this.#lastClosing;
    if (type === "adjustInfluence") this.#post([[actor, "influence", by]]);
    if (type === "claim") this.#scene.claims.add(actor + belief);
    if (type === "chooseHeal") this.#scene.heals.set(actor, attribute);
    if (type === "endScene") this.#close();
    if (type === "heal") {
      this.#post([[actor, attribute, -1]]);
      if (last.choices.includes(owed)) last.postings.push([actor, attribute, -1]);
    }
    if (type === "undoClosing") {
      this.#post(last.postings, -1);
      for (const [who, { numbers, levels }] of this.#people) {
        const healing = ATTRIBUTES.some((key) => numbers[key] > levels[key].level);
        this.#kept.set(who, { influence: Math.max(0, -numbers.influence), healing });
      }
      for (const [index, person] of [...this.#people.values()].entries()) person.tokens = last.tokens[index];
      [this.#scene, this.#nextScene] = [last.scene, this.#scene];
      this.#lastClosing = { ...last, choices: [] };
      this.closings--;
    }
  }

  #close() {
    const postings: Posting[] = [];
    const tokens = [...this.#people.values()].map((person) => new Set(person.tokens));
    for (const [actor, person] of this.#people) {
      for (const belief of person.tokens) {
        if (!this.#scene.claims.has(actor + belief)) continue;
        person.tokens.delete(belief);
        postings.push([actor, "influence", 1]);
      }
      if (person.tokens.size === 0) {
        person.tokens = new Set(this.world.get(actor).items.map(({ _id }) => _id));
        for (const other of this.#people.keys()) if (other !== actor) postings.push([other, "influence", 1]);
      }
      const harmed = ATTRIBUTES.filter((key) => person.numbers[key] > 0);
      const filled = harmed.filter((key) => person.numbers[key] === person.levels[key].level);
      const options = filled.length > 0 ? filled : harmed;
      const healed = options.length === 1 ? options[0] : this.#scene.heals.get(actor);
      if (options.includes(healed) && !this.#kept.get(actor)?.healing) postings.push([actor, healed, -1]);
    }
    this.#post(postings);
    for (const [actor, { influence }] of this.#kept) {
      const earned = postings.filter(([who, what]) => who === actor && what === "influence").length;
      this.#post([[actor, "influence", -Math.min(influence, earned)]]);
    }
    this.#kept.clear();
    const { owed, lastClosing } = this.world.setting().system.table;
    const choices = owed.map(({ id }) => id).filter((id) => id.startsWith(lastClosing.id));
    this.#lastClosing = { scene: this.#scene, postings, tokens, choices };
    [this.#scene, this.#nextScene] = [this.#nextScene, blankScene()];
    this.closings++;
  }

  /** The first number on a sheet that isn't what it should be. */
  discrepancy(world: Replica) {
    for (const [actor, { numbers, tokens }] of this.#people) {
      const { name, system, items } = world.get(actor);
      for (const what in numbers) {
        const stored = what === "influence" ? system.influence : system.attributes[what].harm;
        if (stored !== numbers[what]) return `${name}'s sheet has ${what} ${stored}, not ${numbers[what]}.`;
      }
      if (items.some((item) => item.system.token !== tokens.has(item._id)))
        return `${name}'s sheet has the wrong tokens.`;
    }
    return this.#overspent;
  }
}
