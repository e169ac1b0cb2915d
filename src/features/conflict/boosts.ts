/** A boost doesn't wait for the one before it, so that each click counts once on a slow line too. */
import { holdConflict } from "../../campaign/table/commands";
import { dataOf } from "../../campaign/table/conflicts";
import { t } from "../../foundry/i18n";
import { notify } from "../../foundry/notify";
import type { ConflictCommand } from "../../rules/conflict/play";
import { boostCount } from "../../rules/conflict/score";
import { sideOf } from "../../rules/conflict/state";
import { isRefusal } from "../../rules/refusal";

type Message = ChatMessage.Implementation;
type Boost = ConflictCommand & { type: "boost" };

/** The boosts that this tab has sent, and whose results it hasn't seen. `bid` names the side and its roll. */
const inFlight = new Set<{ bid: string; nth: number; sent: Promise<void> }>();

async function sendBoost(message: Message, command: Boost): Promise<void> {
  const bid = [message.id, command.turn, command.actor].join();
  const side = sideOf(dataOf(message), command.actor);
  const earlier = [...inFlight].filter((each) => each.bid === bid);
  const nth = Math.max(side ? boostCount(side) : 0, ...earlier.map((each) => each.nth)) + 1;
  const send = (): Promise<void> => holdConflict(message, { ...command, nth });
  const sent = send().catch(async (error: unknown) => {
    const isOutOfTurn = isRefusal(error) && error.key === "Conflict.Refusal.AlreadyBoosted";
    if (!isOutOfTurn || earlier.length === 0) throw error;
    // It overtook one that had to be sent again. With the same number, it still can't be paid twice.
    await Promise.all(earlier.map((each) => each.sent));
    await send();
  });
  const flight = { bid, nth, sent };
  inFlight.add(flight);
  await sent.finally(() => inFlight.delete(flight));
}

/** A double click is one boost. Someone who clicks on at that speed is told why nothing happens. */
export async function pressBoost(message: Message, command: Boost, { detail }: MouseEvent): Promise<void> {
  if (detail <= 1) await sendBoost(message, command);
  else if (detail === 3) notify("info", t("Conflict.Boost.TooQuick"));
}
