import type { Ledger } from "../data/stored";
import type { Decision, Effect } from "./desk";
import { applyEffect } from "./effects";
import { withRequest } from "./ledger";
import type { Changes, Stored, World } from "./world";

/** What is left to do, as it is stored in `pending`. */
interface Pending {
  request: string;
  result: string;
  effects: Effect[];
  finish: Changes;
}

/**
 * Writes a decision. Without effects that is one write. With them, the first write stores what is
 * due, so that any referee can finish it, and the last one marks the request as applied.
 */
export async function record(
  world: World,
  target: Stored<Ledger>,
  request: string,
  decision: Decision,
): Promise<void> {
  const { update, effects = [], finish = {}, result = "" } = decision;
  if (effects.length === 0) {
    const requests = withRequest(target.system, request, result);
    await world.update(target.uuid, { ...update, ...finish, "system.requests": requests });
    return;
  }
  const pending: Pending = { request, result, effects, finish };
  await world.update(target.uuid, { ...update, "system.pending": JSON.stringify(pending) });
  await settle(world, target.uuid, pending);
}

/** Finishes whatever was left half done. `report` hears of an effect that can't be applied. */
export async function recover(world: World, report: (error: unknown) => void): Promise<void> {
  for (const uuid of world.unsettled()) {
    const pending = readPending((world.get(uuid)?.system as Ledger).pending);
    if (pending) await settle(world, uuid, pending, report);
    else await world.update(uuid, { "system.pending": "" });
  }
}

function readPending(json: string): Pending | undefined {
  try {
    const pending = JSON.parse(json) as Pending;
    return Array.isArray(pending.effects) ? pending : undefined;
  } catch {
    return undefined;
  }
}

async function settle(
  world: World,
  uuid: string,
  pending: Pending,
  report?: (error: unknown) => void,
): Promise<void> {
  for (const [index, effect] of pending.effects.entries()) {
    const attempt = (): Promise<void> => applyEffect(world, effect, `${pending.request}-${index}`);
    // In a recovery, a page or a message that keeps failing must not hold up the table. A charge does.
    if (!report || effect.kind === "charge") await attempt();
    else await attempt().catch(attempt).catch(attempt).catch(report);
  }
  const ledger = world.get(uuid)?.system as Ledger | undefined;
  if (!ledger) return;
  const requests = withRequest(ledger, pending.request, pending.result);
  await world.update(uuid, { ...pending.finish, "system.pending": "", "system.requests": requests });
}
