import type { AnyMutableObject } from "fvtt-types/utils";
import type { Schema } from "./fields";
import { migrate } from "./migrations";
import { repair } from "./repair";
import { followRows, idsOf } from "./rows";

/** The base of every data model here. */
export abstract class SparkModel<
  S extends Schema,
  Parent extends foundry.abstract.Document.Any,
> extends foundry.abstract.TypeDataModel<S, Parent> {
  /** Its name in `system.json`, which the migrations go by. */
  static subtype = "";

  /** The key of the list whose ids are in `rowIds`, if it has one. */
  static rows = "";

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    // Foundry also passes updates through here. They carry no `format`, and a bad update should fail, not be repaired.
    if ("format" in source) {
      migrate(this.subtype, source);
      repair(this.schema.fields as Schema, source);
    }
    return super.migrateData(source);
  }

  /** A macro or the referee writes a list without its ids, which are then worked out. */
  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<foundry.abstract.TypeDataModel<S, Parent>["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const { getProperty, setProperty, randomID } = foundry.utils;
    const key = (this.constructor as typeof SparkModel).rows;
    const after = key && getProperty(changes, `system.${key}`);
    if (!Array.isArray(after) || getProperty(changes, "system.rowIds")) return undefined;
    const rows = getProperty(this, key) as unknown[];
    const ids = idsOf(rows, getProperty(this, "rowIds") as string[]);
    setProperty(changes, "system.rowIds", followRows({ rows, ids }, after, randomID));
    return undefined;
  }
}
