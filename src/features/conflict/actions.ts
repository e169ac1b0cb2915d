/** What the controls of a Conflict's card do, in the chat and in the window. */
import { holdConflict } from "../../campaign/table/commands";
import { dataOf } from "../../campaign/table/conflicts";
import type { ConflictCommand } from "../../rules/conflict/play";
import type { Attribute } from "../../rules/person";
import { sendFrom } from "../../ui/forms/command";
import { startTour } from "../../ui/tour";
import type { CardKind } from "../../ui/cards/live-card";
import { pleaseTryAnotherWay, raisePause } from "../../campaign/boundaries/safety";
import { openAway } from "../away";
import { pressBoost } from "./boosts";
import { editDraft, paymentOf, unfold } from "./drafts";

type Message = ChatMessage.Implementation;

async function send(message: Message, command: ConflictCommand): Promise<void> {
  await holdConflict(message, command);
  if (command.type !== "declare") return;
  editDraft(message, (draft) => {
    const choices = draft.choices[command.actor];
    if (choices) choices.sent = command.text;
    draft.changingIn = undefined;
  });
}

export const actions: CardKind["actions"] = {
  send(message, button, click) {
    const drawn = JSON.parse(button.dataset.command ?? "{}") as ConflictCommand;
    if (drawn.type === "boost") return pressBoost(message, drawn, click);
    return sendFrom(button, (command: ConflictCommand) => send(message, command));
  },
  mix: (message, { dataset: { value, by } }) =>
    editDraft(message, (draft) => {
      const payment = paymentOf(draft, dataOf(message));
      if (value === "influence") payment.influence += Number(by);
      else payment.harm[value as Attribute] += Number(by);
    }),
  away: () => openAway(),
  tour: () => startTour("card"),
  anotherWay: pleaseTryAnotherWay,
  pause: raisePause,
};

export function onUnfold(message: Message, { dataset: { fold } }: HTMLElement): void {
  if (fold) unfold(message, fold);
}
