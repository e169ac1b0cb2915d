/** For whom this user speaks, and what that person can still say. */
import { t } from "../../foundry/i18n";
import { isUnfixed } from "../../rules/conflict/flow";
import type { Participant } from "../../rules/conflict/move";
import { hasSpoken, isOpen, sideOf, staysOut, supportedBy } from "../../rules/conflict/state";
import { draftOf } from "./drafts";
import type { ConflictViewer } from "./viewer";

/** The person for whom this user declares and supports. */
export function actingPerson(viewer: ConflictViewer): Participant | undefined {
  const { acting = "" } = draftOf(viewer.message);
  return (viewer.sender.owns(acting) ? viewer.situation.person(acting) : undefined) ?? viewer.people[0];
}

export function isChanging({ message, conflict }: ConflictViewer, actor: string): boolean {
  const { acting, changingIn } = draftOf(message);
  const side = sideOf(conflict, actor);
  // Someone else's die ends the change, and must not keep this side from rolling.
  return acting === actor && changingIn === conflict.turn && (!side || isUnfixed(conflict, side));
}

/** Whether the rules would take a declaration of theirs, new or changed. */
export function mayDeclare(viewer: ConflictViewer, { actor, takenOut }: Participant): boolean {
  const { conflict } = viewer;
  if (takenOut) return false;
  const side = sideOf(conflict, actor);
  return side ? isUnfixed(conflict, side) : conflict.round === 1 && conflict.phase === "declaring";
}

/** Whether they have a declaration to write: they have yet to choose, or have asked to choose again. */
export function isDeclaring(viewer: ConflictViewer, person: Participant): boolean {
  const { conflict } = viewer;
  const { actor } = person;
  if (!mayDeclare(viewer, person) || supportedBy(conflict, actor)) return false;
  return isChanging(viewer, actor) || (!sideOf(conflict, actor) && !staysOut(conflict, actor));
}

/** Why someone can't declare any more, with any words that they had typed. */
export function tooLate(
  viewer: ConflictViewer,
  person: Participant,
): { reason: string; unsent: string } | undefined {
  const { conflict, message } = viewer;
  const choices = draftOf(message).choices[person.actor];
  if (!isOpen(conflict) || person.takenOut || mayDeclare(viewer, person)) return undefined;
  const words = choices?.text.trim() ?? "";
  const unsent = words === choices?.sent ? "" : words;
  const side = sideOf(conflict, person.actor);
  if (side) {
    const isNew = unsent && !side.declarations.some(({ text }) => text === unsent);
    return isNew ? { reason: t("Conflict.Refusal.DiceAreOut"), unsent } : undefined;
  }
  // Neither the GM nor someone who has taken part needs to be told that it is too late.
  const knows = choices ? Boolean(choices.sent) && !unsent : viewer.sender.isGM;
  if (knows || hasSpoken(conflict, person.actor)) return undefined;
  return {
    reason: t(conflict.round > 1 ? "Conflict.Refusal.OnlyTheTied" : "Conflict.Refusal.DiceAreOut"),
    unsent,
  };
}
