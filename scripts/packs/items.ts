import { commonFields, type Stored } from "./documents";
import type { Library } from "./library";
import { checkModel } from "./models";
import { addedNote, prose } from "./prose";
import type { Source } from "./sources";

type System = Record<string, unknown>;

/** An Actor or an Item: a document with a data model. */
export interface Typed extends Stored {
  type: string;
  system: System;
}

/** The stored form of what Actors and Items share. */
export function typedDocument(library: Library, source: Source<"Actor" | "Item">): Typed {
  const { type, added } = source.data;
  const system = { ...source.data.system };
  for (const field of ["description", "notes"]) {
    if (field in system) system[field] = prose(library, source, `system.${field}`, system[field]);
  }
  for (const field of Array.isArray(added) ? added : []) {
    if (!(field in system)) source.report("added", `"${field}" is not a field of system`);
  }
  checkModel(library.models[source.type], type, system, source.report);
  // A PC has no description.
  const noted = type === "pc" ? "notes" : "description";
  if (added) system[noted] = ((system[noted] as string | undefined) ?? "") + addedNote(added);
  return { ...commonFields(library, source), type, system };
}

export function itemDocument(library: Library, source: Source<"Item">): Typed {
  const item = typedDocument(library, source);
  if (item.type === "faction") {
    checkBelief(library, source);
    Object.assign(item.system, faceFields(library, source));
  }
  return item;
}

function checkBelief(library: Library, faction: Source<"Item">): void {
  const { belief } = faction.data.system;
  const beliefs: unknown[] | undefined = library.settingOf(faction)?.data.beliefs;
  if (beliefs && !beliefs.includes(belief)) {
    faction.report("system.belief", `${JSON.stringify(belief)} is not one of the Setting's Beliefs`);
  }
}

function faceFields(library: Library, faction: Source<"Item">): System {
  const path = faction.data.system.face;
  if (typeof path !== "string") return {};
  const face = library.findOfType(faction, "system.face", path, "face");
  return { face: face && library.uuid(face), faceName: face?.data.name };
}
