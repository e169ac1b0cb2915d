import type { CommandButton } from "../../../src/ui/forms/command";
import { toggled } from "../shared/actions";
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

function setRows(screen: Screen<Hero>, magic: boolean) {
  const picked = screen.picked("dice");
  return setsOf(screen.state).map((set) => {
    const all = picksIn(set);
    // Picking from one set puts down any other.
    const own = picked.filter((pick) => all.includes(pick));
    const isWhole = own.length === all.length;
    const result = resultOf({ rank: rankOf(sizeOf(set), magic), facing: set.facing });
    return {
      facing: set.facing,
      whole: { result, ...screen.pick("dice", isWhole ? [] : all, isWhole) },
      dice: all.map((pick) => ({
        isStored: pick < 0,
        ...screen.pick("dice", toggled(own, pick), own.includes(pick)),
      })),
    };
  });
}

/** What can be done with the dice that are picked. */
function chosenOf(screen: Screen<Hero>, magic: boolean) {
  const { state: hero } = screen;
  const hand = handOf(screen.picked("dice"));
  const facing = facingIn(hero, hand);
  if (facing === undefined) return undefined;
  const rank = rankOf(sizeOf(hand), magic);
  const label = t("Wolf.Act", { result: resultOf({ rank, facing }) });
  const isOneDie = sizeOf(hand) === 1 && hand.pool.length === 1;
  const [skill = SKILLS[0]] = screen.picked<string>("skill");
  const hasSlot = hero.focus.length < hero.slots + hand.stored.length;
  const sustainSwitch = screen.toggle("sustain", screen.picked("sustain"));
  const sustain = hasSlot && sustainSwitch.pressed;
  return {
    rank,
    skill,
    skills: screen.choice("skill", optionsOf("Wolf.Skill", SKILLS, skill)),
    magicSwitch: sizeOf(hand) > rankOf(sizeOf(hand), false) && screen.toggle("magic", screen.picked("magic")),
    sustainSwitch: hasSlot && sustainSwitch,
    act: screen.button({ type: "act", ...hand, skill, magic, sustain }, label, {
      look: "is-primary",
      key: "act",
    }),
    store: isOneDie && screen.button({ type: "store", ...hand }, t("Wolf.Store")),
  };
}

/** What the partial `companions.lone-wolf.pool` draws: the sets to pick from, and what to do with them. */
export interface Pool {
  sets: ReturnType<typeof setRows>;
  chosen: ReturnType<typeof chosenOf>;
  empty: CommandButton | false;
}

export function poolOf(screen: Screen<Hero>): Pool {
  const magic = screen.picked("magic").length > 0;
  const hasDice = screen.state.pool.length > 0;
  return {
    sets: setRows(screen, magic),
    chosen: chosenOf(screen, magic),
    empty: hasDice && screen.button({ type: "empty" }, t("Wolf.Empty"), { look: "is-small" }),
  };
}
