import { MAX_LEVEL } from "../rules/dice";
import { ATTRIBUTES, perAttribute, STARTING_BUDGET, type PerAttribute } from "../rules/person";
import { count, flag, formatField, group, html, ledgerFields, list, text } from "./fields";
import { SparkModel } from "./model";
import { prepField } from "./prep";
import { setupField } from "./setup";
import { tableField, tieFields } from "./table";

/** The fields that a PC and a Setting share, starting at the given levels. */
function person(levels: PerAttribute<number>) {
  const track = (level: number) =>
    group({ level: count(level, { min: 1, max: MAX_LEVEL }), harm: count(0, { min: 0, max: MAX_LEVEL }) });
  return {
    ...formatField(),
    attributes: group(perAttribute((key) => track(levels[key]))),
    influence: count(),
    takenOut: flag(),
    receipts: list(text()),
  };
}

const pc = () => ({
  ...person(perAttribute(() => 1)),
  concept: text(),
  pronouns: text(),
  rowIds: list(text()),
  history: list(group({ question: text(), answer: text(), about: text(), aboutName: text() })),
  prelude: text(),
  retired: flag(),
  lastScene: flag(),
  marked: flag(),
  replaces: text(),
  budget: group({ levels: count(STARTING_BUDGET.levels), talents: count(STARTING_BUDGET.talents) }),
  budgetFor: count(ATTRIBUTES.length),
  notes: html(),
});

export class PcModel extends SparkModel<ReturnType<typeof pc>, Actor.Implementation> {
  static override defineSchema = pc;
  static override rows = "history";
}

const majorNpc = () => ({
  ...formatField(),
  pronouns: text(),
  strengths: list(text()),
  rowIds: list(text()),
  description: html(),
  notes: html(),
});
const face = () => ({ ...majorNpc(), weakness: text() });

export class MajorNpcModel extends SparkModel<ReturnType<typeof majorNpc>, Actor.Implementation> {
  static override defineSchema = majorNpc;
  static override rows = "strengths";
}

export class FaceModel extends SparkModel<ReturnType<typeof face>, Actor.Implementation> {
  static override defineSchema = face;
  static override rows = "strengths";
}

const map = () => ({
  places: list(group({ id: text(), x: count(0, {}), y: count(0, {}) })),
  links: list(group(tieFields())),
});

const setting = () => ({
  ...person({ body: 3, heart: 4, mind: 3, spark: 2 }),
  ...ledgerFields(),
  genre: text(),
  description: html(),
  notes: html(),
  table: tableField(),
  setup: setupField(),
  map: group(map()),
  prep: prepField(),
});

/** The GM's own character, which also keeps the table. */
export class SettingModel extends SparkModel<ReturnType<typeof setting>, Actor.Implementation> {
  static override defineSchema = setting;
}
