import type { Ledger } from "../data/stored";
import type { Decision, Effect } from "./desk";
import { applyEffect } from "./effects";
import { NoLongerReferee } from "./election";
import { addUnpaid, dropPaid } from "./unpaid";
import type { Changes, Stored, UnpaidCharge, World } from "./world";

/** What is left to do, as it is stored in `pending`. */
interface Pending {
  request: string;
  result: string;
  /** The ledger's entries for the held moves that are settled together with it. */
  earlier?: string[];
  effects: Effect[];
  finish: Changes;
}

export interface SettlementPorts {
  world: World;
  /** Reports an unexpected error, as opposed to a refusal. */
  report: (error: unknown) => void;
}

/** More than a full table can send while one client is still retrying. */
const REMEMBERED = 64;

/** The result of a request that the document has already taken, or undefined. */
export function resultIn(document: Stored | undefined, request: string): string | undefined {
  // A document that a request opened has that request's id.
  if (document?._id === request) return request;
  const { requests = [] } = (document?.system ?? {}) as Partial<Ledger>;
  return requests.find((entry) => entry.startsWith(request))?.slice(request.length);
}

/** The document's requests with some more. An entry is the request's id, then its result. */
function withRequests(ledger: Ledger, entries: string[]): string[] {
  return [...ledger.requests, ...entries].slice(-REMEMBERED);
}

/** How often an effect is tried before the settlement goes on without it. */
const TRIES = 3;

/**
 * Writes a decision. Without effects that is one write. With them, the first write stores what is
 * due, so that any referee can finish it, and the last one marks the request as applied.
 */
export async function storeDecision(
  ports: SettlementPorts,
  target: Stored<Ledger>,
  request: string,
  decision: Decision,
  earlier?: string[],
): Promise<void> {
  const { world } = ports;
  const { update, effects = [], finish = {}, result = "" } = decision;
  if (effects.length === 0) {
    const requests = withRequests(target.system, [...(earlier ?? []), request + result]);
    await world.update(target.uuid, { ...update, ...finish, "system.requests": requests });
    return;
  }
  const pending: Pending = { request, result, earlier, effects, finish };
  await world.update(target.uuid, { ...update, "system.pending": JSON.stringify(pending) });
  await settle(ports, target.uuid, pending);
}

/** Finishes whatever was left half done. One that can't be finished holds up only its own document. */
export async function recover(ports: SettlementPorts): Promise<void> {
  const { world, report } = ports;
  const goOn = (error: unknown): void => {
    if (error instanceof NoLongerReferee) throw error;
    report(error);
  };
  for (const uuid of world.unsettled()) {
    const pending = pendingIn(world.get(uuid));
    await (pending ? settle(ports, uuid, pending) : world.update(uuid, { "system.pending": "" })).catch(goOn);
  }
  await dropPaid(world).catch(goOn);
}

/** The settlement that is under way in a document, if there is one that can be read. */
export function pendingIn(document: Stored | undefined): Pending | undefined {
  const { pending: json } = (document?.system ?? {}) as Partial<Ledger>;
  try {
    const pending = json ? (JSON.parse(json) as Pending) : undefined;
    return Array.isArray(pending?.effects) ? pending : undefined;
  } catch {
    return undefined;
  }
}

async function applyWithRetries(world: World, effect: Effect, receipt: string, tries = TRIES): Promise<void> {
  try {
    await applyEffect(world, effect, receipt);
  } catch (error) {
    if (tries === 1 || error instanceof NoLongerReferee) throw error;
    await applyWithRetries(world, effect, receipt, tries - 1);
  }
}

/** Applies the effects of one lane in order, and resolves with the charges that could not be stored. */
async function applyLane(ports: SettlementPorts, pending: Pending, lane?: string): Promise<UnpaidCharge[]> {
  const unpaid: UnpaidCharge[] = [];
  for (const [index, effect] of pending.effects.entries()) {
    if (effect.lane !== lane) continue;
    const receipt = `${pending.request}-${index}`;
    await applyWithRetries(ports.world, effect, receipt).catch((error: unknown) => {
      if (error instanceof NoLongerReferee) throw error;
      if (effect.kind === "charge") unpaid.push({ receipt, charge: effect });
      else ports.report(error);
    });
  }
  return unpaid;
}

async function settle(ports: SettlementPorts, uuid: string, pending: Pending): Promise<void> {
  const { world } = ports;
  const lanes = [...new Set(pending.effects.map(({ lane }) => lane))];
  const running = lanes.map((lane) => applyLane(ports, pending, lane));
  // Even when one lane stops, the others must be over before anything else is written.
  await Promise.allSettled(running);
  await addUnpaid(world, (await Promise.all(running)).flat());

  const ledger = world.get(uuid)?.system as Ledger | undefined;
  if (!ledger) return;
  const requests = withRequests(ledger, [...(pending.earlier ?? []), pending.request + pending.result]);
  await world.update(uuid, { ...pending.finish, "system.pending": "", "system.requests": requests });
}

/** Whether a request has been applied to a document, or is half done there and so will be finished. */
export function hasBegun(document: Stored | undefined, request: string): boolean {
  const pending = pendingIn(document);
  const begun = pending ? [pending.request, ...(pending.earlier ?? [])] : [];
  return begun.some((entry) => entry.startsWith(request)) || resultIn(document, request) !== undefined;
}
