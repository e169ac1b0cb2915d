import type { Ledger } from "../data/stored";
import { isRefusal, Refusal } from "../rules/refusal";
import { keepLatest } from "../util/values";
import { apply, type ApplyPorts } from "./apply";
import { inOneUpdate } from "./changes";
import type { Decision, Effect, Sender } from "./desk";
import { documentOf, RECEIPTS_KEPT } from "./effects";
import { NoLongerReferee } from "./election";
import { inTurn, opensDocument, isWaiting, type HeldMove } from "./held";
import { hasBegun, pendingIn, storeDecision, resultIn } from "./settlement";
import type { Stored } from "./world";
import { copyOfWorld, type WithDefaults } from "./world-copy";

/** Where held moves are kept. */
export interface HeldStore {
  all: () => HeldMove[];
  /** The move's maker, who need not be connected. */
  senderOf: (move: HeldMove) => Sender;
  /** Forgets a move that was applied, with the desk's result. */
  release: (move: HeldMove, result: string) => Promise<void>;
  /** Stores a move again, with its refusal. */
  handBack: (move: HeldMove) => Promise<void>;
}

export interface BacklogPorts extends ApplyPorts {
  withDefaults: WithDefaults;
}

export type TryPorts = Omit<ApplyPorts, "newId">;

interface Played {
  move: HeldMove;
  decision: Decision;
}

interface Refused {
  move: HeldMove;
  refusal: Refusal;
}

/** What came of a move on a copy of the world. */
export type Tried = Played | Refused;

/** The ids of what a move makes follow from its own, so that a later move can name an NPC who is still waiting. */
function idsFrom({ id }: HeldMove): () => string {
  let count = 0;
  return () => (count++).toString(36).padStart(2, "0") + id.slice(2);
}

/** Plays a move, usually on a world from `copyOfWorld`, where the next move then finds what this one did. */
export async function tryMove(ports: TryPorts, move: HeldMove, sender: () => Sender): Promise<Tried> {
  try {
    const request = { ...move, kind: "request", target: opensDocument(move) ? null : move.target } as const;
    const { result, decision } = await apply({ ...ports, newId: idsFrom(move) }, request, sender());
    return { move, decision: { ...decision, result } };
  } catch (error) {
    if (error instanceof NoLongerReferee) throw error;
    if (!isRefusal(error)) ports.report(error);
    return { move, refusal: isRefusal(error) ? error : new Refusal("Referee.Refusal.Failed") };
  }
}

/** Fewer than a ledger remembers, so that a batch that was stored but not released is not played again. */
const BATCH = 40;
const OUTCOMES_KEPT = 500;

/** One decision that does what several would, of which only the last has a `finish`. Writes to one document keep their order. */
function inOneDecision(target: string, decisions: Decision[]): Decision {
  const isOwn = (effect: Effect): effect is Extract<Effect, { kind: "update" }> =>
    effect.kind === "update" && effect.uuid === target;
  const updates = decisions.flatMap(({ update = {}, effects = [] }) => [
    update,
    ...effects.filter(isOwn).map(({ changes }) => changes),
  ]);
  const effects = decisions.flatMap((decision) => decision.effects ?? []).filter((each) => !isOwn(each));
  return {
    ...decisions.at(-1),
    update: inOneUpdate(updates),
    effects: effects.map((effect) => ({ ...effect, lane: documentOf(effect) })),
  };
}

/** Waits for all of the writes, even if one fails, since nothing else may be written while any is under way. */
async function together(writes: Promise<void>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

/** Plays the held moves in batches: each is worked out on a copy of the world, and stored as one settlement. */
export class Backlog {
  /** The results of the moves that this referee has applied. */
  readonly #results = new Map<string, string>();
  /** The makers of the moves that were taken back, which this tab may not have seen yet. */
  readonly #withdrawn = new Map<string, string>();
  /** The makers of the moves that this tab has seen held. */
  readonly #seen = new Map<string, string>();

  constructor(
    private readonly ports: BacklogPorts,
    private readonly store: HeldStore,
  ) {}

  get waiting(): HeldMove[] {
    const isDue = (move: HeldMove): boolean => isWaiting(move) && this.#withdrawn.get(move.id) !== move.user;
    return inTurn(this.store.all().filter(isDue));
  }

  /** Call when the held moves may have changed. */
  notice(): void {
    for (const { id, user } of this.store.all()) keepLatest(this.#seen, id, user, OUTCOMES_KEPT);
  }

  /** Whether a request's sender has held it since, as they do when the last GM seems to have left. */
  wasHeld(id: string, user: string): boolean {
    return this.#seen.get(id) === user;
  }

  /** Stops at a move that can't be finished now, so that none overtakes it. */
  async play(): Promise<void> {
    const { world, report } = this.ports;
    for (let most = BATCH; ;) {
      await this.#release();
      const { waiting } = this;
      const [first] = waiting;
      if (!first || pendingIn(world.get(first.target))) return;
      if (opensDocument(first)) {
        await this.#open(first);
        continue;
      }
      const batch = await this.#tryBatch(waiting.slice(0, most));
      // Refusals are stored first. Otherwise a new referee would judge those moves again, against a later state.
      await this.#handBack(batch.filter((tried) => "refusal" in tried));
      const played = batch.filter((tried) => "decision" in tried);
      try {
        await this.#store(first.target, played);
      } catch (error) {
        if (error instanceof NoLongerReferee || pendingIn(world.get(first.target))) throw error;
        // One move that can't be stored must not hold up the others.
        most = 1;
        if (played.length > 1) continue;
        report(error);
        await this.#handBack(
          played.map(({ move }) => ({ move, refusal: new Refusal("Referee.Refusal.Failed") })),
        );
      }
    }
  }

  /** Makes sure that a move which its maker took back is never played, or says that it was. */
  withdraw({ id, target, user }: Pick<HeldMove, "id" | "target" | "user">): void {
    if (this.#results.has(id) || hasBegun(this.ports.world.get(target), id)) {
      throw new Refusal("Away.Refusal.TooLate");
    }
    keepLatest(this.#withdrawn, id, user, OUTCOMES_KEPT);
  }

  async #release(): Promise<void> {
    const { waiting } = this;
    const targets = new Set(waiting.map(({ target }) => target));
    const stored = new Map([...targets].map((uuid) => [uuid, this.ports.world.get(uuid)]));
    const applied = waiting.flatMap((move) => {
      const result = this.#results.get(move.id) ?? resultIn(stored.get(move.target), move.id);
      return result === undefined ? [] : { move, result };
    });
    await together(applied.map(({ move, result }) => this.store.release(move, result)));
    this.#requireGone(applied);
  }

  /** An opening is one write, and needs no copy. */
  async #open(move: HeldMove): Promise<void> {
    const tried = await tryMove(this.ports, move, () => this.store.senderOf(move));
    if ("refusal" in tried) await this.#handBack([tried]);
    else keepLatest(this.#results, move.id, tried.decision.result ?? "", OUTCOMES_KEPT);
  }

  async #tryBatch(waiting: HeldMove[]): Promise<Tried[]> {
    const world = copyOfWorld(this.ports.world, this.ports.withDefaults);
    const batch: Tried[] = [];
    const charged: string[] = [];
    for (const move of waiting) {
      if (move.target !== waiting[0]?.target) break;
      const tried = await tryMove({ ...this.ports, world }, move, () => this.store.senderOf(move));
      const { effects = [], finish } = "decision" in tried ? tried.decision : {};
      charged.push(...effects.flatMap((effect) => (effect.kind === "charge" ? effect.actor : [])));
      // A settlement that is run again needs all of its receipts.
      const isFull = charged.some((one) => charged.filter((actor) => actor === one).length > RECEIPTS_KEPT);
      if (isFull && batch.length > 0) break;
      batch.push(tried);
      // Set-up asks Foundry who plays a PC, and Foundry doesn't know of the copy.
      if (finish || (move.desk === "setup" && effects.length > 0)) break;
    }
    return batch;
  }

  async #handBack(refused: Refused[]): Promise<void> {
    await together(
      refused.map(({ move, refusal: { key, data } }) =>
        this.store.handBack({ ...move, refusal: { key, data } }),
      ),
    );
    this.#requireGone(refused);
  }

  async #store(uuid: string, played: Played[]): Promise<void> {
    const last = played.at(-1);
    const target = this.ports.world.get(uuid) as Stored<Ledger> | undefined;
    if (!last || !target) return;
    const decision = inOneDecision(
      uuid,
      played.map((tried) => tried.decision),
    );
    const results = played.map(({ move, decision: { result = "" } }) => [move.id, result] as const);
    const earlier = results.slice(0, -1).map((entry) => entry.join(""));
    await storeDecision(this.ports, target, last.move.id, decision, earlier);
    for (const [id, result] of results) keepLatest(this.#results, id, result, OUTCOMES_KEPT);
  }

  /** A module may veto the write to a user, and the same moves would then be played again and again. */
  #requireGone(moves: { move: HeldMove }[]): void {
    const left = this.waiting.find(({ id }) => moves.some(({ move }) => move.id === id));
    if (left) throw new Error(`The held move ${left.id} was not removed from its user.`);
  }
}
