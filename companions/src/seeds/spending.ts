import type { CommandButton } from "../../../src/ui/forms/command";
import type { Option, Screen } from "../shared/screen";
import { t } from "../shared/spark";
import { SPELLS } from "./rules/magic";
import { mustSpend, survivors } from "./rules/standing";
import { KINDS, type Rebel } from "./rules/state";

/** What the partial `companions.seeds.spending` draws: whatever a rebel's magic lets them do next. */
export interface Spending {
  growth: CommandButton[];
  purses: { label: string; patients: Option[] | false; spells: CommandButton[] }[];
  letGo: CommandButton | false;
}

export function spendingOf(screen: Screen<Rebel>): Spending {
  const { state: rebel, table } = screen;
  // Those at full Health stay in the list, so that a second press never falls on someone else.
  const others = screen.known(survivors(table)).filter(({ uuid }) => uuid !== rebel.uuid);
  return {
    growth: (rebel.zeroed ? KINDS : []).map((kind) =>
      screen.button({ type: "grow", kind }, t(`Seeds.Grow.${kind}`), { look: "is-primary" }),
    ),
    purses: KINDS.filter((kind) => rebel.points[kind] > 0).map((kind) => ({
      label: t(`Seeds.Points.${kind}`, { count: rebel.points[kind] }),
      patients: kind === "bloom" && [
        ...[rebel, ...others].map(({ uuid, name }) => ({ value: uuid, label: name })),
        { value: "", label: t("Seeds.SomeoneElse") },
      ],
      spells: SPELLS[kind].map((spell, index) => {
        const cost = index + 1;
        return screen.button({ type: "cast", kind, cost }, `${t(`Seeds.Spell.${spell}`)} (${cost})`);
      }),
    })),
    letGo:
      mustSpend(rebel, table) &&
      screen.button({ type: "letGo" }, t("Seeds.LetGo"), {
        look: "is-small",
        confirm: t("Seeds.EndSceneQuestion"),
      }),
  };
}
