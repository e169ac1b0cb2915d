import { commandsFor, side } from "../../shared/rules/command";
import { need, ownActor, type Copy, type Table } from "../../shared/rules/table";
import type { Adventurer, FateRoll } from "./state";
import { dropOut, isFighting } from "./struggle";
import { explode, reroll, resultOf, spendGrit } from "./throws";

export function chargeDisaster(roll: FateRoll, adventurer: Copy<Adventurer>, table: Table): void {
  roll.charged = resultOf(roll) === "disaster" ? Math.min(1, adventurer.grit) : 0;
  adventurer.grit -= roll.charged;
  if (adventurer.grit === 0) dropOut(adventurer, table);
}

/** Changes the dice for 1 Grit. A Disaster isn't final until then, so its Grit can pay. */
function buy(roll: FateRoll, table: Table, change: () => void): void {
  const adventurer = ownActor<Adventurer>(table, "adventurer", roll.sides[0]);
  need(adventurer.turn === roll.actorTurn, "Refusal.MovedOn", { name: adventurer.name });
  adventurer.grit += roll.charged;
  need(adventurer.grit !== 1 || !isFighting(adventurer, table), "Dice.Refusal.LastGrit");
  change();
  spendGrit(adventurer);
  chargeDisaster(roll, adventurer, table);
  roll.turn++;
}

const command = commandsFor<FateRoll>();

export const fateRollCommands = {
  reroll: command({
    fields: () => ({ die: side }),
    play({ state: roll, table }, { die }) {
      buy(roll, table, () => reroll(roll, 0, die, table));
    },
  }),
  explode: command({
    fields: () => ({}),
    play({ state: roll, table }) {
      buy(roll, table, () => explode(roll, roll.sides[0], table));
    },
  }),
};
