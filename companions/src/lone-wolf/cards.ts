import { Screen, type Definition } from "../shared/screen";
import { poolOf } from "./pool";
import { t } from "../shared/spark";
import { heroCommands } from "./rules/hero";
import { resultOf, setsOf } from "./rules/sets";
import type { Effort, Feat, Hero } from "./rules/state";

const repeated = (facing: number, times: number): number[] => Array.from({ length: times }, () => facing);

/** Until its dice are used up, the hero's player can spend them from the card. */
export const effortCard: Definition<Effort> = {
  commands: {},
  template: "lone-wolf/effort",
  partials: ["lone-wolf/pool"],
  lines: ({ dice }) => [`${t("Wolf.Effort")} ${dice.length}d10`, dice.join(", ")],

  view({ state: effort }) {
    const own = Screen.ofOwn<Hero>(effort.actor, heroCommands);
    const live = own?.state.rolled === effort.number && own.state.pool.length > 0;
    return {
      live,
      pool: live && poolOf(own),
      rolled: setsOf({ pool: effort.dice, focus: [] }).map(({ facing, pool }) =>
        repeated(facing, pool.length),
      ),
    };
  },
};

export const featCard: Definition<Feat> = {
  commands: {},
  template: "lone-wolf/feat",
  lines: (feat) => [
    `${t(`Wolf.Skill.${feat.skill}`)} ${resultOf(feat)}`,
    t("Wolf.RankOf", { rank: feat.rank, name: t(`Wolf.Rank.${feat.rank}`) }),
    feat.sustained && t("Wolf.Sustained"),
  ],
  view: ({ state: feat }) => ({ result: resultOf(feat), faces: repeated(feat.facing, feat.dice) }),
};
