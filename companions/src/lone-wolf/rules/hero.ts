import { commandsFor, flag, indexes, MOST } from "../../shared/rules/command";
import { endsSceneForAll, named, need, NOBODY, note } from "../../shared/rules/table";
import { facingIn, facingOf, rankOf, sizeOf, type Hand } from "./sets";
import { SKILLS, type Effort, type Feat, type Held, type Hero } from "./state";
import { afterScene, without } from "./sustaining";

function hold(hero: Hero, held: Held): void {
  need(hero.focus.length < hero.slots, "Wolf.Refusal.NoSlot");
  hero.focus.push(held);
}

/** Takes dice out of the pool and the slots, and returns their facing. */
function take(hero: Hero, hand: Hand): number {
  const facing = facingIn(hero, hand);
  need(facing !== undefined, "Wolf.Refusal.PickSet");
  hero.pool = hero.pool.filter((_, index) => !hand.pool.includes(index));
  hero.focus = hero.focus.filter((_, index) => !hand.stored.includes(index));
  return facing;
}

function spendPrana(hero: Hero, amount: number): void {
  need(hero.prana >= amount, "Wolf.Refusal.NoPrana", { count: amount });
  hero.prana -= amount;
}

function techniqueAt({ techniques }: Hero, index: number): Hero["techniques"][number] {
  const technique = techniques[index];
  need(technique, "Wolf.Refusal.NoTechnique");
  return technique;
}

const command = commandsFor<Hero>();
const hand = { pool: indexes(100), stored: indexes(100) };

export const heroCommands = {
  roll: command({
    fields: () => ({}),
    play({ state: hero, table }) {
      need(hero.pool.length === 0, "Wolf.Refusal.Unused");
      hero.pool = Array.from({ length: hero.effort }, () => facingOf(table.roll(10))).sort((a, b) => a - b);
      const effort: Effort = { ...named(hero), turn: 0, number: ++hero.rolled, dice: hero.pool };
      table.post("effort", hero, effort);
    },
  }),

  act: command({
    fields: (is) => ({ ...hand, skill: is.oneOf(SKILLS), magic: flag(is), sustain: flag(is) }),
    play({ state: hero, table }, given) {
      const dice = sizeOf(given);
      const action = { skill: given.skill, rank: rankOf(dice, given.magic), facing: take(hero, given) };
      if (given.sustain) hold(hero, { holds: "action", ...action, carried: false });
      table.post("feat", hero, { ...action, turn: 0, dice, sustained: given.sustain } satisfies Feat);
    },
  }),

  store: command({
    fields: () => hand,
    play({ state: hero }, given) {
      need(given.pool.length === 1 && given.stored.length === 0, "Wolf.Refusal.PickOne");
      hold(hero, { holds: "die", facing: take(hero, given) });
    },
  }),

  empty: command({
    fields: () => ({}),
    play({ state: hero }) {
      need(hero.pool.length > 0, "Wolf.Refusal.Empty");
      hero.pool = [];
    },
  }),

  /** Pays for a Technique all at once. */
  perform: command({
    fields: (is) => ({ technique: is.count }),
    play({ state: hero, table }, given) {
      const { name, cost } = techniqueAt(hero, given.technique);
      spendPrana(hero, cost);
      note(table, hero, "Wolf.Note.Performs", { other: name, count: cost });
    },
  }),

  prepare: command({
    fields: (is) => ({ technique: is.count }),
    play({ state: hero }, given) {
      const { name, cost } = techniqueAt(hero, given.technique);
      hold(hero, { holds: "technique", name, cost, charge: 0 });
    },
  }),

  charge: command({
    fields: (is) => ({ slot: is.count, prana: is.between(1, MOST) }),
    play({ state: hero }, { slot, prana }) {
      const held = hero.focus[slot];
      need(held?.holds === "technique", "Wolf.Refusal.NoTechnique");
      need(held.charge + prana <= held.cost, "Wolf.Refusal.TooMuch", { count: held.cost - held.charge });
      spendPrana(hero, prana);
      held.charge += prana;
    },
  }),

  unleash: command({
    fields: (is) => ({ slot: is.count }),
    play({ state: hero, table }, { slot }) {
      const held = hero.focus[slot];
      need(held?.holds === "technique", "Wolf.Refusal.NoTechnique");
      need(held.charge >= held.cost, "Wolf.Refusal.Uncharged", { count: held.cost - held.charge });
      hero.focus.splice(slot, 1);
      note(table, hero, "Wolf.Note.Unleashes", { other: held.name });
    },
  }),

  /** Spends a stored die, stops an action, or lets a Technique go. */
  release: command({
    fields: (is) => ({ slot: is.count }),
    play({ state: hero, table }, { slot }) {
      const held = hero.focus[slot];
      need(held, "Refusal.NotNow");
      hero.focus = without(hero.focus, held);
      note(table, hero, `Wolf.Note.Releases.${held.holds}`, {
        other: held.holds === "technique" ? held.name : "",
      });
    },
  }),

  endScene: command({
    fields: () => ({}),
    play({ state: hero, table }) {
      const isForAll = endsSceneForAll(table, "hero", hero);
      for (const each of isForAll ? table.actors<Hero>("hero") : [hero]) {
        // A new turn, because the dice that they had picked are gone.
        Object.assign(each, { pool: [], focus: afterScene(each.focus), turn: each.turn + 1 });
      }
      note(table, isForAll ? NOBODY : hero, isForAll ? "Wolf.Note.SceneEnds" : "Wolf.Note.LeavesScene");
    },
  }),
};
