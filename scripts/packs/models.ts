// Runs the system's own data models under Node, on the preview host's fields.
import { modelling } from "../../preview/client/data/index";
import { ValidationError } from "../../preview/client/data/fields";
import type { TypeDataModel } from "../../preview/client/data/model";
import { isData, type Data } from "../../preview/shared/objects";
import type { Report } from "./problems";

/** The data model of each sub-type. */
export type Models = Record<"Actor" | "Item", Record<string, typeof TypeDataModel>>;

export async function loadModels(): Promise<Models> {
  Object.assign(globalThis, { foundry: modelling });
  // A computed path keeps the compiler out of src/, which needs Foundry's types.
  const address = new URL("../../src/data/models.ts", import.meta.url).href;
  return ((await import(address)) as { MODELS: Models }).MODELS;
}

/** Reports what a document's model would reject, and what it would quietly drop or change. */
export function checkModel(models: Models["Item"], type: string, system: Data, report: Report): void {
  const Model = Object.hasOwn(models, type) ? models[type] : undefined;
  if (!Model) {
    report("type", `"${type}" is not one of ${Object.keys(models).join(", ")}`);
    return;
  }
  try {
    compare(system, new Model(system).toObject(), "system", report);
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const [field = "", ...problem] = error.message.split(": ");
    report(field, problem.join(": "));
  }
}

/** A model may fill in what is missing, but must keep all that was given. */
function compare(given: unknown, kept: unknown, field: string, report: Report): void {
  if ((isData(given) && isData(kept)) || (Array.isArray(given) && Array.isArray(kept))) {
    for (const [key, value] of Object.entries(given)) {
      compare(value, (kept as Data)[key], `${field}.${key}`, report);
    }
  } else if (kept === undefined) {
    report(field, "is not a field of the data model");
  } else if (given !== kept) {
    report(field, `the data model would change ${JSON.stringify(given)} to ${JSON.stringify(kept)}`);
  }
}
