import type { PersonData } from "../data/stored";
import { ATTRIBUTES, changed } from "../rules/person";
import type { Effect } from "./desk";
import { uuidOf, type Changes, type World } from "./world";

/** A settlement is finished before the next one starts, so a few receipts are enough. */
const RECEIPTS_KEPT = 16;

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

async function charge(world: World, effect: Effect & { kind: "charge" }, receipt: string): Promise<void> {
  const person = world.get(effect.actor)?.system as PersonData;
  if (person.receipts.includes(receipt)) return;

  // Only the numbers that move are written, so that an edit on the sheet at that moment is kept.
  const { attributes, influence } = changed(person, effect);
  const changes: Changes = { "system.receipts": [...person.receipts, receipt].slice(-RECEIPTS_KEPT) };
  if (effect.influence) changes["system.influence"] = influence;
  for (const key of ATTRIBUTES) {
    if (effect.harm?.[key]) changes[`system.attributes.${key}.harm`] = attributes[key].harm;
    if (effect.levels?.[key]) changes[`system.attributes.${key}.level`] = attributes[key].level;
  }
  await world.update(effect.actor, { ...changes, ...effect.changes });
}
