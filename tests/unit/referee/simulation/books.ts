import { inTurn, isWaiting, type HeldMove } from "../../../../src/referee/held";
import { pendingIn } from "../../../../src/referee/settlement";
import { Audit } from "./audit";
import type { Click } from "./bots";
import { DesksAudit } from "./desks-audit";
import type { Entry } from "./replica";
import type { Server } from "./server";
import { PEOPLE } from "./start";
import type { Tab } from "./tab";

const ID_LENGTH = 16;

/** Follows the server's log. Each time that a command is complete, the world must agree with the audits. */
export class Books {
  audit: Audit;
  desks = new DesksAudit();
  /** By request id. */
  sent = new Map<string, { click: Click; user: string }>();
  applied = new Set<string>();
  lastProgress = 0;
  #deleted = new Set<string>();
  /** The last request that each document took, and the last settlement that it began. */
  #latest = new Map<string, string>();
  #pending = new Map<string, { request: string; effects }>();
  /** Charges that were left unpaid, by receipt, and the receipts on which the GM has said "skip". */
  #unpaid = new Map<string, { actor: string }>();
  #skipped = new Set<string>();
  /** For each held move, those that were waiting before it, with an earlier turn. */
  #ahead = new Map<string, string[]>();
  #halfDone = false;
  #lastWriter?: Tab;

  constructor(private readonly server: Server) {
    this.audit = new Audit(server.world, PEOPLE);
    server.onCommit = (entry, writer) => this.#follow(entry, writer);
  }

  send(id: string, click: Click, user: string) {
    this.sent.set(id, { click, user });
    if (click[2]?.type === "skip") this.#skipped.add(click[2].receipt);
  }

  deleteCard(card: string) {
    this.audit.deleted(card);
    this.#deleted.add(card);
  }

  #problem(text: string) {
    this.server.problems.push(text);
  }

  #follow(entry: Entry, writer?: Tab) {
    if ("store" in entry && entry.store === "held") this.#followHeld(entry.key, entry.value, writer);
    if (!writer) return;
    this.#countWrite(writer);
    if ("store" in entry) return this.#followUnpaid();
    const { uuid, document } = entry;
    // A late copy of the request that opened a card can open an empty one under the same id.
    if (document && this.#deleted.delete(uuid)) this.server.count("deletedThenOpened");
    if (this.#unpaid.size > 0) this.#followUnpaid();
    if (document?.system.pending) {
      this.#halfDone = true;
      this.#pending.set(uuid, pendingIn(document));
    }
    const id = document?.system.requests?.at(-1)?.slice(0, ID_LENGTH);
    if (!id || id === this.#latest.get(uuid)) return;
    this.#latest.set(uuid, id);
    this.#complete(uuid, id);
  }

  #countWrite(writer: Tab) {
    const { server } = this;
    server.count("writes");
    if (writer === (this.#lastWriter ??= writer)) return;
    server.count(writer.user === this.#lastWriter.user ? "takeoversByTab" : "takeoversByGm");
    if (this.#halfDone) server.count("takeoversInMidSettlement");
    this.#lastWriter = writer;
  }

  #complete(target: string, id: string) {
    const { server, audit } = this;
    const { click, user } = this.sent.get(id);
    const [desk, , command] = click;
    this.#halfDone = false;
    if (this.applied.has(id)) this.#problem(`A ${command.type} was applied twice.`);
    this.applied.add(id);
    if (this.#ahead.has(id)) this.#requireTurn(id, "heldApplied");

    const before = audit.conflicts;
    const isPlay = desk === "table" || desk === "conflict";
    if (isPlay) audit.applied(target, command, this.#leftUnpaid(target, id));
    else this.desks.applied(command, user);
    if (audit.conflicts > before) this.lastProgress = server.clock.now;
    server.count(`${desk}Commands`);
    // Another command's charges are on the sheets before its last write. They are checked once that is made.
    if (isPlay && server.world.unsettled().length > 0) return;
    const discrepancy = (isPlay ? audit : this.desks).discrepancy(server.world);
    if (discrepancy) this.#problem(`After a ${command.type}, ${discrepancy}`);
  }

  #isPaid(receipt: string, { actor }) {
    return this.server.world.get(actor).system.receipts.includes(receipt);
  }

  /** The charges of a complete command that reached no sheet. */
  #leftUnpaid(target: string, id: string) {
    const pending = this.#pending.get(target);
    const effects = pending?.request === id ? pending.effects : [];
    const left = effects
      .map((effect, index) => [`${id}-${index}`, effect])
      .filter(([receipt, effect]) => effect.kind === "charge" && !this.#isPaid(receipt, effect));
    for (const [receipt, charge] of left) this.#unpaid.set(receipt, charge);
    this.#followUnpaid();
    return left.map(([, charge]) => charge);
  }

  /** An unpaid charge stays on the GM's list until it is paid, or she skips it. */
  #followUnpaid() {
    const { server } = this;
    for (const [receipt, charge] of this.#unpaid) {
      const isPaid = this.#isPaid(receipt, charge);
      if (!isPaid && server.world.unpaid().some((each) => each.receipt === receipt)) continue;
      this.#unpaid.delete(receipt);
      server.count(isPaid ? "chargesPaidLate" : "chargesSkipped");
      if (isPaid) this.audit.paidLate(charge);
      else if (!this.#skipped.has(receipt)) this.#problem("An unpaid charge was forgotten.");
    }
  }

  #followHeld(id: string, move: HeldMove | undefined, referee?: Tab) {
    if (move && !referee) {
      const waiting = inTurn([...this.server.world.held.values()].filter(isWaiting));
      const earlier = waiting.filter(({ turn }) => turn < move.turn).map((each) => each.id);
      this.#ahead.set(id, earlier);
    } else if (move) {
      if (this.applied.has(id)) this.#problem("A held move was applied, and came back too.");
      this.#requireTurn(id, "heldReturned");
    }
  }

  #requireTurn(id: string, outcome: string) {
    const { held } = this.server.world;
    this.server.count(outcome);
    const isStillWaiting = (other: string) => held.has(other) && isWaiting(held.get(other));
    if (this.#ahead.get(id).some(isStillWaiting)) this.#problem("A held move overtook another.");
  }
}
