import { Refusal } from "../rules/refusal";
import { resultIn } from "./ledger";
import { TIMING, type After, type Answer, type Broadcast, type Request } from "./protocol";
import { boundedJson } from "./size";
import type { WorldView } from "./world";

export interface ClientPorts {
  world: Pick<WorldView, "get">;
  broadcast: Broadcast;
  after: After;
  newId: () => string;
  gmConnected: () => boolean;
}

interface Waiting {
  /** The document in which the result will show. */
  watched: string | null;
  end: (outcome: string | Refusal) => void;
}

/** Sends commands to the referee, and waits until this tab sees their results. */
export class Client {
  readonly #waiting = new Map<string, Waiting>();

  constructor(private readonly ports: ClientPorts) {}

  /** Resolves with the desk's result, or rejects with a Refusal. */
  async send(desk: string, target: string | null, command: unknown): Promise<string> {
    const { broadcast, after, newId, gmConnected } = this.ports;
    if (!gmConnected()) throw new Refusal("Referee.Refusal.NoGm");
    // As the socket would deliver it, so that the GM's own commands are read like everyone's.
    const sent: unknown = JSON.parse(boundedJson(command));
    const request: Request = { kind: "request", id: newId(), desk, target, command: sent };

    return new Promise((resolve, reject) => {
      let stopRetrying: () => void;
      const stopWaiting = after(TIMING.giveUp, () => end(new Refusal("Referee.Refusal.NoAnswer")));
      const end = (outcome: string | Refusal): void => {
        stopRetrying();
        stopWaiting();
        this.#waiting.delete(request.id);
        if (typeof outcome === "string") resolve(outcome);
        else reject(outcome);
      };
      const attempt = (): void => {
        stopRetrying = after(TIMING.retry, attempt);
        broadcast(request);
      };
      this.#waiting.set(request.id, { watched: target, end });
      attempt();
    });
  }

  /** Takes an answer that came from a GM. */
  hear(answer: Answer): void {
    const waiting = this.#waiting.get(answer.id);
    if (!waiting) return;
    if ("refusal" in answer) return waiting.end(new Refusal(answer.refusal.key, answer.refusal.data));
    if (!answer.wrote) return waiting.end(answer.result);
    waiting.watched = answer.wrote;
    this.notice();
  }

  /** Call when a document has changed: a result may show before its answer comes, or without one. */
  notice(): void {
    for (const [id, { watched, end }] of this.#waiting) {
      const result = watched === null ? undefined : resultIn(this.ports.world.get(watched), id);
      if (result !== undefined) end(result);
    }
  }
}
