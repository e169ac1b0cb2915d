import type { Screen } from "../shared/screen";
import { t } from "../shared/spark";
import { SPELLS } from "./rules/magic";
import { survivors } from "./rules/standing";
import { KINDS, type Rebel } from "./rules/state";

/** What the partial `companions.seeds.spending` draws: whatever a rebel's magic lets them do next. */
export function spendingOf(screen: Screen<Rebel>): object {
  const { state: rebel, table } = screen;
  const hurt = survivors(table).filter(({ health }) => health.value < health.max);
  return {
    growth: (rebel.zeroed ? KINDS : []).map((kind) =>
      screen.button({ type: "grow", kind }, t(`Seeds.Grow.${kind}`), { look: "is-primary" }),
    ),
    purses: KINDS.filter((kind) => rebel.points[kind] > 0).map((kind) => ({
      label: t(`Seeds.Points.${kind}`, { count: rebel.points[kind] }),
      patients: kind === "bloom" && [
        ...hurt.map(({ uuid, name }) => ({ value: uuid, label: name })),
        { value: "", label: t("Seeds.SomeoneElse") },
      ],
      spells: SPELLS[kind].map((spell, index) => {
        const cost = index + 1;
        return screen.button({ type: "cast", kind, cost }, `${t(`Seeds.Spell.${spell}`)} (${cost})`);
      }),
    })),
  };
}
