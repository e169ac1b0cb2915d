import { html, ledgerFields, text, count, group, list } from "./fields";
import { SparkModel } from "./model";
import { personSchema } from "./person";
import { prepField } from "./prep";
import { setupField } from "./setup";
import { tableField, tieFields } from "./table";

const map = () => ({
  places: list(group({ id: text(), x: count(0, {}), y: count(0, {}) })),
  links: list(group(tieFields())),
});

const schema = () => ({
  ...personSchema({ body: 3, heart: 4, mind: 3, spark: 2 }),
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
export class SettingModel extends SparkModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;
}
