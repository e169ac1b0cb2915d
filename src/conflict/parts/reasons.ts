import { signed, t, throwName } from "../../foundry/i18n";
import { BOOST } from "../../rules/conflict/score";
import type { Side } from "../../rules/conflict/state";
import { dieAt } from "../../rules/dice";
import { TALENT_BONUS } from "../../rules/person";

export interface Reason {
  text: string;
  effect: string;
  icon: string;
}

const steps = (count: number): string => t("Conflict.Reason.Steps", { steps: signed(count) });

/** Each part of a side's die and score, and where it comes from. */
export function reasonsOf(side: Side): Reason[] {
  const { attribute, correction, boosts } = side;
  const parts: (readonly [applies: unknown, icon: string, text: string, effect: string])[] = [
    [
      true,
      attribute,
      t(`Attribute.${attribute}`),
      side.level > 0 ? throwName(dieAt(side.level)) : t("Ui.NoDie"),
    ],
    ...side.supporters.map(
      ({ name }) => [true, "support", t("Conflict.Reason.Support", { name }), steps(1)] as const,
    ),
    ...side.strengths.map((words) => [true, "up", words, steps(1)] as const),
    [side.weakness, "down", side.weakness, steps(-1)],
    [correction.steps, "gear", t("Conflict.Reason.Correction"), steps(correction.steps)],
    ...side.talents.map(({ name, scope }) => [true, "talent", name, signed(TALENT_BONUS[scope])] as const),
    [side.sparkBonus, "spark", t("Conflict.Reason.GMSpark"), signed(side.sparkBonus)],
    [correction.bonus, "gear", t("Conflict.Reason.Correction"), signed(correction.bonus)],
    [side.typed, "roll", t("Conflict.Reason.Typed"), ""],
    [
      boosts.influence,
      "influence",
      t("Common.Influence", { count: boosts.influence }),
      signed(boosts.influence),
    ],
    [boosts.harm, "harm", t("Common.Harm", { count: boosts.harm }), signed(boosts.harm * BOOST.harm)],
  ];
  return parts.filter(([applies]) => applies).map(([, icon, text, effect]) => ({ icon, text, effect }));
}
