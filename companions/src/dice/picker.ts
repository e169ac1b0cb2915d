import { toggled } from "../shared/actions";
import type { Picker, Screen } from "../shared/screen";
import { kit, t } from "../shared/spark";
import type { Adventurer } from "./rules/state";
import { throwOf, type Throw } from "./rules/throws";

/** One that has no name yet goes by its place. */
export function sparkName(name: string, index: number): string {
  return name || t("Dice.Unnamed", { number: index + 1 });
}

/** An adventurer's Sparks as buttons, on the sheet or a card. A third pick takes the place of the first. */
export function sparkPicker(screen: Screen<Adventurer>): {
  picked: number[];
  thrown: Throw;
  sparks: (Picker & { name: string; die: number })[];
} {
  const { state: adventurer } = screen;
  // A pick is a row's id, so that it stays on its Spark when another is deleted.
  const rows = kit.rowsOf({ toObject: () => adventurer }, "sparks", adventurer.sparks);
  const ids = rows.map(({ id }) => id);
  const pickedIds = screen.kept<string>("sparks").filter((id) => ids.includes(id));
  const sparks = rows.map(({ id, entry: { name, die } }, index) => ({
    ...screen.pick("sparks", toggled(pickedIds, id).slice(-2), pickedIds.includes(id)),
    name: sparkName(name, index),
    die,
  }));
  const picked = pickedIds.map((id) => ids.indexOf(id));
  return { picked, thrown: throwOf(adventurer, picked), sparks };
}
