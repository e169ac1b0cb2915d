/** A move that is made while no GM is connected waits with its maker's user, where only they can write. */
import { LIMITS } from "../rules/limits";
import { Refusal, type RefusalData } from "../rules/refusal";
import { isMessage } from "./protocol";
import { boundedJson } from "./read";
import { idIn } from "./world";

export interface HeldMove {
  /** It becomes the id of the request, so the target's ledger keeps it from being applied twice. */
  id: string;
  user: string;
  /** One more than that of any move which its maker could see. People's clocks don't agree. */
  turn: number;
  desk: string;
  /** A move that opens a document names the one that it will make, which takes the move's id. */
  target: string;
  command: { type: string };
  /** Set if the referee refused it. It is then kept only until its maker dismisses it. */
  refusal?: { key: string; data: RefusalData };
}

export const isWaiting = (move: HeldMove): boolean => !move.refusal;

export const opensDocument = ({ id, target }: HeldMove): boolean => idIn(target) === id;

/** The same order on every client. */
export function inTurn(moves: HeldMove[]): HeldMove[] {
  return moves.toSorted((a, b) => a.turn - b.turn || (a.id < b.id ? -1 : 1));
}

/** Reads what a user stored under an id. Whatever isn't a move gives undefined. */
export function readHeld(user: string, id: string, json: unknown): HeldMove | undefined {
  try {
    const { turn, desk, target, command, refusal } = JSON.parse(String(json)) as HeldMove;
    const isSound =
      isMessage({ kind: "request", id, desk, target }) &&
      [target, command.type, refusal?.key ?? ""].every((text) => typeof text === "string") &&
      Number.isFinite(turn);
    return isSound ? { id, user, turn, desk, target, command, refusal } : undefined;
  } catch {
    return undefined;
  }
}

/** A move to follow all that are `held`, unless it is too large or its maker has too many. */
export function nextMove(held: HeldMove[], move: Omit<HeldMove, "turn">): HeldMove {
  boundedJson(move.command);
  if (held.filter(({ user }) => user === move.user).length >= LIMITS.held) {
    throw new Refusal("Away.Refusal.TooMany", { most: LIMITS.held });
  }
  return { ...move, turn: Math.max(0, ...held.map(({ turn }) => turn)) + 1 };
}

/** The commands whose words replace earlier ones, each with the fields that say which words. */
const KEY_FIELDS: Record<string, string[] | undefined> = {
  writeAgenda: ["faction"],
  write: ["part"],
  answer: [],
  explain: ["actor"],
  epilogue: ["actor"],
  feedback: ["actor", "topic"],
  chooseHeal: ["actor"],
};

type Sent = Record<string, unknown>;

/** Whether `later` replaces a held command, so that the earlier one can be dropped. */
export function isRewrittenBy(earlier: Sent, later: Sent): boolean {
  const fields = KEY_FIELDS[String(later.type)];
  // A part that was picked by writing it must stay picked.
  const keys = fields && ["type", "actor", ...fields];
  return keys?.every((key) => earlier[key] === later[key]) ?? false;
}
