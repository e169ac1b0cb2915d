/** What someone who may act for a side can do with it now. */
import { facesOf } from "../../../campaign/people/dice";
import { t, throwName } from "../../../foundry/i18n";
import { playStyle } from "../../../foundry/settings";
import { isDueBack, isUnattended, playsAs } from "../../../campaign/people/people";
import { meansOf } from "../../../rules/conflict/escrow";
import type { Participant } from "../../../rules/conflict/move";
import { bonusOf, dieOf } from "../../../rules/conflict/score";
import {
  isOpen,
  nameOf,
  standingBidOf,
  wordsOf,
  type Conflict,
  type Side,
} from "../../../rules/conflict/state";
import type { Named } from "../../../rules/person";
import { TYPED, SMALL, QUIET, type ButtonOptions, type CommandButton } from "../../../ui/forms/command";
import { draftOf } from "../drafts";
import { isChanging } from "../speaker";
import { firstDieWarning } from "../status";
import type { ConflictViewer } from "../viewer";
import { quickChoicesOf } from "./room";
import { boosting, paying, type SpendingContext } from "./spending";
import { standingOf, type StandingContext } from "./standing";

/** For `conflict/face.hbs`: a button for each face of a physical die. */
export interface FaceContext {
  label: string;
  faces: CommandButton[];
}

export interface RollingContext {
  /** On a shared screen, the Talents and the like that one tap adds. */
  quickChoices: CommandButton[];
  /** There is none while the chosen Attribute has no die left (C14). */
  roll?: CommandButton;
  face?: FaceContext;
  /** Whom the round's first die would cut short. Only the user's own side has it, so that a GM reads it once. */
  warning?: string;
  /** There is none once the first die has fixed every side. */
  changeLabel?: string;
  withdraw: CommandButton;
}

/** For `conflict/moves.hbs`. */
export interface MovesContext {
  actor: string;
  hasFields: boolean;
  rolling?: RollingContext;
  spending?: SpendingContext;
}

/** The form that changes the words of one declaration. */
export interface Wording {
  label: string;
  words: string;
  reword: CommandButton;
}

/** For `conflict/extras.hbs`: what is seldom needed, and so folded away. */
export interface ExtrasContext {
  wordings: Wording[];
  face?: FaceContext;
  correction?: { steps: number; bonus: number; apply: CommandButton };
}

/** For `conflict/controls.hbs`. */
export interface ControlsContext {
  actor: string;
  hasFields: boolean;
  moves?: MovesContext;
  standing?: StandingContext;
  summary: string;
  foldedStanding?: StandingContext;
  foldedMoves?: MovesContext;
  extras?: ExtrasContext;
}

function mayRoll(viewer: ConflictViewer, { actor, face }: Side): boolean {
  const { phase } = viewer.conflict;
  return face === null && (phase === "declaring" || phase === "rolling") && !viewer.isRolling(actor);
}

/** Nobody rolls while they are changing their declaration. */
function whileChanging(viewer: ConflictViewer, { actor }: Side): ButtonOptions {
  return isChanging(viewer, actor) ? { reason: t("Conflict.FinishChanging") } : {};
}

function faceOf(viewer: ConflictViewer, side: Side): FaceContext | undefined {
  const { actor, level } = side;
  if (level === 0 || viewer.conflict.sides.length < 2) return undefined;
  const reason = whileChanging(viewer, side).reason ?? viewer.reasonAgainst({ type: "roll", actor, face: 1 });
  return {
    label: t("Room.TapFace", { dice: throwName(dieOf(side), 0) }),
    faces: facesOf(dieOf(side), { actor, name: nameOf(side) }).map(({ face, label, ...more }) =>
      viewer.button({ type: "roll", actor, face }, label, { ...more, reason }),
    ),
  };
}

function rolling(viewer: ConflictViewer, side: Side): RollingContext {
  const { actor } = side;
  const { conflict, isBeforeDice } = viewer;
  const isInRoom = playStyle() === "room";
  const dice = throwName(dieOf(side), bonusOf(side));
  const label = isInRoom ? t("Room.RollOnScreen") : t("Conflict.Roll", { dice });
  const usualLook = game.users.activeGM ? "is-primary is-wide" : "is-wide";
  const look = isInRoom ? "is-small is-quiet" : usualLook;
  const more = { look, icon: "roll", ...whileChanging(viewer, side) };
  return {
    quickChoices: quickChoicesOf(viewer, side),
    roll: side.level > 0 ? viewer.button({ type: "roll", actor }, label, more) : undefined,
    face: viewer.situation.options.physicalDice ? faceOf(viewer, side) : undefined,
    warning: playsAs(actor) && game.users.activeGM ? firstDieWarning(viewer, actor) : undefined,
    changeLabel: isBeforeDice ? t(conflict.round > 1 ? "Conflict.Raise" : "Conflict.Change") : undefined,
    withdraw: viewer.button(
      { type: "withdraw", actor },
      t(isBeforeDice && conflict.round === 1 ? "Conflict.Withdraw" : "Conflict.Concede"),
      QUIET,
    ),
  };
}

function movesOf(viewer: ConflictViewer, side: Side, person: Participant): MovesContext {
  const { conflict, hasFields } = viewer;
  const { actor } = side;
  const means = meansOf(conflict, person);
  if (conflict.phase === "boosting") return { actor, hasFields, spending: boosting(viewer, side, means) };
  if (conflict.phase === "paying" && actor === conflict.winner) {
    return { actor, hasFields, spending: paying(viewer, side, means) };
  }
  return { actor, hasFields, rolling: mayRoll(viewer, side) ? rolling(viewer, side) : undefined };
}

function wordingsOf(viewer: ConflictViewer, { actor, name }: Named, declarations: string[]): Wording[] {
  return declarations.map((words, index) => {
    const key = declarations.length > 1 ? "Conflict.Reword.Numbered" : "Conflict.Reword.Label";
    const command = { type: "reword", actor, index, text: TYPED } as const;
    return {
      label: t(key, { name, number: index + 1 }),
      words,
      reword: viewer.button(command, t("Conflict.Reword.Save"), {
        ...SMALL,
        key: `reword,${actor},${index}`,
      }),
    };
  });
}

function extrasOf(viewer: ConflictViewer, side: Side): ExtrasContext {
  const { actor } = side;
  const wording = { wordings: wordingsOf(viewer, { actor, name: nameOf(side) }, wordsOf(side)) };
  if (!viewer.sender.isGM || !mayRoll(viewer, side)) return wording;
  const apply = viewer.button({ type: "correct", actor }, t("Conflict.Correct.Apply"), SMALL);
  const face = viewer.situation.options.physicalDice ? undefined : faceOf(viewer, side);
  return { ...wording, face, correction: { ...side.correction, apply } };
}

export function controlsOf(viewer: ConflictViewer, side: Side): ControlsContext | undefined {
  const { actor } = side;
  const person = viewer.situation.person(actor);
  if (!person || !viewer.sender.owns(actor)) return undefined;
  // The GM's controls for a player who will move stay folded away. By post she still rolls their die.
  const isSpending = ["boosting", "paying"].includes(viewer.conflict.phase);
  const willMove = !isUnattended(actor) || (isSpending && isDueBack(actor));
  const standsIn = isOpen(viewer.conflict) && !playsAs(actor) && willMove;
  const isUnfolded = draftOf(viewer.message).unfolded.includes(actor);
  // A live table seldom needs a standing bid. A player's is folded away from the GM, who may be bidding against it.
  const showsBid =
    playsAs(actor) &&
    (!game.users.activeGM || playStyle() === "post" || standingBidOf(viewer.conflict, actor) !== undefined);
  return {
    actor,
    hasFields: viewer.hasFields,
    moves: standsIn ? undefined : movesOf(viewer, side, person),
    standing: showsBid ? standingOf(viewer, side) : undefined,
    foldedStanding: isUnfolded && !showsBid ? standingOf(viewer, side) : undefined,
    summary: standsIn ? t("Conflict.ActFor", { name: nameOf(side) }) : t("Conflict.More"),
    foldedMoves: isUnfolded && standsIn ? movesOf(viewer, side, person) : undefined,
    extras: isUnfolded ? extrasOf(viewer, side) : undefined,
  };
}

/** Someone who is out of the running can still change their words (E11). */
export function controlsOfBeaten(
  viewer: ConflictViewer,
  beaten: Conflict["beaten"][number],
): ControlsContext | undefined {
  const { actor, declarations } = beaten;
  if (!viewer.situation.person(actor) || !viewer.sender.owns(actor)) return undefined;
  const isUnfolded = draftOf(viewer.message).unfolded.includes(actor);
  return {
    actor,
    hasFields: viewer.hasFields,
    summary: t("Conflict.More"),
    extras: isUnfolded ? { wordings: wordingsOf(viewer, beaten, declarations) } : undefined,
  };
}
