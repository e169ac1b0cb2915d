import { t } from "../../../foundry/i18n";
import type { Participant } from "../../../rules/conflict/move";
import { hasSpoken, isOpen, sideOf, staysOut, supportedBy } from "../../../rules/conflict/state";
import { actingPerson, isDeclaring, mayDeclare, tooLate } from "../speaker";
import type { ConflictViewer } from "../viewer";
import { voicesOf, type VoiceGroup } from "./voices";
import { isSpectator } from "../../../foundry/players";

/** For `conflict/composer.hbs`: where this user declares, and picks whom they speak as. */
export interface ComposerContext {
  actor: string;
  voices: VoiceGroup[];
  hints: string[];
  /** Words that the dice overtook. */
  unsent?: string;
  isSupporting?: boolean;
  isUndecided?: boolean;
  isOutside?: boolean;
  /** The label of the button that leads to the form. */
  declare?: string;
}

function declareLabel(viewer: ConflictViewer, person: Participant): string | undefined {
  const { conflict } = viewer;
  if (isDeclaring(viewer, person)) {
    return t(sideOf(conflict, person.actor) ? "Conflict.Composer.Resume" : "Conflict.Composer.Open");
  }
  const mayStepIn = staysOut(conflict, person.actor) && mayDeclare(viewer, person);
  return mayStepIn ? t("Conflict.Composer.AfterAll") : undefined;
}

function hintsFor(viewer: ConflictViewer, person?: Participant): string[] {
  const needsSetting = viewer.sender.isGM && !viewer.people.some(({ isSetting }) => isSetting);
  return [
    needsSetting && t("Conflict.Composer.NoSetting"),
    !person && !needsSetting && t("Conflict.Composer.NoCharacter"),
    person?.departed && t("Conflict.Composer.Departed", { name: person.name }),
    person?.takenOut && t("Conflict.Refusal.TakenOut", { name: person.name }),
  ].filter((hint) => typeof hint === "string");
}

export function composerOf(viewer: ConflictViewer): ComposerContext | undefined {
  const { conflict } = viewer;
  if (!isOpen(conflict) || isSpectator()) return undefined;
  const person = actingPerson(viewer);
  if (!person) return { actor: "", voices: [], hints: hintsFor(viewer) };

  const { actor } = person;
  const late = tooLate(viewer, person);
  // Where there are fields, the words stay in theirs, and the form gives the reason.
  const isInForm = viewer.hasFields && Boolean(late?.unsent);
  const told =
    late && !isInForm ? { actor, hints: [late.reason], unsent: late.unsent } : { actor, hints: [] };
  if (conflict.phase !== "declaring" && !mayDeclare(viewer, person)) return late && { ...told, voices: [] };
  const composer = {
    ...told,
    hints: [...told.hints, ...hintsFor(viewer, person)],
    voices: voicesOf(viewer, person),
    isSupporting: viewer.isBeforeDice && supportedBy(conflict, actor) !== undefined,
    isUndecided:
      conflict.phase === "declaring" &&
      conflict.sides.length > 0 &&
      !person.takenOut &&
      !hasSpoken(conflict, actor),
    isOutside: staysOut(conflict, actor),
    declare: declareLabel(viewer, person),
  };
  const offers = [isInForm, composer.isSupporting, composer.isUndecided, composer.declare];
  return composer.hints.length + composer.voices.length > 0 || offers.some(Boolean) ? composer : undefined;
}
