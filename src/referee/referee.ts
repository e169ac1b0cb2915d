import { LIMITS } from "../rules/limits";
import { isRefusal, Refusal } from "../rules/refusal";
import { apply, requireDesk, type Applied } from "./apply";
import { Backlog, type BacklogPorts, type HeldStore } from "./backlog";
import type { Sender } from "./desk";
import { Election, NoLongerReferee, type ElectionPorts } from "./election";
import { keepLatest } from "../util/values";
import {
  isAnswerRedundant,
  isFinal,
  TIMING,
  UNPAID_DESK,
  WATCHED,
  WITHDRAWAL_DESK,
  type Answer,
  type Broadcast,
  type Message,
  type Request,
} from "./protocol";
import { pendingIn, recover } from "./settlement";
import { uuidOf, type World } from "./world";

export interface RefereePorts extends BacklogPorts, ElectionPorts {
  broadcast: Broadcast;
  held: HeldStore;
  /** Stores the world in the present format, if need be. No command is taken meanwhile. */
  upgrade?: () => Promise<void>;
}

/** Drops a request whose sender may have given up. If not, their next copy brings it back. */
class SenderSilent extends Error {}

const ANSWERS_KEPT = 500;
/** After so many tries on its own, a held move that is stuck waits for the next command. */
const HELD_TRIES = 4;

/** The one writer of shared state. It runs in each GM tab, and acts in the elected one. */
export class Referee {
  readonly election: Election;
  readonly #fencedPorts: BacklogPorts;
  readonly #backlog: Backlog;
  /** The sender of each request in the queue, and its latest copy. */
  readonly #waiting = new Map<string, { user: string; latest: Request }>();
  readonly #answers = new Map<string, Answer>();
  #queue: Promise<void> = Promise.resolve();
  /** Whether a settlement may be half done. */
  #unsure = true;
  #lastError = "";

  constructor(private readonly ports: RefereePorts) {
    this.#fencedPorts = {
      ...ports,
      world: this.#fenced(ports.world),
      report: (error) => this.#report(error),
    };
    const { held } = ports;
    const fencedStore = { ...held, release: this.#fence(held.release), handBack: this.#fence(held.handBack) };
    this.#backlog = new Backlog(this.#fencedPorts, fencedStore);
    this.election = new Election(
      ports,
      (job) => this.#enqueue(job),
      () => {
        this.#unsure = true;
        return this.#catchUp();
      },
    );
  }

  hear(message: Message, sender: Sender): void {
    if (message.kind !== "request" && !sender.isGM) return;
    this.election.review();
    this.election.hear(message);
    if (message.kind === "answer" && "result" in message && message.wrote) this.#remember(message);
    if (message.kind !== "request") return;
    this.#rememberIfOpened(message);
    if (this.election.elected) this.#take(message, sender);
  }

  /** A card is the only record of the request that opened it, and may be deleted before this tab serves a copy. */
  #rememberIfOpened({ id, target }: Request): void {
    if (target !== null) return;
    const wrote = WATCHED.map((name) => uuidOf(name, id)).find((uuid) => this.ports.world.get(uuid));
    if (wrote) this.#remember({ kind: "answer", id, result: id, wrote });
  }

  /** Call when someone may have held a move: they can do so just as a GM connects. */
  noticeHeld(tries = HELD_TRIES): void {
    this.#backlog.notice();
    if (this.election.elected && this.#backlog.waiting.length > 0) this.#enqueue(() => this.#catchUp(tries));
  }

  async #catchUp(tries = HELD_TRIES): Promise<void> {
    await this.#prepare();
    if (tries > 1 && this.#backlog.waiting.length > 0)
      this.ports.after(TIMING.slow, () => this.noticeHeld(tries - 1));
  }

  #take(request: Request, sender: Sender): void {
    const { id, ticket } = request;
    const { broadcast, now } = this.ports;
    const answered = this.#answers.get(id);
    if (answered && isFinal(answered, ticket?.term)) return broadcast(answered);
    if (ticket && !this.#isGood(request)) {
      return broadcast({ kind: "again", id, term: this.election.term ?? "", skew: now() - ticket.sent });
    }
    const waiting = this.#waiting.get(id);
    if (waiting) {
      if ((ticket?.sent ?? 0) > (waiting.latest.ticket?.sent ?? 0)) waiting.latest = request;
      return broadcast({ kind: "heard", id });
    }
    if ([...this.#waiting.values()].filter(({ user }) => user === sender.id).length >= LIMITS.waiting) {
      return this.#refuse(request, new Refusal("Referee.Refusal.TooMany"));
    }
    this.#waiting.set(id, { user: sender.id, latest: request });
    this.#enqueue(() => this.#serve(request, sender).finally(() => this.#waiting.delete(id)));
  }

  /** Whether a copy is for this referee, and was sent just now. */
  #isGood({ ticket }: Request): boolean {
    if (!ticket) return true;
    const age = this.ports.now() - ticket.sent - ticket.skew;
    return ticket.term === this.election.term && Math.abs(age) <= TIMING.fresh;
  }

  async #apply(request: Request, sender: Sender): Promise<Applied> {
    if (request.desk === WITHDRAWAL_DESK) {
      this.#backlog.withdraw({ id: String(request.command), target: request.target ?? "", user: sender.id });
      return { result: "" };
    }
    let hasBegun = false;
    const world = this.#fenced(this.ports.world, () => {
      if (!hasBegun && !this.#isGood(this.#waiting.get(request.id)?.latest ?? request))
        throw new SenderSilent();
      hasBegun = true;
    });
    return apply({ ...this.#fencedPorts, world }, request, sender);
  }

  async #serve(request: Request, sender: Sender): Promise<void> {
    const { id, desk } = request;
    try {
      // Preparing may write, and a request that no desk takes must leave the world as it was.
      if (desk !== UNPAID_DESK && desk !== WITHDRAWAL_DESK) await requireDesk(this.ports, desk);
      await this.#prepare();
      // The held move may have been handed back or withdrawn, and this copy must not undo that.
      if (this.#backlog.wasHeld(id, sender.id)) return;
      // While it waited its turn, this tab may have learnt that an earlier referee applied it.
      const known = this.#answers.get(id);
      if (known && isFinal(known, request.ticket?.term)) {
        this.ports.broadcast(known);
        return;
      }
      const { result, wrote } = await this.#apply(request, sender);
      const answer = { kind: "answer", id, result, wrote, term: request.ticket?.term } as const;
      // The sender sees the result in the write itself, so an answer would only slow the redraw. It is kept in case
      // they retry.
      if (isAnswerRedundant(request, wrote)) this.#remember(answer);
      else this.#answer(answer);
    } catch (error) {
      this.#fail(request, error);
    }
  }

  #fail(request: Request, error: unknown): void {
    const { id, target } = request;
    if (error instanceof SenderSilent) return;
    this.#unsure ||= !isRefusal(error);
    if (error instanceof NoLongerReferee) return;
    const document = target === null ? undefined : this.ports.world.get(target);
    if (target && !document) return this.#refuse(request, new Refusal("Referee.Refusal.Gone"));
    if (!isRefusal(error)) this.#report(error);
    // A command that is half applied is never refused. Its sender's next retry finishes it.
    if (pendingIn(document)?.request === id) return;
    this.#refuse(request, isRefusal(error) ? error : new Refusal("Referee.Refusal.Failed"));
  }

  /** A stuck settlement is tried again before every command, and the GM need hear of it only once. */
  #report(error: unknown): void {
    const isRepeat = String(error) === this.#lastError && this.ports.world.unsettled().length > 0;
    this.#lastError = String(error);
    if (!isRepeat) this.ports.report(error);
  }

  /** Makes sure of the lease, finishes whatever is half done, and plays the moves that were held. */
  async #prepare(): Promise<void> {
    await this.#requireLease();
    await this.ports.upgrade?.();
    if (this.#unsure) {
      await recover(this.#fencedPorts);
      this.#unsure = this.ports.world.unsettled().length > 0;
    }
    if (this.#backlog.waiting.length === 0) return;
    await this.#backlog.play().catch((error: unknown) => {
      if (error instanceof NoLongerReferee) throw error;
      this.#report(error);
    });
    this.#unsure ||= this.ports.world.unsettled().length > 0;
  }

  async #requireLease(): Promise<void> {
    if (!(await this.election.confirm().catch(() => false))) throw new NoLongerReferee();
  }

  #refuse({ id, ticket }: Request, { key, data }: Refusal): void {
    this.#answer({ kind: "answer", id, refusal: { key, data }, term: ticket?.term });
  }

  #answer(answer: Answer): void {
    this.#remember(answer);
    this.ports.broadcast(answer);
  }

  #remember(answer: Answer): void {
    keepLatest(this.#answers, answer.id, answer, ANSWERS_KEPT);
  }

  #enqueue(job: () => Promise<void>): void {
    this.#queue = this.#queue.then(job).catch((error: unknown) => {
      if (!(error instanceof NoLongerReferee)) this.ports.report(error);
    });
  }

  /** Wraps a write so that it throws `NoLongerReferee` once this tab has lost the lease or its connection. */
  #fence<Args extends unknown[]>(write: (...args: Args) => Promise<void>, check?: () => void): typeof write {
    return async (...args) => {
      await this.#requireLease();
      check?.();
      await write(...args).catch((error: unknown) => {
        throw this.election.isRefereeing ? error : new NoLongerReferee();
      });
    };
  }

  #fenced(world: World, check?: () => void): World {
    return {
      ...world,
      update: this.#fence(world.update, check),
      create: this.#fence(world.create, check),
      delete: this.#fence(world.delete, check),
      setUnpaid: this.#fence(world.setUnpaid, check),
    };
  }
}
