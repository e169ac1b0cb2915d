import type { Ledger } from "../data/stored";
import { Refusal } from "../rules/refusal";
import { withDeadline, type After } from "../util/deadline";
import { placedWith } from "./campaign";
import type { Context, Decision, Desk, Sender } from "./desk";
import { storeDecision, resultIn, type SettlementPorts } from "./settlement";
import { TIMING, UNPAID_DESK, type Request } from "./protocol";
import { boundedJson } from "./read";
import { resolveUnpaid } from "./unpaid";
import { withDice, type RolledDie } from "./with-dice";
import { uuidOf, type Stored } from "./world";
import { isEmpty } from "./changes";

/** What applying a request needs from its host. */
export interface ApplyPorts extends SettlementPorts {
  desk: (name: string) => Promise<Desk | undefined>;
  rollDie: (die: number) => Promise<RolledDie>;
  after: After;
  newId: () => string;
  t: Context["t"];
}

export interface Applied {
  result: string;
  wrote?: string;
  /** What was written to an existing document, and beyond it. */
  decision?: Decision;
}

/** A desk only reads, so it is safe to give up on one that never answers. */
function inTime<T>({ after }: ApplyPorts, work: Promise<T>): Promise<T> {
  return withDeadline(work, TIMING.decision, () => new Refusal("Referee.Refusal.Failed"), after);
}

export async function requireDesk(ports: ApplyPorts, name: string): Promise<Desk> {
  const desk = await inTime(ports, ports.desk(name));
  if (!desk) throw new Refusal("Referee.Refusal.NoDesk");
  return desk;
}

/** Takes one request to its desk, and writes what the desk decides. */
export async function apply(ports: ApplyPorts, request: Request, sender: Sender): Promise<Applied> {
  const { world, rollDie, newId, t } = ports;
  boundedJson(request.command);
  if (request.desk === UNPAID_DESK) {
    await resolveUnpaid(world, request.command, sender);
    return { result: "" };
  }
  const desk = await requireDesk(ports, request.desk);
  const ask = <T>(rule: (context: Context) => T | Promise<T>): Promise<T> =>
    inTime(
      ports,
      withDice(rollDie, (dice) => rule({ sender, world, newId, t, ...dice })),
    );

  if (request.target === null) {
    const opening = await ask((context) => desk.open?.(request.command, context));
    if (!opening) throw new Refusal("Referee.Refusal.Gone");
    if ("existing" in opening) return { result: opening.existing };
    const { documentName, data } = opening;
    const wrote = uuidOf(documentName, request.id);
    if (!world.get(wrote)) await world.create(documentName, { ...data, _id: request.id });
    return { result: request.id, wrote };
  }

  const target = world.get(request.target) as Stored<Ledger> | undefined;
  if (target?.type !== desk.serves) throw new Refusal("Referee.Refusal.Gone");
  const earlier = resultIn(target, request.id);
  if (earlier !== undefined) return { result: earlier, wrote: target.uuid };
  if (target.system.pending) throw new Refusal("Referee.Refusal.Unsettled");

  const command = desk.read(request.command);
  const decision = await ask((context) => desk.decide(structuredClone(target), command, context));
  const { update, effects, finish, result = "" } = decision;
  if (isEmpty(update) && isEmpty(finish) && !effects?.length) return { result };
  const placed = target.type === "setting" ? effects?.map((each) => placedWith(target.uuid, each)) : effects;
  const written = { ...decision, effects: placed };
  await storeDecision(ports, target, request.id, written);
  return { result, wrote: target.uuid, decision: written };
}
