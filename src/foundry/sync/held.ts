/** Keeps held moves in their makers' User flags. Each has a flag of its own, so no write undoes another. */
import { SYSTEM_ID } from "../../data/id";
import type { HeldStore } from "../../referee/backlog";
import { inTurn, isWaiting, nextMove, readHeld, type HeldMove } from "../../referee/held";
import { hasBegun, resultIn } from "../../referee/settlement";
import { WITHDRAWAL_DESK } from "../../referee/protocol";
import { idIn } from "../../referee/world";
import { Refusal } from "../../rules/refusal";
import { memoize } from "../../util/memoize";
import { guardWrite } from "./connection";
import { send, senderOf } from "./referee";
import { actorAt } from "../lookup";
import { world } from "../world";

const PREFIX = "held_";
/**
 * A move that replaces a held one sorts this far after it. It keeps its place in the queue, and wins if the referee
 * plays both.
 */
const JUST_AFTER = 1 / 1024;

/** The flag that holds the PC which a user is making alone for a Setting. */
export const draftKey = (setting: string): `draft_${string}` => `draft_${idIn(setting)}`;

/** A user's held moves in order, including those that were refused. */
export function heldBy(user: User.Stored = game.user): HeldMove[] {
  const flags = Object.entries(user.flags[SYSTEM_ID] ?? {}).filter(([key]) => key.startsWith(PREFIX));
  return inTurn(flags.flatMap(([key, json]) => readHeld(user.id, key.slice(PREFIX.length), json) ?? []));
}

/** Everyone's moves that a GM has yet to play, in the order in which she will. */
export function waitingMoves(): HeldMove[] {
  const stored = memoize((uuid) => world.get(uuid));
  const isDue = (move: HeldMove): boolean =>
    isWaiting(move) && resultIn(stored(move.target), move.id) === undefined;
  return inTurn(heldStore.all().filter(isDue));
}

function makerOf({ user }: HeldMove): User.Stored {
  const maker = game.users.get(user);
  if (!maker) throw new Refusal("Referee.Refusal.Gone");
  return maker;
}

async function store(move: HeldMove): Promise<void> {
  // As JSON, since Foundry would read a dot in a command's keys as a path.
  await guardWrite(() => makerOf(move).setFlag(SYSTEM_ID, `${PREFIX}${move.id}`, JSON.stringify(move)));
  if (!heldBy(makerOf(move)).some(({ id }) => id === move.id) && !wasApplied(move)) {
    throw new Error("The held move was not stored.");
  }
}

async function forget(move: HeldMove): Promise<void> {
  await guardWrite(() => makerOf(move).unsetFlag(SYSTEM_ID, `${PREFIX}${move.id}`));
}

const wasApplied = ({ target, id }: HeldMove): boolean => resultIn(world.get(target), id) !== undefined;

export const heldStore: HeldStore = {
  all: () => game.users.contents.flatMap((user) => heldBy(user)),
  senderOf: (move) => senderOf(makerOf(move)),
  handBack: store,
  async release(move, result) {
    // A connected player's browser sets a new PC as their character. For a held move, the referee does it.
    const pc = move.desk === "setup" ? actorAt(result) : undefined;
    if (pc) await guardWrite(() => makerOf(move).update({ character: pc.id }));
    const draft = draftKey(move.target);
    if (move.command.type === "bringCharacter")
      await guardWrite(() => makerOf(move).unsetFlag(SYSTEM_ID, draft));
    await forget(move);
  },
};

/** Each move is stored before the next is numbered. */
const turns = new foundry.utils.Semaphore(1);

/**
 * Keeps a command of this user's until a GM connects. It takes the place of a waiting one that it `rewrites`,
 * unless someone else has moved since, and may have built on that.
 */
export function hold(
  given: Pick<HeldMove, "id" | "desk" | "target" | "command">,
  rewrites: (earlier: HeldMove) => boolean = () => false,
): Promise<void> {
  return turns.add(async () => {
    const waiting = waitingMoves();
    const latest = waiting.slice(waiting.findLastIndex(({ user }) => user !== game.user.id) + 1);
    const earlier = latest.findLast((move) => move.target === given.target && rewrites(move));
    const others = heldStore.all().filter(({ id }) => id !== earlier?.id);
    const move = nextMove(others, { ...given, user: game.user.id });
    // The replacement has a new id, in case a referee has just applied the earlier move.
    await store({ ...move, turn: earlier ? earlier.turn + JUST_AFTER : move.turn });
    if (earlier) await forget(earlier);
  });
}

/** Withdraws a waiting move, or dismisses a refused one. */
export async function withdraw(id: string): Promise<void> {
  const move = heldBy().find((each) => each.id === id);
  const isBeingPlayed = (): boolean => move !== undefined && isWaiting(move) && Boolean(game.users.activeGM);
  if (!move || isBeingPlayed()) throw new Refusal("Away.Refusal.TooLate");
  await forget(move);
  // A GM connected while that was on its way, and only the referee knows whether she got to the move first.
  if (isBeingPlayed()) await send(WITHDRAWAL_DESK, move.target, move.id);
  else if (hasBegun(world.get(move.target), move.id)) throw new Refusal("Away.Refusal.TooLate");
}
