import type { Socket } from "socket.io";
import type { Operation } from "../shared/protocol";
import type { Lag } from "./lag";

export type WriteFilter = (operation: Operation) => boolean;

interface Loss {
  what: "write" | "reply";
  when: WriteFilter;
  happened: (operation: Operation) => void;
}

/** One socket, as slow as the network. */
export class Connection {
  #isCut = false;

  constructor(
    private readonly socket: Socket,
    private readonly lag: Lag,
    readonly userId: string,
    readonly line: Line,
  ) {}

  /** Hears each message, and then the end. A tab that leaves in good order is heard out first. */
  listen(hear: (event: string, args: unknown[]) => void, ended: () => void): void {
    this.socket.onAny((event: string, ...args: unknown[]) => this.carry(() => hear(event, args)));
    this.socket.on("disconnect", () => (this.#isCut ? ended() : this.lag.carry(ended)));
  }

  send(event: string, ...args: unknown[]): void {
    this.carry(() => this.socket.emit(event, ...args));
  }

  carry(deliver: () => void): void {
    this.lag.carry(() => {
      if (!this.#isCut) deliver();
    });
  }

  /** Carries nothing more, and tells neither end, as when a phone has gone to sleep. */
  fallSilent(): void {
    this.#isCut = true;
  }

  /** Closes the transport under socket.io. What was on its way, in either direction, is lost. */
  cut(): void {
    this.fallSilent();
    this.socket.conn.close(true);
  }
}

/** A tab's way to the server, across its reconnections and reloads. Tests watch it and break it. */
export class Line {
  /** Every write that the tab asked for, whether or not it was stored. */
  readonly writes: Operation[] = [];
  /** The path of every template that the tab asked for. */
  readonly templates: string[] = [];
  connection?: Connection;
  #isDown = false;
  readonly #losses: Loss[] = [];

  get isDown(): boolean {
    return this.#isDown;
  }

  /** Cuts the connection, and refuses a new one until `restore`. */
  takeDown(): void {
    this.#isDown = true;
    this.connection?.cut();
  }

  restore(): void {
    this.#isDown = false;
  }

  /** Loses the next matching write, or only the reply to it. Resolves when that has happened. */
  lose(what: Loss["what"], when: WriteFilter = () => true): Promise<Operation> {
    return new Promise((happened) => this.#losses.push({ what, when, happened }));
  }

  /** Records a write, and says which half of it is lost, if any. */
  noteWrite(operation: Operation): Loss["what"] | undefined {
    const asked = structuredClone(operation);
    this.writes.push(asked);
    const index = this.#losses.findIndex(({ when }) => when(asked));
    const [loss] = index < 0 ? [] : this.#losses.splice(index, 1);
    loss?.happened(asked);
    return loss?.what;
  }
}
