/** The GM's means to move a Conflict on, or to take it back. */
import { t } from "../../../foundry/i18n";
import type { Participant } from "../../../rules/conflict/move";
import { sideOf, unopposed } from "../../../rules/conflict/state";
import { SMALL, type CommandButton } from "../../../ui/forms/command";
import { draftOf } from "../drafts";
import { isUncontested } from "../status";
import type { ConflictViewer } from "../viewer";
import { lateTakeBacks } from "./take-back";

/** For `conflict/tools.hbs`. It is empty until it is unfolded. */
export interface ToolsContext {
  buttons: CommandButton[];
  takeOut?: { targets: { actor: string; name: string }[]; apply: CommandButton };
}

const DANGER = { look: "is-small is-danger" };

/** Whom the winning declaration could take out: the losers first, and the winner last. */
function takeOutTargets({ conflict, people }: ConflictViewer): Participant[] {
  const winner = unopposed(conflict)?.actor ?? conflict.winner;
  const rank = ({ actor }: Participant): number => (actor === winner ? 2 : sideOf(conflict, actor) ? 0 : 1);
  return people
    .filter(({ actor, takenOut }) => !takenOut && !conflict.takenOut.some((each) => each.actor === actor))
    .sort((a, b) => rank(a) - rank(b));
}

function takingOut(viewer: ConflictViewer): ToolsContext["takeOut"] {
  const { conflict } = viewer;
  const targets = conflict.winner || unopposed(conflict) ? takeOutTargets(viewer) : [];
  const [first] = targets;
  if (!first) return undefined;
  const more = { ...SMALL, key: "takeOut" };
  return {
    targets,
    apply: viewer.button({ type: "takeOut", actor: first.actor }, t("Conflict.Tools.TakeOut"), more),
  };
}

function buttonsOf(viewer: ConflictViewer): CommandButton[] {
  const { phase } = viewer.conflict;
  const mayReopen = phase !== "declaring" && phase !== "settled";
  return [
    ...lateTakeBacks(viewer, { isForOthers: true }),
    unopposed(viewer.conflict) !== undefined &&
      !isUncontested(viewer) &&
      viewer.button({ type: "letStand" }, t("Conflict.LetStand"), SMALL),
    phase === "boosting" && viewer.button({ type: "endBidding" }, t("Conflict.Tools.EndBidding"), SMALL),
    mayReopen && viewer.button({ type: "reopen" }, t("Conflict.Tools.Reopen"), SMALL),
    phase === "settled"
      ? viewer.button({ type: "undo" }, t("Conflict.Tools.Undo"), { ...DANGER, icon: "undo" })
      : viewer.button({ type: "cancel" }, t("Conflict.Tools.Cancel"), DANGER),
  ].filter((each) => each !== false);
}

export function toolsOf(viewer: ConflictViewer): ToolsContext | undefined {
  const { conflict, situation, sender, message } = viewer;
  const { phase } = conflict;
  if (!sender.isGM || phase === "cancelled" || (phase === "settled" && situation.sceneClosed))
    return undefined;
  if (!draftOf(message).unfolded.includes("tools")) return { buttons: [] };
  return { buttons: buttonsOf(viewer), takeOut: takingOut(viewer) };
}
