import { toggled } from "../shared/picks";
import { optionsOf, type Screen } from "../shared/screen";
import { t } from "../shared/spark";
import { facingIn, rankOf, resultOf, setsOf, sizeOf, type Hand } from "./rules/sets";
import { SKILLS, type Hero } from "./rules/state";

/* One list of picks holds both kinds of die: a stored die is the negative of its slot's number. */
const picksIn = ({ pool, stored }: Hand): number[] => [...pool, ...stored.map((slot) => -slot - 1)];
const handOf = (picks: number[]): Hand => ({
  pool: picks.filter((pick) => pick >= 0),
  stored: picks.filter((pick) => pick < 0).map((pick) => -pick - 1),
});

const worth = (hand: Hand, facing: number): number => resultOf({ rank: rankOf(sizeOf(hand), false), facing });

/** What the partial `companions.lone-wolf.pool` draws: the sets to pick from, and what to do with them. */
export function poolOf(screen: Screen<Hero>): object {
  const { state: hero } = screen;
  const picked = screen.picked("dice");
  const hand = handOf(picked);
  const facing = facingIn(hero, hand);
  const rank = rankOf(sizeOf(hand), false);
  const hasSlot = hero.focus.length < hero.slots + hand.stored.length;

  const sets = setsOf(hero).map((set) => {
    const all = picksIn(set);
    // Picking from one set puts down any other.
    const own = picked.filter((pick) => all.includes(pick));
    const isWhole = own.length === all.length;
    return {
      facing: set.facing,
      whole: { result: worth(set, set.facing), ...screen.pick("dice", isWhole ? [] : all, isWhole) },
      dice: all.map((pick) => ({
        isStored: pick < 0,
        ...screen.pick("dice", toggled(own, pick), own.includes(pick)),
      })),
    };
  });

  return {
    sets,
    chosen: facing !== undefined && {
      skills: optionsOf("Wolf.Skill", SKILLS),
      rank: t("Wolf.RankOf", { rank, name: t(`Wolf.Rank.${rank}`) }),
      needsMagic: sizeOf(hand) > rank,
      hasSlot,
      act: screen.button(
        { type: "act", ...hand, skill: SKILLS[0] },
        t("Wolf.Act", { result: worth(hand, facing) }),
        {
          look: "is-primary",
        },
      ),
      store:
        picked.length === 1 &&
        hand.pool.length === 1 &&
        screen.button({ type: "store", ...hand }, t("Wolf.Store")),
    },
    empty: hero.pool.length > 0 && screen.button({ type: "empty" }, t("Wolf.Empty"), { look: "is-small" }),
  };
}
