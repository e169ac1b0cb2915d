/** What someone who may act for a side can do with it now. */
import { listed, signed, t, throwName } from "../../foundry/i18n";
import { due, harmIn, meansOf, total } from "../../rules/conflict/escrow";
import type { Contender } from "../../rules/conflict/move";
import { bonusOf, BOOST, boostCount, dieOf, neededToLead } from "../../rules/conflict/score";
import { nameOf, type Amount, type Side } from "../../rules/conflict/state";
import { ATTRIBUTES, type Attribute } from "../../rules/person";
import { TYPED, type CommandButton } from "../../ui/command";
import { button } from "../buttons";
import { draftOf } from "../drafts";
import type { Viewer } from "../viewer";

function rolling(viewer: Viewer, side: Side): object {
  const { actor, correction } = side;
  const label = t("Conflict.Roll", { dice: throwName(dieOf(side), bonusOf(side)) });
  const small = { look: "is-small" };
  const { acting, changingIn } = draftOf(viewer.message);
  const held = acting === actor &&
    changingIn === viewer.conflict.turn && { reason: t("Conflict.FinishChanging") };
  const mayType = viewer.sender.isGM || viewer.at.options.physicalDice;
  const typed = {
    die: dieOf(side),
    use: button(viewer, { type: "roll", actor }, t("Conflict.UseFace"), { ...small, ...held }),
  };
  return {
    roll: button(viewer, { type: "roll", actor }, label, {
      look: "is-primary is-wide",
      icon: "roll",
      ...held,
    }),
    change: t(viewer.conflict.round > 1 ? "Conflict.Raise" : "Conflict.Change"),
    withdraw: button(viewer, { type: "withdraw", actor }, t("Conflict.Withdraw"), {
      look: "is-small is-quiet",
    }),
    [viewer.at.options.physicalDice ? "typed" : "typedByGM"]: mayType && typed,
    correction: viewer.sender.isGM && {
      ...correction,
      apply: button(viewer, { type: "correct", actor }, t("Conflict.Correct.Apply"), small),
    },
  };
}

function leadHint(needed: number, means: Amount): string {
  if (needed === 0) return "";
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
  ...ATTRIBUTES.filter((key) => key !== attribute),
];

/** A button that costs one Harm, and says so when that would fill a d4. */
function harmButton(made: CommandButton, key: Attribute, means: Amount): CommandButton {
  const name = t(`Attribute.${key}`);
  const label = means.harm[key] === 1 ? t("Conflict.LastDie", { attribute: name }) : name;
  return {
    ...made,
    label,
    icon: key,
    look: means.harm[key] === 1 ? "is-small is-danger" : "is-small",
    spoken: `${label}: ${made.label}`,
  };
}

function boosting(viewer: Viewer, side: Side, means: Amount): object {
  const { actor } = side;
  const boost = { type: "boost", actor, nth: boostCount(side) + 1 } as const;
  const needed = neededToLead(viewer.conflict.sides, side);
  const withInfluence = t("Conflict.Boost.Influence", {
    boost: signed(BOOST.influence),
    left: means.influence,
  });
  const withHarm = t("Conflict.Boost.Harm", { boost: signed(BOOST.harm) });
  return {
    hint: leadHint(needed, means),
    influence: button(viewer, { ...boost, with: "influence" }, withInfluence, {
      look: "is-wide",
      icon: "influence",
    }),
    harmLabel: withHarm,
    harm: byRelevance(side).map((attribute) =>
      harmButton(button(viewer, { ...boost, with: "harm", attribute }, withHarm), attribute, means),
    ),
    pass:
      needed > 0 &&
      !side.passed &&
      total(means) > 0 &&
      button(viewer, { type: "pass", actor }, t("Conflict.Pass"), {
        look: "is-primary is-wide",
        icon: "pass",
      }),
  };
}

function paying(viewer: Viewer, side: Side, means: Amount): object {
  const pay = { type: "pay", actor: side.actor } as const;
  const price = due(viewer.at);
  const label = t("Conflict.Pay.Influence", { count: price, left: means.influence });
  const influence = button(viewer, { ...pay, influence: price }, label, {
    look: "is-primary is-wide",
    icon: "influence",
  });
  if (price === 1) {
    const harmLabel = t("Conflict.Pay.Harm");
    const harm = byRelevance(side).map((key) =>
      harmButton(button(viewer, { ...pay, harm: { [key]: 1 } }, harmLabel), key, means),
    );
    return { influence, harmLabel, harm };
  }
  const { payment } = draftOf(viewer.message);
  const rows = [
    { key: "influence", label: t("Common.InfluenceName"), chosen: payment.influence, most: means.influence },
    ...byRelevance(side).map((key) => {
      const name = t("Common.HarmTo", { attribute: t(`Attribute.${key}`) });
      return { key, label: name, chosen: payment.harm[key], most: means.harm[key] };
    }),
  ];
  const mixed = t("Conflict.Pay.Mix", { chosen: total(payment), due: price });
  return {
    influence,
    mix: rows.map((row) => ({
      ...row,
      fills: row.key !== "influence" && row.chosen > 0 && row.chosen === row.most,
      noLess: row.chosen === 0 && t("Conflict.Pay.NoLess"),
      noMore:
        row.chosen >= row.most
          ? t("Conflict.Pay.NoMore")
          : total(payment) >= price && t("Conflict.Pay.Enough"),
    })),
    payMix: button(viewer, { ...pay, ...payment }, mixed, { look: "is-wide" }),
  };
}

function rewording(viewer: Viewer, side: Side): object {
  const command = { type: "reword", actor: side.actor, text: TYPED } as const;
  return {
    text: side.declarations.at(-1)?.text,
    save: button(viewer, command, t("Conflict.Reword.Save"), { look: "is-small" }),
    label: t("Conflict.Reword.Label", { name: nameOf(side) }),
  };
}

export function controlsOf(viewer: Viewer, side: Side, person: Contender, isUnfolded: boolean): object {
  const { phase, winner } = viewer.conflict;
  const means = meansOf(viewer.conflict, person);
  const reword = isUnfolded && rewording(viewer, side);
  if (phase === "boosting") return { reword, ...boosting(viewer, side, means) };
  if (phase === "paying") return { reword, ...(side.actor === winner && paying(viewer, side, means)) };
  return { reword, ...(side.face === null && phase !== "settled" && rolling(viewer, side)) };
}
