import type { RollDie } from "../rules/dice";
import type { Translate } from "../util/text";
import type { Changes, ChargeEffect, NewDocument, Stored, WorldView } from "./world";

/** Who sent a command, as the server vouches for it. */
export interface Sender {
  id: string;
  isGM: boolean;
  /** Whether they own that document. A GM owns all. */
  owns: (uuid: string) => boolean;
  /** The UUID of the actor that Foundry has as their character. */
  character?: string;
}

export interface Context {
  sender: Sender;
  world: WorldView;
  /** Rolls a real die. `decide` is run again for each one, so it must only read. */
  roll: RollDie;
  /** The dice rolled so far, as a chat message stores them in `rolls`. */
  rolls: () => string[];
  /** A fresh document id. */
  newId: () => string;
  /** Translates into the GM's language, for what goes into journals and chat. Gives plain text. */
  t: Translate;
}

/** The part of a context that is needed to put a record into words. */
export type TextContext = Pick<Context, "t" | "world">;

/**
 * A write to a document other than the command's own. Each is safe to repeat, and is skipped when
 * its document is gone. A `charge` adds to a PC's or Setting's numbers once, and sets `changes` in the
 * same write.
 */
export type Effect = (
  | ChargeEffect
  | { kind: "update"; uuid: string; changes: Changes }
  | { kind: "create"; documentName: string; data: NewDocument; parent?: string }
  | { kind: "delete"; uuid: string }
) & {
  /** Effects of one lane are applied in order, and lanes side by side. Those that name none share one. */
  lane?: string;
};

/** The writes that a command results in. An empty one changes nothing. */
export interface Decision {
  /** For the command's own document. */
  update?: Changes;
  /** Stored with `update`, then applied, by the next referee if need be. */
  effects?: Effect[];
  /** For the command's own document, once every effect is applied. */
  finish?: Changes;
  /** What `send` resolves with. */
  result?: string;
}

/** A new document, which takes the request's id; or the id of an existing one to use instead. */
export type Opening = { documentName: string; data: Changes } | { existing: string };

/** Decides one family of commands. Every method throws a Refusal to say no. */
export interface Desk<Command = unknown, System = unknown> {
  /** The sub-type of the documents that it serves. Their model includes `ledgerFields()`. */
  serves: string;
  /** Checks the shape of what came over the socket. */
  read(input: unknown): Command;
  decide(target: Stored<System>, command: Command, context: Context): Decision | Promise<Decision>;
  /** Answers a request that names no document. `send` resolves with the document's id. */
  open?(input: unknown, context: Context): Opening | Promise<Opening>;
}
