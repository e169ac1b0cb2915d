/** A side's standing bid (C18), for someone who may act for it. The others only learn that there is one. */
import { t } from "../../../foundry/i18n";
import { attributesFor } from "../../../foundry/terms";
import { isOpen, standingBidOf, type Side, type StandingBid } from "../../../rules/conflict/state";
import { LIMITS } from "../../../rules/limits";
import { SMALL, type CommandButton } from "../../../ui/forms/command";
import type { ConflictViewer } from "../viewer";

/** For `conflict/standing.hbs`: the bid that was left, or else the form for one. */
export interface StandingContext {
  actor: string;
  hasFields: boolean;
  left?: { text: string; withdraw: CommandButton };
  form?: { most: number; ways: { value: string; label: string }[]; leave: CommandButton };
}

function wayOf(pay: StandingBid["pay"]): string {
  if (pay === "influence") return t("Common.InfluenceName");
  return pay ? t("Common.HarmTo", { attribute: t(`Attribute.${pay}`) }) : t("Standing.ByHand");
}

export function standingOf(viewer: ConflictViewer, { actor }: Side): StandingContext | undefined {
  const { conflict, hasFields } = viewer;
  if (!isOpen(conflict) || conflict.phase === "paying") return undefined;
  const bid = standingBidOf(conflict, actor);
  if (bid) {
    const { influence: count, pay } = bid;
    const text = t(pay ? "Standing.LeftAndPays" : "Standing.Left", { count, way: wayOf(pay) });
    const withdraw = viewer.button({ type: "withdrawBid", actor }, t("Standing.Withdraw"), SMALL);
    return { actor, hasFields, left: { text, withdraw } };
  }
  const ways = (["influence", ...attributesFor(), ""] as const).map((value) => ({
    value,
    label: wayOf(value),
  }));
  const leave = viewer.button({ type: "standingBid", actor, influence: 0 }, t("Standing.Leave"), {
    look: game.users.activeGM ? "is-small" : "is-primary is-wide",
  });
  return { actor, hasFields, form: { most: LIMITS.list, ways, leave } };
}
