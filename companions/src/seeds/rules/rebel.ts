import * as v from "valibot";
import { count, flag, movesOf, words } from "../../shared/rules/move";
import { named, need, note, type Seat, type Table } from "../../shared/rules/table";
import { FATE_COST } from "./action";
import { crossroadsMoves } from "./crossroads";
import { heal, magicMoves, spendPoints, yieldOf } from "./magic";
import { needInStory, needReady, spendFate, survivors } from "./standing";
import {
  KINDS,
  type Action,
  type Archetype,
  type FateSpend,
  type Kind,
  type Magic,
  type Rebel,
} from "./state";

/** The kinds of die that an Archetype's memory may add. */
export function memoryKinds(archetype: Archetype, isMagic: boolean): readonly Kind[] {
  if (archetype === "visionary") return KINDS;
  if (archetype === "edge") return ["blight"];
  return archetype === "nourisher" && !isMagic ? [] : ["bloom"];
}

const rollDice = (table: Table, dice: number): number[] => Array.from({ length: dice }, () => table.roll(6));

function postFate(
  table: Table,
  rebel: Seat<Rebel>,
  spent: Pick<FateSpend, "spend" | "words" | "cost">,
): void {
  spendFate(rebel, spent.cost);
  table.post("fate", rebel, { ...named(rebel), ...spent, turn: 0, vetoed: false } satisfies FateSpend);
}

const move = movesOf<Rebel>();
const kind = v.picklist(KINDS);

export const rebelMoves = {
  ...magicMoves,
  ...crossroadsMoves,

  act: move({ pool: kind, memory: words }, (rebel, { pool, memory }, table) => {
    needReady(rebel);
    need(!memory || memoryKinds(rebel.archetype, false).includes(pool), "Seeds.Refusal.NoMemory");
    const action: Action = {
      ...named(rebel),
      turn: 0,
      number: ++rebel.rolled,
      memory,
      pool,
      doubted: false,
      bought: [],
      vetoed: [],
      setback: "none",
      dice: rollDice(table, rebel[pool] + (memory ? 1 : 0)),
    };
    table.post("action", rebel, action);
  }),

  /** `adds` is the kind of the memory's die, which only a Visionary has to name. */
  magic: move({ memory: words, adds: v.optional(kind) }, (rebel, { memory, adds }, table) => {
    needReady(rebel);
    const allowed = memoryKinds(rebel.archetype, true);
    need(!adds || allowed.includes(adds), "Seeds.Refusal.NoMemory");
    const added = memory && (adds ?? allowed[0]);
    const roll = (each: Kind): number[] => rollDice(table, rebel[each] + Number(each === added));
    const magic: Magic = {
      ...named(rebel),
      turn: 0,
      number: ++rebel.rolled,
      memory,
      bloom: roll("bloom"),
      blight: roll("blight"),
    };
    const gained = yieldOf(magic);
    rebel.points[gained.kind] += gained.points;
    rebel.zeroed = gained.points === 0;
    table.post("magic", rebel, magic);
  }),

  useEffect: move({ index: count }, (rebel, { index }, table) => {
    const effect = rebel.effects[index];
    need(effect?.text, "Seeds.Refusal.NoEffect");
    needInStory(rebel);
    const { text, cost, paidIn } = effect;
    if (paidIn === "fate") return postFate(table, rebel, { spend: "effect", words: text, cost });
    spendPoints(rebel, paidIn, cost);
    note(table, rebel, "Seeds.Note.Effect", { words: text });
  }),

  spendFate: move({ spend: v.picklist(["event", "detail"]), words }, (rebel, command, table) => {
    needInStory(rebel);
    need(command.words, "Refusal.SayWhat");
    postFate(table, rebel, { spend: command.spend, words: command.words, cost: FATE_COST });
  }),

  gainFate: move({ defending: flag }, (rebel, { defending }, table) => {
    needInStory(rebel);
    note(table, rebel, defending ? "Seeds.Note.Defends" : "Seeds.Note.Earns", { count: ++rebel.fate });
  }),

  rest: move({ cared: flag }, (rebel, { cared }, table) => {
    needReady(rebel);
    note(table, rebel, "Seeds.Note.Rests", { count: heal(rebel, cared ? 2 : 1) });
  }),

  /** The GM ends it for every rebel. */
  endScene: move({}, (rebel, _command, table) => {
    for (const each of table.isGM ? survivors(table) : [rebel]) each.points = { bloom: 0, blight: 0 };
    note(table, rebel, table.isGM ? "Seeds.Note.SceneEnds" : "Seeds.Note.LeavesScene");
  }),
};
