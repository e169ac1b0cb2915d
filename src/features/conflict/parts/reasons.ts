import { signed, t, throwName } from "../../../foundry/i18n";
import { mayReadTraits, maySee } from "../../../foundry/visibility";
import { actorAt } from "../../../foundry/lookup";
import { BOOST } from "../../../rules/conflict/score";
import type { Side } from "../../../rules/conflict/state";
import { dieAt } from "../../../rules/dice";
import { TALENT_BONUS } from "../../../rules/person";

/** One part of a side's die or score, and where it comes from. */
export interface Reason {
  icon: string;
  text: string;
  effect: string;
}

const steps = (count: number): string => t("Conflict.Reason.Steps", { steps: signed(count) });

/** A side with only the words that this user may read. The numbers stay. */
function masked(side: Side): Side {
  const person = actorAt(side.actor);
  const talents =
    person && !maySee(person)
      ? side.talents.map((each) => ({ ...each, name: t("Conflict.Reason.Talent") }))
      : side.talents;
  if (!side.npc || game.user.isGM || mayReadTraits(actorAt(side.npc))) return { ...side, talents };
  const strengths = side.strengths.map(() => t("Conflict.Reason.Strength"));
  return { ...side, talents, strengths, weakness: side.weakness && t("Conflict.Reason.Weakness") };
}

export function reasonsOf(stored: Side): Reason[] {
  const side = masked(stored);
  const { attribute, correction } = side;
  const reasons: Reason[] = [];
  const add = (icon: string, text: string, effect = ""): number => reasons.push({ icon, text, effect });

  add(attribute, t(`Attribute.${attribute}`), side.level > 0 ? throwName(dieAt(side.level)) : t("Ui.NoDie"));
  for (const { name } of side.supporters) add("support", t("Conflict.Reason.Support", { name }), steps(1));
  for (const words of side.strengths) add("up", words, steps(1));
  if (side.weakness) add("down", side.weakness, steps(-1));
  if (correction.steps) add("gear", t("Conflict.Reason.Correction"), steps(correction.steps));

  for (const { name, scope } of side.talents) add("talent", name, signed(TALENT_BONUS[scope]));
  if (side.sparkBonus) add("spark", t("Conflict.Reason.GMSpark"), signed(side.sparkBonus));
  if (correction.bonus) add("gear", t("Conflict.Reason.Correction"), signed(correction.bonus));
  if (side.typed) add("roll", t("Conflict.Reason.Typed"));
  return reasons;
}

export function boostsOf({ boosts: { influence, harm } }: Side): Reason[] {
  return [
    influence > 0 && {
      icon: "influence",
      text: t("Common.Influence", { count: influence }),
      effect: signed(influence * BOOST.influence),
    },
    harm > 0 && { icon: "harm", text: t("Common.Harm", { count: harm }), effect: signed(harm * BOOST.harm) },
  ].filter((reason) => reason !== false);
}
