import { controlledPeople } from "../foundry/people";
import { senderOf } from "../foundry/referee";
import type { Contender, Situation } from "../rules/conflict/move";
import type { Conflict } from "../rules/conflict/state";
import { current } from "../rules/conflict/view";
import { situation } from "./api";

/** A Conflict as this user sees it now. */
export class Viewer {
  readonly at: Situation;
  readonly conflict: Conflict;
  readonly sender = senderOf();

  constructor(readonly message: ChatMessage.Implementation) {
    const stored = situation(message);
    this.conflict = current(stored);
    this.at = { ...stored, conflict: this.conflict };
  }

  /** Everyone still in play for whom this user may act. */
  get people(): Contender[] {
    return controlledPeople()
      .flatMap(({ uuid }) => this.at.person(uuid) ?? [])
      .filter(({ departed }) => !departed);
  }
}
