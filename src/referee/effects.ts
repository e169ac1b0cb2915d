import type { PersonData } from "../data/stored";
import { ATTRIBUTES, changed } from "../rules/person";
import type { Effect } from "./desk";
import { uuidOf, type Changes, type ChargeEffect, type World } from "./world";

/** A settlement is finished before the next one starts, so a few receipts are enough. */
export const RECEIPTS_KEPT = 16;

/** The UUID of the top-level document that an effect writes to. */
export function documentOf(effect: Effect): string {
  if (effect.kind === "create") return effect.parent ?? uuidOf(effect.documentName, effect.data._id);
  return (effect.kind === "charge" ? effect.actor : effect.uuid).split(".", 2).join(".");
}

/** Applies one effect, unless it has been applied already, or its document is gone. */
export async function applyEffect(world: World, effect: Effect, receipt: string): Promise<void> {
  const needed =
    effect.kind === "charge" ? effect.actor : effect.kind === "create" ? effect.parent : effect.uuid;
  const isGone = (): boolean => needed !== undefined && !world.get(needed);
  try {
    if (!isGone()) await write(world, effect, receipt);
  } catch (error) {
    // It may have been deleted while the write was on its way.
    if (!isGone()) throw error;
  }
}

async function write(world: World, effect: Effect, receipt: string): Promise<void> {
  switch (effect.kind) {
    case "charge":
      return charge(world, effect, receipt);
    case "update":
      return world.update(effect.uuid, effect.changes);
    case "delete":
      return world.delete(effect.uuid);
    case "create": {
      const { documentName, data, parent } = effect;
      if (!world.get(uuidOf(documentName, data._id, parent))) await world.create(documentName, data, parent);
    }
  }
}

/** Not checked by sub-type: a module may charge an actor of its own that has the same fields. */
const personAt = (world: World, actor: string): PersonData => world.get(actor)?.system as PersonData;

/** Whether the charge with this receipt has reached its actor. */
export function isCharged(world: World, actor: string, receipt: string): boolean {
  return personAt(world, actor).receipts.includes(receipt);
}

async function charge(world: World, effect: ChargeEffect, receipt: string): Promise<void> {
  if (isCharged(world, effect.actor, receipt)) return;
  const person = personAt(world, effect.actor);
  // A settlement that is stuck will be run again, and then needs its receipts however old they are.
  const kept = world.unsettled().length > 1 ? Infinity : RECEIPTS_KEPT;

  // Only the numbers that move are written, so that an edit on the sheet at that moment is kept.
  const { attributes, influence } = changed(person, effect);
  const changes: Changes = { "system.receipts": [...person.receipts, receipt].slice(-kept) };
  if (effect.influence) changes["system.influence"] = influence;
  for (const key of ATTRIBUTES) {
    if (effect.harm?.[key]) changes[`system.attributes.${key}.harm`] = attributes[key].harm;
    if (effect.levels?.[key]) changes[`system.attributes.${key}.level`] = attributes[key].level;
  }
  await world.update(effect.actor, { ...changes, ...effect.changes });
}
