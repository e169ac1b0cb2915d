import * as v from "valibot";
import { commandsFor, flag, indexes, MOST, words } from "../../shared/rules/command";
import { named, need, note, type Copy, type Table } from "../../shared/rules/table";
import { chargeDisaster } from "./fate-roll";
import { DICE, MAX_GRIT, type Adventurer, type FateRoll, type Side, type Struggle } from "./state";
import { isFighting } from "./struggle";
import { cast, explosionAt, needGrit, newSide, spendGrit, throwOf } from "./throws";

/** A `<select>` sends its number as text. */
const die = v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.picklist(DICE));

function needPeace(adventurer: Copy<Adventurer>, table: Table): void {
  need(!isFighting(adventurer, table), "Dice.Refusal.Fighting", { name: adventurer.name });
}

function begin(adventurer: Copy<Adventurer>, foe: Side, isQuick: boolean, table: Table): void {
  needGrit(adventurer);
  needPeace(adventurer, table);
  const struggle: Struggle = {
    turn: 0,
    explosion: explosionAt(table),
    isQuick,
    rounds: [],
    isOver: false,
    out: [],
    sides: [newSide(named(adventurer)), foe],
  };
  table.post("struggle", adventurer, struggle);
}

function spendAdvance(adventurer: Adventurer): void {
  need(adventurer.advances > 0, "Dice.Refusal.NoAdvance");
  adventurer.advances--;
}

const command = commandsFor<Adventurer>();

export const adventurerCommands = {
  roll: command({
    fields: () => ({ sparks: indexes(2), fate: die }),
    play({ state: adventurer, table }, { sparks, fate }) {
      needGrit(adventurer);
      const roll: FateRoll = {
        turn: 0,
        explosion: explosionAt(table),
        actorTurn: adventurer.turn,
        charged: 0,
        sides: [
          newSide(named(adventurer), throwOf(adventurer, sparks)),
          newSide({ actor: "", name: "" }, { die: fate }),
        ],
      };
      for (const side of roll.sides) cast(roll, side, table);
      chargeDisaster(roll, adventurer, table);
      table.post("fateRoll", adventurer, roll);
    },
  }),

  face: command({
    fields: (is) => ({ threat: words(is), die, grit: is.between(1, MOST), quick: flag(is) }),
    play({ state: adventurer, table }, given) {
      need(given.threat, "Refusal.SayWhat");
      const { threat: name, die: faces, grit } = given;
      begin(adventurer, newSide({ actor: "", name }, { die: faces, grit }), given.quick, table);
    },
  }),

  challenge: command({
    fields: (is) => ({ rival: words(is), quick: flag(is) }),
    play({ state: adventurer, table }, given) {
      const rival = table.find<Adventurer>("adventurer", given.rival);
      need(rival && rival !== adventurer, "Dice.Refusal.NoRival");
      begin(adventurer, newSide(named(rival)), given.quick, table);
      // After `begin`, so that the challenger's own reason is the one that is given.
      needGrit(rival);
      needPeace(rival, table);
    },
  }),

  detail: command({
    fields: (is) => ({ detail: words(is) }),
    play({ state: adventurer, table }, { detail }) {
      spendGrit(adventurer);
      need(adventurer.grit > 0 || !isFighting(adventurer, table), "Dice.Refusal.LastGrit");
      need(detail, "Refusal.SayWhat");
      note(table, adventurer, "Dice.Note.Detail", { words: detail, count: adventurer.grit });
    },
  }),

  holdOn: command({
    fields: () => ({}),
    play({ state: adventurer, table }) {
      spendGrit(adventurer);
      need(adventurer.grit > 0, "Dice.Refusal.LastGrit");
      note(table, adventurer, "Dice.Note.HoldOn", { count: adventurer.grit });
    },
  }),

  rest: command({
    fields: () => ({}),
    play({ state: adventurer, table }) {
      needPeace(adventurer, table);
      need(adventurer.grit < MAX_GRIT, "Dice.Refusal.Rested");
      note(table, adventurer, "Dice.Note.Rest", { count: ++adventurer.grit });
    },
  }),

  endAdventure: command({
    fields: () => ({}),
    play({ state: adventurer, table }) {
      needPeace(adventurer, table);
      adventurer.grit = MAX_GRIT;
      adventurer.advances++;
      note(table, adventurer, "Dice.Note.Adventure", { count: MAX_GRIT });
    },
  }),

  raise: command({
    fields: (is) => ({ spark: is.count }),
    play({ state: adventurer, table }, given) {
      const spark = adventurer.sparks[given.spark];
      need(spark, "Dice.Refusal.NoSpark");
      const next = DICE.find((faces) => faces > spark.die);
      need(next, "Dice.Refusal.Highest");
      spendAdvance(adventurer);
      spark.die = next;
      note(table, adventurer, "Dice.Note.Raised", { other: spark.name, count: next });
    },
  }),

  learn: command({
    fields: (is) => ({ spark: words(is) }),
    play({ state: adventurer, table }, { spark }) {
      spendAdvance(adventurer);
      need(spark, "Refusal.SayWhat");
      adventurer.sparks.push({ name: spark, die: DICE[0] });
      note(table, adventurer, "Dice.Note.Learnt", { other: spark });
    },
  }),
};
