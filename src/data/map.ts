import { count, group, list, text, type GroupField } from "./fields";
import { tieFields } from "./table";

const schema = () => ({
  places: list(group({ id: text(), x: count(0, {}), y: count(0, {}) })),
  links: list(group(tieFields())),
});

/** The Setting's `system.map`. `MapState` says what each part means. */
export function mapField(): GroupField<ReturnType<typeof schema>> {
  return group(schema());
}
