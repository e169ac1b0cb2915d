import { cardWithId, dataOf, maySeeCard } from "../../campaign/table/conflicts";
import { translated } from "../../foundry/notify";
import { send } from "../../foundry/sync/referee";
import { world } from "../../foundry/world";
import { situationOf } from "../../referee/conflict/situation";
import type { ConflictSituation } from "../../rules/conflict/move";
import type { ConflictCommand } from "../../rules/conflict/play";
import { view, type ConflictView } from "../../rules/conflict/view";
import { Refusal } from "../../rules/refusal";

type Message = ChatMessage.Implementation;

export function situationIn(message: Message): ConflictSituation {
  return situationOf(world, dataOf(message));
}

export function requireCard(id: string): Message {
  const message = cardWithId(id);
  if (message?.type !== "conflict") throw translated(new Refusal("Referee.Refusal.Gone"));
  if (!maySeeCard(message)) throw translated(new Refusal("Conflict.Refusal.Private"));
  return message;
}

/** `game.system.api.conflict` */
export const conflictApi = {
  /** Resolves with the id of the open card, which is a new one unless a Conflict is under way. */
  open: (): Promise<string> => send("conflict", null),

  /** Resolves once this client sees the result. Rejects with the message that a user would see. */
  async send(id: string, command: ConflictCommand): Promise<void> {
    const message = requireCard(id);
    await send("conflict", `ChatMessage.${id}`, { turn: dataOf(message).turn, ...command });
  },

  view: (id: string): ConflictView => view(situationIn(requireCard(id))),
};
