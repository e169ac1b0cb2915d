import { inTurn, isWaiting, type HeldMove } from "../../../../src/referee/held";
import { pendingIn } from "../../../../src/referee/settlement";
import { Audit } from "./audit";
import type { Click } from "./bots";
import { DesksAudit } from "./desks-audit";
import type { Entry } from "./replica";
import type { Server } from "./server";
import { PEOPLE } from "./start";
import type { Tab } from "./tab";
import { ViewsAudit } from "./views-audit";

const idOf = (entry: string) => entry.slice(0, 16);

/** Follows the server's log. Each time that a command is complete, the world must agree with the audits. */
export class Books {
  audit: Audit;
  desks = new DesksAudit();
  views: ViewsAudit;
  /** By request id. */
  sent = new Map<string, { click: Click; user: string }>();
  applied = new Set<string>();
  /** The requests of which something has been written, and why no more of others may be. */
  begun = new Set<string>();
  #over = new Map<string, string>();
  lastProgress = 0;
  /** The last request that each document took, and the last settlement that it began. */
  #latest = new Map<string, string>();
  #pending = new Map<string, { request: string; earlier?: string[]; effects }>();
  /** Charges that were left unpaid, by receipt, and the receipts on which the GM has said "skip". */
  #unpaid = new Map<string, { actor: string }>();
  #skipped = new Set<string>();
  /** For each held move, those that were waiting before it, with an earlier turn. */
  #ahead = new Map<string, string[]>();
  #halfDone = false;
  #lastWriter?: Tab;

  constructor(private readonly server: Server) {
    this.audit = new Audit(server.world, PEOPLE);
    this.views = new ViewsAudit(server);
    server.onCommit = (entry, writer) => this.#follow(entry, writer);
  }

  send(id: string, click: Click, user: string) {
    this.sent.set(id, { click, user });
    if (click[2]?.type === "skip") this.#skipped.add(click[2].receipt);
  }

  /** A request's sender has stopped waiting, so it may not begin after this. */
  end(id: string, how: "answered" | "given up on" | "refused" | "withdrawn") {
    this.#over.set(id, how);
    if ((how === "refused" || how === "withdrawn") && this.begun.has(id))
      this.#problem(`A command was applied, and then ${how}.`);
  }

  #begin(id: string) {
    if (this.#over.has(id)) this.#problem(`A command was ${this.#over.get(id)}, and then applied.`);
    this.begun.add(id);
  }

  #problem(text: string) {
    this.server.problems.push(text);
  }

  #follow(entry: Entry, writer?: Tab) {
    this.views.follow(entry, writer);
    if ("store" in entry && entry.store === "held") this.#followHeld(entry.key, entry.value, writer);
    if (!writer) return;
    this.#countWrite(writer);
    if ("store" in entry) return this.#followUnpaid();
    const { uuid, document } = entry;
    // A new card has the id of the request that opened it.
    if (document?.type === "conflict" && document.system.requests.length === 0 && !document.system.pending)
      this.#begin(document._id);
    if (this.#unpaid.size > 0) this.#followUnpaid();
    if (document?.system.pending) {
      this.#halfDone = true;
      const pending = pendingIn(document);
      this.#pending.set(uuid, pending);
      for (const id of [...(pending.earlier ?? []), pending.request].map(idOf))
        if (!this.begun.has(id)) this.#begin(id);
    }
    const requests = document?.system.requests ?? [];
    const ids = requests.slice(requests.lastIndexOf(this.#latest.get(uuid)) + 1).map(idOf);
    if (ids.length > 0) this.#latest.set(uuid, requests.at(-1));
    if (ids.length > 1) this.server.count("heldBatches");
    for (const id of ids) this.#complete(uuid, id, id === ids.at(-1));
  }

  #countWrite(writer: Tab) {
    const { server } = this;
    server.count("writes");
    if (writer === (this.#lastWriter ??= writer)) return;
    server.count(writer.user === this.#lastWriter.user ? "takeoversByTab" : "takeoversByGm");
    if (this.#halfDone) server.count("takeoversInMidSettlement");
    this.#lastWriter = writer;
  }

  #complete(target: string, id: string, isLastOfWrite: boolean) {
    const { server, audit } = this;
    const { click, user } = this.sent.get(id);
    const [desk, , command] = click;
    this.#halfDone = false;
    if (this.applied.has(id)) this.#problem(`A ${command.type} was applied twice.`);
    this.applied.add(id);
    this.views.applied(id);
    if (!this.begun.has(id)) this.#begin(id);
    if (this.#ahead.has(id)) this.#requireTurn(id);

    const before = audit.conflicts;
    const isPlay = desk === "table" || desk === "conflict";
    if (isPlay) audit.applied(target, command);
    else this.desks.applied(command, user);
    // A batch's charges go by the id of its last move, whichever desk that was for.
    audit.leftUnpaid(this.#leftUnpaid(target, id));
    if (command.type.startsWith("undo")) audit.keepInBounds();
    if (audit.conflicts > before) this.lastProgress = server.clock.now;
    server.count(`${desk}Commands`);
    // Another command's charges are on the sheets before its last write. They are checked once that is made.
    if (!isLastOfWrite || (isPlay && server.world.unsettled().length > 0)) return;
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
      this.server.count("heldReturned");
      // A card that was deleted took the move with it, and can't say whether it had been played.
      this.end(id, move.refusal?.key.endsWith(".Gone") ? "given up on" : "refused");
    }
  }

  #requireTurn(id: string) {
    const { held } = this.server.world;
    this.server.count("heldApplied");
    const isStillWaiting = (other: string) =>
      held.has(other) && isWaiting(held.get(other)) && !this.applied.has(other);
    if (this.#ahead.get(id).some(isStillWaiting)) this.#problem("A held move overtook another.");
  }
}
