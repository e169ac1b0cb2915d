import { commandsFor } from "../../shared/rules/command";
import { actorOf, need, ownActor, type Table } from "../../shared/rules/table";
import { spendFate } from "./standing";
import { PURCHASES, type Action, type FateSpend, type Rebel } from "./state";

export const FATE_COST = 1;
const HARM = 1;

export const isSuccess = (face: number): boolean => face >= 4;

export function tally({ dice, doubted }: Action): { successes: number; failures: number } {
  const rolled = dice.filter(isSuccess).length;
  return {
    successes: rolled - Number(doubted),
    failures: dice.length - rolled,
  };
}

export function succeeds(action: Action): boolean {
  const { successes, failures } = tally(action);
  return successes > failures || action.bought.includes("success");
}

/** The rebel, as long as this is their latest roll. */
function rollerOf(action: Action, table: Table): Rebel {
  const rebel = actorOf<Rebel>(table, "rebel", action);
  need(rebel.rolled === action.number && rebel.story === "playing", "Refusal.MovedOn", { name: action.name });
  return rebel;
}

const command = commandsFor<Action>();

export const actionCommands = {
  doubt: command({
    fields: () => ({}),
    play({ state: action, table }) {
      rollerOf(action, table);
      need(!action.doubted, "Seeds.Refusal.Doubted");
      need(succeeds(action), "Seeds.Refusal.Failed");
      need(!action.bought.includes("success"), "Seeds.Refusal.Bought");
      action.doubted = true;
      action.turn++;
    },
  }),

  buy: command({
    fields: (is) => ({ purchase: is.oneOf(PURCHASES) }),
    play({ state: action, table }, given) {
      ownActor(table, "rebel", action);
      need(
        !succeeds(action) && action.setback === "none" && !action.bought.includes("choice"),
        "Refusal.NotNow",
      );
      need(!action.vetoed.includes(given.purchase), "Seeds.Refusal.Vetoed");
      spendFate(rollerOf(action, table), FATE_COST);
      action.bought.push(given.purchase);
      action.turn++;
    },
  }),

  veto: command({
    fields: () => ({}),
    play({ state: action, table }) {
      const rebel = rollerOf(action, table);
      const vetoed = action.bought.pop();
      need(vetoed, "Refusal.NotNow");
      rebel.fate += FATE_COST;
      // The rebel may have picked before anyone could object. The pick goes back to the Director.
      if (action.setback === "harm")
        rebel.health.value = Math.min(rebel.health.value + HARM, rebel.health.max);
      action.setback = "none";
      action.vetoed.push(vetoed);
      action.turn++;
    },
  }),

  suffer: command({
    fields: (is) => ({ setback: is.oneOf(["harm", "entanglement", "loss"]) }),
    play({ state: action, table }, { setback }) {
      need(!succeeds(action) && action.setback === "none", "Refusal.NotNow");
      if (action.bought.includes("choice")) ownActor(table, "rebel", action);
      else need(table.isGM, "Seeds.Refusal.Director");
      if (setback === "harm") actorOf<Rebel>(table, "rebel", action).health.value -= HARM;
      action.setback = setback;
      action.turn++;
    },
  }),
};

export const fateCommands = {
  veto: commandsFor<FateSpend>()({
    fields: () => ({}),
    play({ state: spend, table }) {
      need(!spend.vetoed, "Seeds.Refusal.Vetoed");
      actorOf<Rebel>(table, "rebel", spend).fate += spend.cost;
      spend.vetoed = true;
    },
  }),
};
