import { CHANNEL } from "../../data/id";
import { Client, type Hold, type HoldUp } from "../../referee/client";
import type { Desk, Sender } from "../../referee/desk";
import { isMessage, WATCHED, type Message } from "../../referee/protocol";
import type { Referee, RefereePorts } from "../../referee/referee";
import { after } from "../../util/deadline";
import { connection, heardFrom, isCurrent, onChannel, watchConnection } from "./connection";
import { ping } from "./server-copy";
import { translating } from "../notify";
import { documentAt } from "../lookup";
import { world } from "../world";
import { isSpectator } from "../players";

const desks = new Map<string, () => Desk | Promise<Desk>>();
let referee: Promise<Referee> | undefined;

/** Foundry's socket doesn't send a message back to its sender, so this tab's handler is called directly. */
function broadcast(message: Message): void {
  // A disconnected socket would send it on reconnecting, long after the sender may have given up.
  if (game.socket.connected) game.socket.emit(CHANNEL, message);
  hear(message, game.user.id);
}

const newId = (): string => foundry.utils.randomID();
let holdUpListener: ((holdUp: HoldUp | undefined) => void) | undefined;
const client: Client = new Client({
  world,
  broadcast,
  after,
  now: () => Date.now(),
  newId,
  gmConnected: () => Boolean(game.users.activeGM),
  isCurrent,
  ping,
  onHoldUp: () => holdUpListener?.(client.holdUp),
});

/** Sets the only listener, which is told what this user's commands are waiting for. */
export function onHoldUp(listener: NonNullable<typeof holdUpListener>): void {
  holdUpListener = listener;
}

function hear(message: unknown, senderId: string): void {
  const user = game.users.get(senderId);
  if (!user || !isMessage(message)) return;
  if (user.isGM) client.hear(message);
  if (message.kind === "rollCall" && game.user.isGM) broadcast({ kind: "here" });
  if (message.kind === "here") heardFrom(user);
  void referee?.then((it) => it.hear(message, senderOf(user)));
}

/** A user as the desks see them. Screens use it to try a command out. */
export function senderOf(user: User.Stored = game.user): Sender {
  const owns = (uuid: string): boolean =>
    user.isGM || (!isSpectator(user) && (documentAt(uuid)?.testUserPermission(user, "OWNER") ?? false));
  return { id: user.id, isGM: user.isGM, owns, character: user.character?.uuid };
}

/** Registers a desk. `load` runs in the referee's tab, when the first command for it arrives. */
export function registerDesk(name: string, load: () => Desk | Promise<Desk>): void {
  desks.set(name, load);
}

/**
 * Sends a command about the document `target`, or with null asks the desk to open one. Resolves with
 * the desk's result once this tab sees the change. Rejects with a Refusal whose message is translated.
 * A command that can wait for a GM comes with `hold`, which is used if there is none, or if she leaves too soon.
 */
export function send(desk: string, target: string | null, command?: unknown, hold?: Hold): Promise<string> {
  return translating(() => {
    connection.require();
    return hold && !game.users.activeGM ? hold(newId()) : client.send(desk, target, command, hold);
  });
}

/** Whether this tab is the referee, for what only one tab may do. */
export async function isRefereeing(): Promise<boolean> {
  return (await referee)?.election.isRefereeing ?? false;
}

/** Starts the referee in a GM's tab. */
type StandForReferee = (
  ports: Pick<RefereePorts, "desk" | "broadcast" | "after" | "newId">,
) => Promise<Referee>;

export function registerReferee(stand: StandForReferee): void {
  watchConnection();
  Hooks.once("ready", () => startReferee(stand));
}

function startReferee(stand: StandForReferee): void {
  onChannel(hear);
  for (const name of WATCHED) {
    Hooks.on(`create${name}`, () => client.notice());
    Hooks.on(`update${name}`, () => client.notice());
  }
  Hooks.on("userConnected", () => client.notice());
  if (!game.user.isGM) return;
  const loaded = new Map<string, Desk>();
  const desk = async (name: string): Promise<Desk | undefined> => {
    const found = loaded.get(name) ?? (await desks.get(name)?.());
    if (found) loaded.set(name, found);
    return found;
  };
  referee = stand({ desk, broadcast, after, newId });
}
