import type { FieldKinds } from "../../../../src/rules/command";
import { commandsFor, flag, words } from "../../shared/rules/command";
import { endsSceneForAll, named, need, NOBODY, note, type Copy, type Table } from "../../shared/rules/table";
import { FATE_COST } from "./action";
import { effectsOf, memoryKinds } from "./archetypes";
import { crossroadsCommands } from "./crossroads";
import { heal, magicCommands, spendPoints, yieldOf } from "./magic";
import { needFree, needInStory, needReady, spendFate, survivors } from "./standing";
import { KINDS, type Action, type FateSpend, type Kind, type Magic, type Rebel } from "./state";

interface Memory {
  recalls: boolean;
  memory: string;
  adds?: Kind | undefined;
}

/** The kind of die that a memory adds, whether it was told aloud or written down. */
function memoryDie({ archetype }: Rebel, { recalls, memory, adds }: Memory, isMagic: boolean): Kind | "none" {
  if (!recalls && !memory) return "none";
  const allowed = memoryKinds(archetype, isMagic);
  const added = adds ?? allowed[0];
  need(added && allowed.includes(added), "Seeds.Refusal.NoMemory");
  return added;
}

const rollDice = (table: Table, dice: number): number[] => Array.from({ length: dice }, () => table.roll(6));

function postFate(
  table: Table,
  rebel: Copy<Rebel>,
  spent: Pick<FateSpend, "spend" | "words" | "cost">,
): void {
  spendFate(rebel, spent.cost);
  table.post("fate", rebel, { ...named(rebel), ...spent, turn: 0, vetoed: false } satisfies FateSpend);
}

const command = commandsFor<Rebel>();
/** `adds` is the kind of its die, which only a Visionary has to name. */
const memoryFields = (is: FieldKinds) => ({
  recalls: flag(is),
  memory: words(is),
  adds: is.optional(is.oneOf(KINDS)),
});

export const rebelCommands = {
  ...magicCommands,
  ...crossroadsCommands,

  act: command({
    fields: (is) => ({ pool: is.oneOf(KINDS), ...memoryFields(is) }),
    play({ state: rebel, table }, given) {
      needReady(rebel, table);
      const { pool, memory } = given;
      const added = memoryDie(rebel, given, false);
      const action: Action = {
        ...named(rebel),
        turn: 0,
        number: ++rebel.rolled,
        memory,
        added,
        pool,
        doubted: false,
        bought: [],
        vetoed: [],
        setback: "none",
        dice: rollDice(table, rebel[pool] + (added === "none" ? 0 : 1)),
      };
      table.post("action", rebel, action);
    },
  }),

  magic: command({
    fields: memoryFields,
    play({ state: rebel, table }, given) {
      needReady(rebel, table);
      const added = memoryDie(rebel, given, true);
      const roll = (each: Kind): number[] => rollDice(table, rebel[each] + Number(each === added));
      const magic: Magic = {
        ...named(rebel),
        turn: 0,
        number: ++rebel.rolled,
        memory: given.memory,
        added,
        bloom: roll("bloom"),
        blight: roll("blight"),
      };
      const gained = yieldOf(magic);
      rebel.points[gained.kind] += gained.points;
      rebel.zeroed = gained.points === 0;
      table.post("magic", rebel, magic);
    },
  }),

  /** `words` are those on the sender's screen, for an effect that has none stored. */
  useEffect: command({
    fields: (is) => ({ index: is.count, kind: is.optional(is.oneOf(KINDS)), words: words(is) }),
    play({ state: rebel, table }, given) {
      const effect = effectsOf(rebel)[given.index];
      need(effect && (effect.text || effect.number), "Seeds.Refusal.NoEffect");
      needFree(rebel);
      const { cost, paidIn } = effect;
      const text = effect.text || given.words;
      if (paidIn === "fate") {
        postFate(table, rebel, { spend: "effect", words: text, cost });
        return;
      }
      spendPoints(rebel, paidIn === "either" ? (given.kind ?? "bloom") : paidIn, cost);
      note(table, rebel, "Seeds.Note.Effect", { words: text });
    },
  }),

  spendFate: command({
    fields: (is) => ({ spend: is.oneOf(["event", "detail"]), words: words(is) }),
    play({ state: rebel, table }, given) {
      needInStory(rebel);
      need(given.words, "Refusal.SayWhat");
      postFate(table, rebel, { spend: given.spend, words: given.words, cost: FATE_COST });
    },
  }),

  gainFate: command({
    fields: (is) => ({ defending: flag(is), way: words(is) }),
    play({ state: rebel, table }, { defending, way }) {
      needInStory(rebel);
      note(table, rebel, defending ? "Seeds.Note.Defends" : "Seeds.Note.Earns", {
        count: ++rebel.fate,
        words: way,
      });
    },
  }),

  rest: command({
    fields: (is) => ({ cared: flag(is) }),
    play({ state: rebel, table }, { cared }) {
      needReady(rebel, table);
      note(table, rebel, "Seeds.Note.Rests", { count: heal(rebel, cared ? 2 : 1) });
    },
  }),

  endScene: command({
    fields: () => ({}),
    play({ state: rebel, table }) {
      const isForAll = endsSceneForAll(table, "rebel", rebel);
      for (const each of isForAll ? survivors(table) : [rebel]) each.points = { bloom: 0, blight: 0 };
      note(table, isForAll ? NOBODY : rebel, isForAll ? "Seeds.Note.SceneEnds" : "Seeds.Note.LeavesScene");
    },
  }),

  /** Any player may ask for it, whatever has become of their rebel. The answers are spoken, and not kept. */
  closingTalk: command({
    fields: () => ({}),
    play({ table }) {
      note(table, NOBODY, "Seeds.Note.ClosingTalk");
    },
  }),
};
