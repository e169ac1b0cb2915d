/** The buttons that spend Influence and Harm: on boosts, and on the Price of Victory. */
import { listed, signed, t, throwName } from "../../../foundry/i18n";
import { attributesFor } from "../../../foundry/terms";
import { due, harmIn, total } from "../../../rules/conflict/escrow";
import type { ConflictCommand } from "../../../rules/conflict/play";
import { BOOST, neededToLead } from "../../../rules/conflict/score";
import type { Amount, Side } from "../../../rules/conflict/state";
import { dieAt } from "../../../rules/dice";
import { type Attribute } from "../../../rules/person";
import type { ButtonOptions, CommandButton } from "../../../ui/forms/command";
import { draftOf, paymentOf } from "../drafts";
import type { ConflictViewer } from "../viewer";
import { takeBackButton } from "./take-back";

/** How much of one thing goes into a mixed payment. */
export interface MixRow {
  key: string;
  name: string;
  label: string;
  count: number;
  fillsDie: boolean;
  /** Why there can't be less, or more. */
  noLess: string;
  noMore: string;
}

/** For `conflict/spending.hbs`. */
export interface SpendingContext {
  /** Whoever leads has no use for a boost, and is offered none. */
  influence?: CommandButton;
  harm?: { title: string; buttons: CommandButton[] };
  /** It keeps the same lines throughout the bidding, so that no button moves between two boosts. */
  bidding?: { lead: string; pass?: CommandButton; takeBack?: CommandButton };
  mix?: { rows: MixRow[]; pay: CommandButton };
}

function leadHint(needed: number, means: Amount): string {
  if (needed === 0) return t("Conflict.Lead.Held");
  if (needed > means.influence * BOOST.influence + harmIn(means) * BOOST.harm) {
    return t("Conflict.Lead.OutOfReach", { needed });
  }
  const harm = Math.ceil(needed / BOOST.harm);
  const ways = [
    needed <= means.influence && t("Common.Influence", { count: needed }),
    harm <= harmIn(means) && t("Common.Harm", { count: harm }),
  ].filter((way) => way !== false);
  if (ways.length === 0) return t("Conflict.Lead.Mix", { needed });
  return t("Conflict.Lead.Ways", { needed, ways: listed(ways, "disjunction") });
}

/** The Attribute that was rolled comes first (C9). */
const byRelevance = ({ attribute }: Side): Attribute[] => [
  attribute,
  ...attributesFor().filter((key) => key !== attribute),
];

/** What Harm would do to an Attribute with `room` dice left: "Heart d10 → d8", or "Heart (last die)". */
function harmLabel(attribute: string, room: number, harm: number): string {
  if (room === 0 || harm === 0) return attribute;
  if (harm >= room) return t("Conflict.LastDie", { attribute });
  const [from, to] = [throwName(dieAt(room)), throwName(dieAt(room - harm))];
  return t("Conflict.Shrinks", { attribute, from, to });
}

/** A button for each Attribute, which costs one Harm. */
function harmButtons(
  viewer: ConflictViewer,
  side: Side,
  means: Amount,
  title: string,
  commandFor: (key: Attribute) => ConflictCommand,
): SpendingContext["harm"] {
  const buttons = byRelevance(side).map((key) => {
    const command = commandFor(key);
    const isLast = means.harm[key] === 1;
    const label = harmLabel(t(`Attribute.${key}`), means.harm[key], 1);
    const look = isLast ? "is-small is-danger" : "is-small";
    return viewer.button(command, label, {
      ...spends(command.type, side, key),
      look,
      spoken: `${label}: ${title}`,
    });
  });
  return { title, buttons };
}

/** Tells a side's buttons apart by what each one spends. */
function spends(
  type: ConflictCommand["type"],
  { actor }: Side,
  what: Attribute | "influence",
): ButtonOptions {
  return { key: [type, actor, what].join(), icon: what, repeat: type === "boost" };
}

export function boosting(viewer: ConflictViewer, side: Side, means: Amount): SpendingContext {
  const { actor } = side;
  const boost = { type: "boost", actor } as const;
  const needed = neededToLead(viewer.conflict.sides, side);
  const withInfluence = t("Conflict.Boost.Influence", {
    boost: signed(BOOST.influence),
    left: means.influence,
  });
  const withHarm = t("Conflict.Boost.Harm", { boost: signed(BOOST.harm) });
  const pass =
    needed > 0 && !side.passed && total(means) > 0
      ? viewer.button({ type: "pass", actor }, t("Conflict.Pass"), {
          look: "is-primary is-wide",
          icon: "pass",
        })
      : undefined;
  const takeBack = takeBackButton(viewer, side, t("Conflict.TakeBack.Label"));
  const bidding = { lead: leadHint(needed, means), pass, takeBack };
  if (needed === 0) return { bidding };
  return {
    influence: viewer.button({ ...boost, with: "influence" }, withInfluence, {
      ...spends("boost", side, "influence"),
      look: "is-wide",
    }),
    harm: harmButtons(viewer, side, means, withHarm, (attribute) => ({ ...boost, with: "harm", attribute })),
    bidding,
  };
}

/** Counters for a price that is paid partly in each way. */
function mixing(viewer: ConflictViewer, side: Side, means: Amount, price: number): SpendingContext["mix"] {
  const payment = paymentOf(draftOf(viewer.message), viewer.conflict);
  const enough = total(payment) >= price ? t("Conflict.Pay.Enough") : "";
  const row = (key: string, name: string, count: number, most: number): MixRow => {
    const fillsDie = key !== "influence" && count > 0 && count === most;
    return {
      key,
      name,
      label: key === "influence" ? name : harmLabel(name, most, count),
      count,
      fillsDie,
      noLess: count === 0 ? t("Conflict.Pay.NoLess") : "",
      noMore: count >= most ? t("Conflict.Pay.NoMore") : enough,
    };
  };
  const harmRow = (key: Attribute): MixRow =>
    row(key, t("Common.HarmTo", { attribute: t(`Attribute.${key}`) }), payment.harm[key], means.harm[key]);
  const label = t("Conflict.Pay.Mix", { chosen: total(payment), due: price });
  return {
    rows: [
      row("influence", t("Common.InfluenceName"), payment.influence, means.influence),
      ...byRelevance(side).map(harmRow),
    ],
    pay: viewer.button({ type: "pay", actor: side.actor, ...payment }, label, { look: "is-wide" }),
  };
}

export function paying(viewer: ConflictViewer, side: Side, means: Amount): SpendingContext {
  const pay = { type: "pay", actor: side.actor } as const;
  const price = due(viewer.situation);
  const label = t("Conflict.Pay.Influence", { count: price, left: means.influence });
  const influence = viewer.button({ ...pay, influence: price }, label, {
    ...spends("pay", side, "influence"),
    look: "is-primary is-wide",
  });
  if (price !== 1) return { influence, mix: mixing(viewer, side, means, price) };
  const inHarm = (key: Attribute): ConflictCommand => ({ ...pay, harm: { [key]: 1 } });
  return { influence, harm: harmButtons(viewer, side, means, t("Conflict.Pay.Harm"), inHarm) };
}
