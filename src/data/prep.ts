import { flag, group, list, text, type GroupField } from "./fields";
import { tableTieFields } from "./table";

const schema = () => ({
  notes: text(),
  agendas: list(group({ faction: text(), text: text() })),
  cards: list(group({ id: text(), platform: text(), tilt: text(), question: text(), isUsed: flag() })),
  ties: list(group({ ...tableTieFields(), isSecret: flag(true) })),
});

/** The Setting's `system.prep`. `Prep` says what each part means. */
export function prepField(): GroupField<ReturnType<typeof schema>> {
  return group(schema());
}
