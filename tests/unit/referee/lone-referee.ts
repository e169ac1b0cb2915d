import { Forecast } from "../../../src/referee/forecast";
import { inTurn, isWaiting, nextMove, type HeldMove } from "../../../src/referee/held";
import { isMessage } from "../../../src/referee/protocol";
import { Referee } from "../../../src/referee/referee";
import { DESKS, GM, MODELS, type Game } from "../support/game";

export const withDefaults = (name: string, type: string, system: object) =>
  MODELS[name]?.[type]?.accept(system) ?? system;

/** What a player's browser makes of the waiting moves. */
export async function forecastOf(world, moves: Iterable<HeldMove>, senderOf) {
  const report = (error) => {
    throw error;
  };
  const forecast = new Forecast(world, {
    after: () => () => undefined,
    t: (key) => key,
    report,
    withDefaults,
    senderOf,
  });
  for (const move of inTurn([...moves].filter(isWaiting))) await forecast.play(move);
  return forecast;
}

/** Held moves, as users' documents keep them. */
export class HeldInMemory {
  moves: HeldMove[] = [];

  constructor(private readonly game: Game) {}

  hold(user: string, command: object, desk = "table", target = GM) {
    this.moves.push(nextMove(this.moves, { id: this.game.newId(), user, desk, target, command }));
  }

  /** Holds the start of a Conflict, and gives the UUID that its card will have. */
  open(user: string) {
    const id = this.game.newId();
    const target = `ChatMessage.${id}`;
    this.moves.push(nextMove(this.moves, { id, user, desk: "conflict", target, command: { type: "open" } }));
    return target;
  }

  all = () => this.moves;
  senderOf = ({ user }) => this.game.world.sender(user);
  release = async ({ id }) => void (this.moves = this.moves.filter((move) => move.id !== id));
  handBack = async (back) =>
    void (this.moves = this.moves.map((move) => (move.id === back.id ? back : move)));
}

/** The real referee, with no rival, for a game in memory. */
export function refereeOf(game: Game, held = new HeldInMemory(game), ports = {}) {
  const errors: unknown[] = [];
  const broadcasts: unknown[] = [];
  const listeners = new Map<string, (answer) => void>();
  const desks = new Map(Object.entries(DESKS));
  const { get, list, dialogue, shown, setting, option, unsettled, unpaid } = game.world;
  const write =
    (method: string) =>
    (...args) =>
      game.world[method](...args);
  const lease = { eligible: () => true, held: () => true, contested: () => false };
  const referee = new Referee({
    world: {
      get,
      list,
      dialogue,
      setting,
      option,
      shown,
      unsettled,
      unpaid,
      setUnpaid: write("setUnpaid"),
      update: write("update"),
      create: write("create"),
      delete: write("delete"),
    },
    held,
    withDefaults,
    lease: { ...lease, claim: async () => undefined, catchUp: async () => undefined },
    desk: async (name) => desks.get(name),
    rollDie: async (die) => ({ face: game.fallback(die), json: "{}" }),
    broadcast(message) {
      broadcasts.push(message);
      if (message.kind === "answer") listeners.get(message.id)?.(message);
    },
    report: (error) => errors.push(error),
    after: () => () => undefined,
    now: () => 0,
    newId: game.newId,
    t: (key) => key,
    ...ports,
  });

  /** Resolves with the last word of the refusal's key, or with null. */
  const ask = (desk: unknown, target: unknown, command: unknown, by = "gm", id = game.newId()) =>
    new Promise<string | null>((resolve) => {
      const request = { kind: "request", id, desk, target, command };
      if (!isMessage(request)) return resolve("Ignored");
      let [retry, retriesLeft] = [undefined, 20];
      // Most writes are answered only when the sender asks again.
      const send = () => {
        if (retriesLeft-- > 0) retry = setImmediate(send);
        referee.hear(request, game.world.sender(by));
      };
      listeners.set(id, ({ refusal }) => {
        clearImmediate(retry);
        resolve(refusal?.key.split(".").at(-1) ?? null);
      });
      send();
    });
  return { referee, ask, errors, broadcasts, held };
}
