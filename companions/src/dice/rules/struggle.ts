import { commandsFor, indexes, other, side, SIDES, type SideIndex } from "../../shared/rules/command";
import { actorOf, deletedSide, need, ownActor, type Copy, type Table } from "../../shared/rules/table";
import type { Adventurer, Struggle } from "./state";
import { cast, explode, needGrit, reroll, resultOf, score, spendGrit, throwOf, UNROLLED } from "./throws";

/** The Grit that each side loses, by side 0's outcome. */
const LOSSES = {
  critical: [0, 2],
  success: [0, 1],
  twist: [1, 1],
  failure: [1, 0],
  disaster: [2, 0],
} as const;

export const allRolled = ({ sides }: Struggle): boolean => sides.every(({ face }) => face > 0);

/** The conflict that an adventurer is in, if it hasn't ended. */
function conflictOf({ uuid }: Copy<Adventurer>, table: Table): Struggle | undefined {
  const isTheirs = ({ isOver, sides }: Struggle): boolean =>
    !isOver && sides.some(({ actor }) => actor === uuid);
  return table.cards("struggle", isTheirs)[0];
}

export const isFighting = (adventurer: Copy<Adventurer>, table: Table): boolean =>
  conflictOf(adventurer, table) !== undefined;

/** An adventurer who runs out of Grit on another roll is out of the scene, and so loses their conflict. */
export function dropOut(adventurer: Copy<Adventurer>, table: Table): void {
  const struggle = conflictOf(adventurer, table);
  if (!struggle) return;
  struggle.isOver = true;
  struggle.out = SIDES.filter((index) => struggle.sides[index].actor === adventurer.uuid);
}

function mover(struggle: Struggle, index: SideIndex, table: Table): Copy<Adventurer> {
  need(!struggle.isOver && struggle.sides[index].actor, "Refusal.NotNow");
  return ownActor(table, "adventurer", struggle.sides[index]);
}

/** Changes the dice for 1 Grit, which lets both sides think again. */
function buy(struggle: Struggle, index: SideIndex, table: Table, change: () => void): void {
  const adventurer = mover(struggle, index, table);
  need(allRolled(struggle), "Refusal.NotNow");
  need(adventurer.grit !== 1, "Dice.Refusal.LastGrit");
  change();
  spendGrit(adventurer);
  for (const each of struggle.sides) each.stands = false;
  struggle.turn++;
}

/** The Grit that the dice would cost each side. In a quick conflict only an adventurer's Disaster costs any. */
export function gritDue(struggle: Struggle): readonly [number, number] {
  const outcome = resultOf(struggle);
  if (!struggle.isQuick) return LOSSES[outcome];
  return [Number(outcome === "disaster"), Number(outcome === "critical" && struggle.sides[1].actor !== "")];
}

/** The side whose dice are lower. A Twist has none. */
export function behind(struggle: Struggle): SideIndex[] {
  return SIDES.filter((index) => score(struggle.sides[index]) < score(struggle.sides[other(index)]));
}

function endRound(struggle: Struggle, table: Table): void {
  const due = gritDue(struggle);
  const losses = SIDES.map((index) => {
    const each = struggle.sides[index];
    const holder = each.actor ? actorOf<Adventurer>(table, "adventurer", each) : each;
    const lost = Math.min(due[index], holder.grit);
    holder.grit -= lost;
    if (holder.grit === 0) struggle.out.push(index);
    return lost;
  });
  struggle.rounds.push({ losses });
  if (struggle.isQuick) struggle.out = behind(struggle);
  struggle.isOver = struggle.isQuick || struggle.out.length > 0;
  if (!struggle.isOver) for (const each of struggle.sides) Object.assign(each, UNROLLED);
  struggle.turn++;
}

const command = commandsFor<Struggle>();

export const struggleCommands = {
  roll: command({
    fields: () => ({ side, sparks: indexes(2) }),
    play({ state: struggle, table }, { side: index, sparks }) {
      const adventurer = mover(struggle, index, table);
      const own = struggle.sides[index];
      need(own.face === 0, "Dice.Refusal.Rolled");
      needGrit(adventurer);
      cast(struggle, Object.assign(own, throwOf(adventurer, sparks)), table);
      for (const threat of struggle.sides.filter(({ actor }) => !actor)) cast(struggle, threat, table);
    },
  }),

  reroll: command({
    fields: () => ({ side, die: side }),
    play({ state: struggle, table }, { side: index, die }) {
      buy(struggle, index, table, () => reroll(struggle, index, die, table));
    },
  }),

  explode: command({
    fields: () => ({ side }),
    play({ state: struggle, table }, { side: index }) {
      buy(struggle, index, table, () => explode(struggle, struggle.sides[index], table));
    },
  }),

  stand: command({
    fields: () => ({ side }),
    play({ state: struggle, table }, { side: index }) {
      mover(struggle, index, table);
      need(allRolled(struggle), "Refusal.NotNow");
      need(!struggle.sides[index].stands, "Refusal.Standing");
      struggle.sides[index].stands = true;
      if (struggle.sides.every(({ actor, stands }) => stands || !actor)) endRound(struggle, table);
    },
  }),

  giveUp: command({
    fields: () => ({ side }),
    play({ state: struggle, table }, { side: index }) {
      mover(struggle, index, table);
      need(!allRolled(struggle), "Dice.Refusal.FinishRound");
      Object.assign(struggle, { isOver: true, out: [index] });
    },
  }),

  /** Once a side has been deleted, anyone may. */
  callOff: command({
    fields: () => ({}),
    play({ state: struggle, table }) {
      need(table.isGM || deletedSide(table, "adventurer", struggle.sides), "Refusal.GmOnly");
      need(!struggle.isOver, "Refusal.NotNow");
      struggle.isOver = true;
    },
  }),
};
