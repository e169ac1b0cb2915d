import { t } from "../../../foundry/i18n";
import { looksAfter } from "../../../campaign/people/people";
import { payoutLine } from "../../../rules/chronicle/notices";
import { payouts } from "../../../rules/table/closing";
import { healable, settledHeal } from "../../../rules/table/healing";
import type { Participant } from "../../../rules/table/move";
import { presentPeople } from "../../../rules/table/people";
import { SMALL, type CommandButton } from "../../../ui/forms/command";
import type { TableViewer } from "../../../campaign/table/viewer";
import { raiseLabel } from "./choices";

interface HealContext {
  actor: string;
  label: string;
  buttons: CommandButton[];
}

export interface ClosingContext {
  answer: string;
  isWaiting: boolean;
  mayAnswer: boolean;
  heals: HealContext[];
  gains: string[];
  refreshes: string[];
}

function healOf(viewer: TableViewer, person: Participant): HealContext {
  const { actor, name } = person;
  const buttons = healable(person).map((attribute) => {
    const options = {
      ...SMALL,
      icon: attribute,
      pressed: settledHeal(viewer.situation, person) === attribute,
    };
    return viewer.button({ type: "chooseHeal", actor, attribute }, raiseLabel(person, attribute), options);
  });
  return { actor, label: t("Table.Owed.heal", { name }), buttons };
}

export function closingOf(viewer: TableViewer, isCorrecting: boolean): ClosingContext {
  const { situation, table } = viewer;
  const choosing = presentPeople(situation).filter(
    (person) => (isCorrecting || looksAfter(person.actor)) && healable(person).length > 1,
  );
  const paid = payouts(situation);
  return {
    answer: table.scene.answer.text,
    isWaiting: viewer.isWaiting(({ scene }) => scene.answer.text),
    mayAnswer: viewer.isHere,
    heals: choosing.map((person) => healOf(viewer, person)),
    gains: paid.map((payout) => payoutLine(t, payout)).filter(Boolean),
    refreshes: paid.filter(({ refreshed }) => refreshed).map(({ name }) => t("Summary.Refreshed", { name })),
  };
}
