/** A charge that can't be stored, say because a module vetoes it, waits here so that the table can play on. */
import * as v from "valibot";
import { Refusal } from "../rules/refusal";
import type { Sender } from "./desk";
import { applyEffect, isCharged } from "./effects";
import { FIELD_KINDS, reader } from "./read";
import type { UnpaidCharge, World } from "./world";

export async function addUnpaid(world: World, charges: UnpaidCharge[]): Promise<void> {
  const known = world.unpaid();
  const added = charges.filter(({ receipt }) => !known.some((each) => each.receipt === receipt));
  if (added.length > 0) await world.setUnpaid([...known, ...added]);
}

/** Drops those that were stored after all, by a referee that was cut off, and those of deleted actors. */
export async function dropPaid(world: World): Promise<void> {
  const known = world.unpaid();
  const due = known.filter(({ charge: { actor }, receipt }) => {
    return world.get(actor) && !isCharged(world, actor, receipt);
  });
  if (due.length < known.length) await world.setUnpaid(due);
}

const read = reader(v.object({ type: v.picklist(["retry", "skip"]), receipt: FIELD_KINDS.reference }));

/** The GM's decision on an unpaid charge: try it again, or skip it. Both are safe to repeat. */
export async function resolveUnpaid(world: World, input: unknown, sender: Sender): Promise<void> {
  const { type, receipt } = read(input);
  if (!sender.isGM) throw new Refusal("Table.Refusal.GMOnly");
  const unpaid = world.unpaid().find((each) => each.receipt === receipt);
  if (!unpaid) return;
  if (type === "retry") await applyEffect(world, unpaid.charge, receipt);
  await world.setUnpaid(world.unpaid().filter((each) => each.receipt !== receipt));
}
