import type { Piece, Screen } from "../shared/screen";
import { t } from "../shared/spark";
import { poolOf } from "./pool";
import { heroMoves } from "./rules/hero";
import { resultOf } from "./rules/sets";
import type { Held, Hero } from "./rules/state";

const SMALL = { look: "is-small" };

function slotOf(screen: Screen<Hero>, held: Held, slot: number): object {
  const release = screen.button({ type: "release", slot }, t(`Wolf.Release.${held.holds}`), {
    ...SMALL,
    ...(held.holds === "technique" && held.charge > 0 && { confirm: t("Wolf.ReleaseQuestion") }),
  });
  if (held.holds === "die") return { release, text: t("Wolf.Stored", { facing: held.facing }) };
  if (held.holds === "action") {
    const skill = t(`Wolf.Skill.${held.skill}`);
    return { release, text: t("Wolf.Sustaining", { skill, rank: held.rank, result: resultOf(held) }) };
  }
  const missing = held.cost - held.charge;
  return {
    release,
    text: t("Wolf.Charging", { name: held.name, charge: held.charge, cost: held.cost }),
    charging: missing > 0 && {
      missing,
      offered: Math.max(1, Math.min(missing, screen.state.prana)),
      charge: screen.button({ type: "charge", slot, prana: 1 }, t("Wolf.Charge"), SMALL),
    },
    unleash:
      missing <= 0 &&
      screen.button({ type: "unleash", slot }, t("Wolf.Unleash"), { look: "is-small is-primary" }),
  };
}

export const heroSheet: Piece<Hero> = {
  moves: heroMoves,
  template: "lone-wolf/sheet",
  partials: ["lone-wolf/pool"],

  view(screen) {
    const { state: hero } = screen;
    return {
      pool: poolOf(screen),
      roll:
        hero.pool.length === 0 &&
        screen.button({ type: "roll" }, t("Wolf.Roll", { count: hero.effort }), {
          look: "is-primary is-large",
        }),
      focus: hero.focus.map((held, slot) => slotOf(screen, held, slot)),
      freeSlots: Array.from({ length: Math.max(0, hero.slots - hero.focus.length) }, () =>
        t("Wolf.FreeSlot"),
      ),
      techniques: hero.techniques.map((each, technique) => ({
        ...each,
        perform: screen.button({ type: "perform", technique }, t("Wolf.Perform"), SMALL),
        prepare: screen.button({ type: "prepare", technique }, t("Wolf.Prepare"), SMALL),
      })),
      endScene: screen.button({ type: "endScene" }, t("Sheet.EndScene"), {
        confirm: t(screen.table.isGM ? "Wolf.EndSceneForAll" : "Wolf.EndSceneQuestion"),
      }),
    };
  },
};
