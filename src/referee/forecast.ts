/** What the referee will make of the held moves, worked out in any browser with the referee's own code. */
import { Refusal } from "../rules/refusal";
import type { ApplyPorts } from "./apply";
import { tryMove, type TryPorts } from "./backlog";
import { conflictDesk } from "./conflict/desk";
import type { Desk, Sender } from "./desk";
import type { HeldMove } from "./held";
import { tableDesk } from "./table/desk";
import type { World, WorldView } from "./world";
import { copyOfWorld, type WithDefaults } from "./world-copy";

export interface ForecastPorts extends Pick<ApplyPorts, "after" | "t" | "report"> {
  withDefaults: WithDefaults;
  senderOf: (move: HeldMove) => Sender;
}

/** Set-up asks Foundry who plays a PC, which a copy can't answer. So its moves are left to the referee. */
const DESKS: Partial<Record<string, Desk>> = { table: tableDesk, conflict: conflictDesk };

export class Forecast {
  /** The stored world, with the moves played on top. */
  readonly world: World;
  /** The ids of the moves so far, in order. */
  readonly moves: string[] = [];
  /** Why a move will be refused, by its id. */
  readonly misfits = new Map<string, Refusal>();
  /** The users with a move that was left out. Their later ones may fit once it is played. */
  readonly #unsure = new Set<string>();
  #awaitsDice = false;

  constructor(
    stored: WorldView,
    private readonly ports: ForecastPorts,
  ) {
    this.world = copyOfWorld(stored, ports.withDefaults);
  }

  /** Plays the next move. One that rolls is left out, since only the referee rolls. */
  async play(move: HeldMove): Promise<void> {
    this.moves.push(move.id);
    const desk = DESKS[move.desk];
    if (!desk) {
      this.#unsure.add(move.user);
      return;
    }
    const ports: TryPorts = {
      ...this.ports,
      world: this.world,
      desk: () => Promise.resolve(desk),
      rollDie: () => {
        this.#awaitsDice = true;
        return Promise.reject(new Refusal("Referee.Refusal.NoGm"));
      },
    };
    const tried = await tryMove(ports, move, () => this.ports.senderOf(move));
    const isSure = !this.#awaitsDice && !this.#unsure.has(move.user);
    if ("refusal" in tried && isSure) this.misfits.set(move.id, tried.refusal);
  }
}
