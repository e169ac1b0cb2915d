import { ATTRIBUTES, perAttribute, SCOPES } from "../rules/person";
import {
  choice,
  choiceOrBlank,
  count,
  flag,
  formatField,
  group,
  ledgerFields,
  list,
  named,
  optionalCount,
  text,
} from "./fields";
import { SparkModel } from "./model";
import { PHASES } from "../rules/conflict/state";

const roll = () => ({
  ...formatField(),
  attribute: choice(ATTRIBUTES),
  die: count(4),
  talents: list(group({ name: text(), scope: choice(SCOPES) })),
  sparkBonus: count(),
});

/** A plain roll from a sheet. Its result is in the message's `rolls` alone, which Foundry knows to hide. */
export class RollModel extends SparkModel<ReturnType<typeof roll>, ChatMessage.Implementation> {
  static override defineSchema = roll;
}

const notice = () => ({ ...formatField(), notice: text() });

/** Something that the Table tells the chat: a `Notice`, as JSON, which each user reads in their own language. */
export class NoticeModel extends SparkModel<ReturnType<typeof notice>, ChatMessage.Implementation> {
  static override defineSchema = notice;
}

const side = () =>
  named({
    declarations: list(group({ round: count(1), text: text() })),
    attribute: choice(ATTRIBUTES),
    talents: list(group({ id: text(), name: text(), scope: choice(SCOPES) })),
    npc: text(),
    npcName: text(),
    strengths: list(text()),
    weakness: text(),
    supporters: list(named({})),
    correction: group({ steps: count(0, {}), bonus: count(0, {}) }),
    level: count(),
    sparkBonus: count(),
    face: optionalCount(),
    typed: flag(),
    boosts: group({ influence: count(), harm: count() }),
    passed: flag(),
  });

const conflict = () => ({
  ...formatField(),
  ...ledgerFields(),
  setting: text(),
  closings: count(),
  recorded: flag(),
  phase: choice(PHASES),
  round: count(1, { min: 1 }),
  turn: count(1),
  sides: list(side()),
  outside: list(named({})),
  bids: list(group({ actor: text(), with: choice(["influence", ...ATTRIBUTES] as const) })),
  standing: list(
    group({ actor: text(), influence: count(), pay: choiceOrBlank(["influence", ...ATTRIBUTES] as const) }),
  ),
  beforeTie: list(side()),
  beaten: list(named({ declarations: list(text()) })),
  reworded: list(group({ actor: text(), index: count() })),
  ties: list(count(0, {})),
  price: count(1),
  winner: text(),
  costs: list(named({ influence: count(), harm: group(perAttribute(() => count())) })),
  takenOut: list(named({ byHarm: flag() })),
  retired: list(named({})),
  undone: flag(),
});

/** A Conflict card. `ConflictData` says what each part means. */
export class ConflictModel extends SparkModel<ReturnType<typeof conflict>, ChatMessage.Implementation> {
  static override defineSchema = conflict;
}
