import { capHealth } from "../shared/rules/table";
import { addActor, addCard } from "../shared/register";
import { spark } from "../shared/spark";
import { HELD, SKILLS } from "./rules/state";

export function registerLoneWolf(): void {
  const { choice, count, flag, group, list, text } = spark().extension.fields;
  const facing = () => count(0, { min: 0, max: 9 });
  const feat = () => ({ skill: choice(SKILLS), rank: count(), facing: facing() });

  addActor("hero", {
    subtitle: "concept",
    portrait: "pc",
    follow: capHealth,
    schema: () => ({
      effort: count(1, { min: 1, max: 30 }),
      slots: count(1),
      prana: count(),
      rolled: count(),
      health: group({ value: count(10), max: count(10) }),
      techniques: list(group({ id: text(), name: text(), cost: count(1) })),
      pool: list(facing()),
      focus: list(
        group({
          holds: choice(HELD),
          ...feat(),
          carried: flag(),
          name: text(),
          cost: count(),
          charge: count(),
        }),
      ),
    }),
    load: async () => (await import("./sheet")).heroSheet,
  });
  addCard("effort", {
    schema: () => ({ actor: text(), name: text(), number: count(), dice: list(facing()) }),
    load: async () => (await import("./cards")).effortCard,
  });
  addCard("feat", {
    schema: () => ({ ...feat(), dice: count(), sustained: flag() }),
    load: async () => (await import("./cards")).featCard,
  });
}
