import type { CommandButton } from "../../../src/ui/forms/command";
import type { Choice, Screen } from "../shared/screen";
import { t } from "../shared/spark";
import { known } from "../shared/visibility";
import { SPELLS } from "./rules/magic";
import { mustSpend, survivors } from "./rules/standing";
import { KINDS, type Rebel } from "./rules/state";

/** What the partial `companions.seeds.spending` draws: whatever a rebel's magic lets them do next. */
export interface Spending {
  growth: CommandButton[];
  purses: { label: string; patients: Choice | false; spells: CommandButton[] }[];
  letGo: CommandButton | false;
}

export function spendingOf(screen: Screen<Rebel>): Spending {
  const { state: rebel, table } = screen;
  // Those at full Health stay in the list, so that a second press never falls on someone else.
  const others = known(survivors(table)).filter(({ uuid }) => uuid !== rebel.uuid);
  const patients = [
    ...[rebel, ...others].map(({ uuid, name }) => ({ value: uuid, label: name })),
    { value: "", label: t("Seeds.SomeoneElse") },
  ];
  const [picked] = screen.kept<string>("patient");
  const patient = patients.find(({ value }) => value === picked)?.value ?? rebel.uuid;
  return {
    growth: (rebel.zeroed ? KINDS : []).map((kind) =>
      screen.button({ type: "grow", kind }, t(`Seeds.Grow.${kind}`), { look: "is-primary" }),
    ),
    purses: KINDS.filter((kind) => rebel.points[kind] > 0).map((kind) => ({
      label: t(`Seeds.Points.${kind}`, { count: rebel.points[kind] }),
      patients:
        kind === "bloom" &&
        screen.choice(
          "patient",
          patients.map((each) => ({ ...each, selected: each.value === patient })),
        ),
      spells: SPELLS[kind].map((spell, index) => {
        const cost = index + 1;
        const label = `${t(`Seeds.Spell.${spell}`)} (${cost})`;
        return screen.button({ type: "cast", kind, cost, patient }, label, { key: spell });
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
