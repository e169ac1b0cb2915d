import { listed, t } from "../../foundry/i18n";
import type { Contender } from "../../rules/conflict/move";
import { sideOf, type Amount } from "../../rules/conflict/state";
import { ATTRIBUTES } from "../../rules/person";
import { button } from "../buttons";
import { draftOf } from "../drafts";
import type { Viewer } from "../viewer";

/** "1 Influence and 2 Heart Harm" */
function inWords({ influence, harm }: Amount): string {
  const harms = ATTRIBUTES.filter((key) => harm[key] > 0).map((key) =>
    t("Conflict.HarmTo", { count: harm[key], attribute: t(`Attribute.${key}`) }),
  );
  return listed([...(influence > 0 ? [t("Common.Influence", { count: influence })] : []), ...harms]);
}

/** What a settled Conflict cost, and who is out. */
export function outcomeOf(viewer: Viewer): object | undefined {
  const { conflict, at, sender } = viewer;
  if (conflict.phase !== "settled" && conflict.takenOut.length === 0) return undefined;
  const costs = conflict.phase === "settled" ? conflict.costs : [];
  return {
    costs: costs.map((cost) => t("Conflict.Paid", { name: cost.name, cost: inWords(cost) })),
    isFree: conflict.phase === "settled" && costs.length === 0,
    retired: conflict.retired.map(({ name }) => t("Conflict.Retired", { name })),
    takenOut: conflict.takenOut.map(({ actor, name, byHarm }) => {
      const mayRetire =
        byHarm && sender.owns(actor) && !at.sceneClosed && at.person(actor)?.isSetting === false;
      const more = { look: "is-small is-danger", confirm: t("Conflict.RetireQuestion", { name }) };
      return {
        text: t("Conflict.TakenOut", { name }),
        retire: mayRetire && button(viewer, { type: "retire", actor }, t("Conflict.Retire"), more),
      };
    }),
  };
}

/** Whom the winning declaration could take out: the losers first, and the winner last. */
function takeOutTargets({ conflict, people }: Viewer): Contender[] {
  const rank = ({ actor }: Contender): number =>
    actor === conflict.winner ? 2 : sideOf(conflict, actor) ? 0 : 1;
  return people
    .filter(({ actor, takenOut }) => !takenOut && !conflict.takenOut.some((each) => each.actor === actor))
    .sort((a, b) => rank(a) - rank(b));
}

/** The GM's means to move a Conflict on, or to take it back. */
export function toolsOf(viewer: Viewer): object | undefined {
  const { conflict, at, sender } = viewer;
  const { phase } = conflict;
  if (!sender.isGM || phase === "cancelled" || (phase === "settled" && at.sceneClosed)) return undefined;
  // Until the GM unfolds them, only their heading is drawn.
  if (!draftOf(viewer.message).unfolded.has("tools")) return {};
  const small = { look: "is-small" };
  const danger = { look: "is-small is-danger" };
  const buttons = [
    phase === "boosting" && button(viewer, { type: "endBidding" }, t("Conflict.Tools.EndBidding"), small),
    phase !== "declaring" &&
      phase !== "settled" &&
      button(viewer, { type: "reopen" }, t("Conflict.Tools.Reopen"), small),
    phase !== "settled" && button(viewer, { type: "cancel" }, t("Conflict.Tools.Cancel"), danger),
    phase === "settled" &&
      button(viewer, { type: "undo" }, t("Conflict.Tools.Undo"), { ...danger, icon: "undo" }),
  ];
  const targets = conflict.winner === "" ? [] : takeOutTargets(viewer);
  const [first] = targets;
  const takeOut =
    first && button(viewer, { type: "takeOut", actor: first.actor }, t("Conflict.Tools.TakeOut"), small);
  return { buttons, targets, takeOut };
}
