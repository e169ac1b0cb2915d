import type { Place } from "../rules/place";
import { group, list, text, type GroupField, type ListField, type TextField } from "./fields";

/** The places on a worksheet, or on the Table. */
export function placesField(): ListField<GroupField<Record<keyof Place, TextField>>> {
  return list(
    group({ id: text(), name: text(), line: text(), picture: text(), scene: text(), playlist: text() }),
  );
}
