import { endsSceneForAll } from "../shared/rules/table";
import type { Definition, Screen } from "../shared/screen";
import { t } from "../shared/spark";
import { poolOf } from "./pool";
import { heroCommands } from "./rules/hero";
import { HIGHEST_RANK, resultOf } from "./rules/sets";
import type { Held, Hero, Sustained } from "./rules/state";
import { carries, without } from "./rules/sustaining";

const SMALL = { look: "is-small" };

const timeAt = (rank: number): string => t(`Wolf.Time.${rank}`);

/** How long an action is sustained, and what it would take to last longer. */
function durationOf(focus: Held[], held: Sustained): string {
  const bearers = focus.filter((other): other is Sustained => carries(other, held));
  const isBearer = focus.some((other) => carries(held, other));
  const ranks = (isBearer ? [held] : bearers).map(({ rank }) => rank);
  if (ranks.length > 0) return t("Wolf.Lasts", { time: timeAt(Math.max(...ranks)) });
  if (held.skill === "endurance") return t("Wolf.CanCarry", { rank: held.rank, time: timeAt(held.rank) });
  return t("Wolf.NeedsEndurance", { rank: held.rank });
}

function actionSlot(screen: Screen<Hero>, held: Sustained, slot: number) {
  const { focus } = screen.state;
  const endsOthers = without(focus, held).length < focus.length - 1;
  const release = endsOthers
    ? screen.button({ type: "release", slot }, t("Wolf.TimeUp"), {
        ...SMALL,
        confirm: t("Wolf.TimeUpQuestion"),
      })
    : screen.button({ type: "release", slot }, t("Wolf.Release.action"), SMALL);
  const skill = t(`Wolf.Skill.${held.skill}`);
  const text = t("Wolf.Sustaining", { skill, rank: held.rank, result: resultOf(held) });
  return { release, text, lasts: durationOf(focus, held) };
}

function slotOf(screen: Screen<Hero>, held: Held, slot: number) {
  if (held.holds === "action") return actionSlot(screen, held, slot);
  const release = screen.button({ type: "release", slot }, t(`Wolf.Release.${held.holds}`), {
    ...SMALL,
    ...(held.holds === "technique" && held.charge > 0 && { confirm: t("Wolf.ReleaseQuestion") }),
  });
  if (held.holds === "die") return { release, text: t("Wolf.Stored", { facing: held.facing }) };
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

export const heroSheet: Definition<Hero> = {
  commands: heroCommands,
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
      ranks: Array.from({ length: HIGHEST_RANK + 1 }, (_, rank) => ({
        rank,
        time: rank > 0 && timeAt(rank),
      })),
      techniques: screen.rows("techniques", hero.techniques).map(({ id, path, entry }, technique) => ({
        ...entry,
        id,
        path,
        perform: screen.button({ type: "perform", technique }, t("Wolf.Perform"), SMALL),
        prepare: screen.button({ type: "prepare", technique }, t("Wolf.Prepare"), SMALL),
      })),
      endScene: screen.button({ type: "endScene" }, t("Sheet.EndScene"), {
        confirm: t(
          endsSceneForAll(screen.table, "hero", hero) ? "Wolf.EndSceneForAll" : "Wolf.EndSceneQuestion",
        ),
      }),
    };
  },
};
