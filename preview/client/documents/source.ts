/** Stored data is migrated, cleaned, then validated. */
import type { DocumentName, Source } from "../../shared/kinds";
import { ID, isData, type Data } from "../../shared/objects";
import { ValidationError } from "../data/fields";
import type { TypeDataModel } from "../data/model";
import { state, subtypesOf } from "../game/state";
import { SCHEMAS } from "./schemas";

export function modelFor(name: DocumentName, type: unknown): typeof TypeDataModel | undefined {
  return state.config[name].dataModels[String(type)];
}

/** Migrates `data.system` in place. It may be a whole one, or the part that an update names. */
export function migrate(name: DocumentName, data: Data, type = data.type): Data {
  const model = modelFor(name, type);
  if (model && isData(data.system)) data.system = model.migrateData(data.system);
  return data;
}

/** Returns the cleaned data, or throws if it is invalid. */
export function accept(name: DocumentName, data: Data): Source {
  const source = SCHEMAS[name].clean(data) as Source;
  SCHEMAS[name].check(source, "");
  if (source._id && !ID.test(source._id)) throw new ValidationError("_id", "must be 16 letters or digits");
  if (!source.system) return source;

  const types = [...subtypesOf(name), ...(name === "ChatMessage" ? ["base"] : [])];
  if (!types.includes(String(source.type))) {
    throw new ValidationError("type", `"${String(source.type)}" is not a type of ${name}`);
  }
  source.system = modelFor(name, source.type)?.accept(source.system as Data) ?? source.system;
  return source;
}
