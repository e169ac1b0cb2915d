import { listed, t } from "../../../foundry/i18n";
import { looksAfter } from "../../../campaign/people/people";
import { boostCount } from "../../../rules/conflict/score";
import { isOpen, nameOf, type Side } from "../../../rules/conflict/state";
import { QUIET, type CommandButton } from "../../../ui/forms/command";
import type { ConflictViewer } from "../viewer";

/** Going back to a tied round drops what has been declared for the next, so that is asked first. */
function question({ conflict: { beforeTie, sides, round } }: ConflictViewer): string | undefined {
  const raised = sides.filter(({ declarations }) => declarations.some((each) => each.round === round));
  if (beforeTie.length === 0 || raised.length === 0) return undefined;
  return t("Conflict.TakeBack.Question", { names: listed(raised.map(nameOf)) });
}

/** The button that takes back a side's last boost, while this user may (C16). */
export function takeBackButton(viewer: ConflictViewer, side: Side, label: string): CommandButton | undefined {
  const { actor } = side;
  const mine = viewer.sender.isGM ? viewer.conflict.bids : viewer.conflict.bids.slice(-1);
  if (!mine.some((bid) => bid.actor === actor)) return undefined;
  const more = { ...QUIET, icon: "undo", confirm: question(viewer) };
  return viewer.button({ type: "takeBack", actor, nth: boostCount(side) }, label, more);
}

/** A boost can end the bidding at once. These buttons take it back after that. */
export function lateTakeBacks(viewer: ConflictViewer, { isForOthers = false } = {}): CommandButton[] {
  const { conflict } = viewer;
  if (!isOpen(conflict) || conflict.phase === "boosting") return [];
  const sides = conflict.beforeTie.length > 0 ? conflict.beforeTie : conflict.sides;
  return sides
    .filter(({ actor }) => looksAfter(actor) !== isForOthers)
    .flatMap((side) => {
      const name = viewer.situation.person(side.actor)?.name;
      return (name && takeBackButton(viewer, side, t("Conflict.TakeBack.Named", { name }))) || [];
    });
}
