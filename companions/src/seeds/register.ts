import { capHealth } from "../shared/rules/table";
import { addActor, addCard } from "../shared/register";
import { kit, MODULE_ID, spark } from "../shared/spark";
import { OWN_EFFECTS } from "./rules/archetypes";
import {
  ARCHETYPES,
  CURRENCIES,
  FATES,
  KINDS,
  MAGIC_VARIANTS,
  PURCHASES,
  SETBACKS,
  SPENDS,
} from "./rules/state";

export function registerSeeds(): void {
  const { choice, count, flag, group, list, text } = spark().extension.fields;
  const who = () => ({ actor: text(), name: text() });
  const roll = () => ({ ...who(), number: count(), memory: text(), added: choice(["none", ...KINDS]) });

  addActor("rebel", {
    subtitle: "pronouns",
    portrait: "pc",
    follow: capHealth,
    actions: {
      /** Gives a rebel a list of their own, which starts as the Archetype's. */
      editEffects() {
        return kit.save(this.actor, () => ({ "system.effects": OWN_EFFECTS }));
      },
    },
    schema: () => ({
      archetype: choice(ARCHETYPES),
      bloom: count(1),
      blight: count(1),
      fate: count(),
      health: group({ value: count(2, {}), max: count(2) }),
      points: group({ bloom: count(), blight: count() }),
      effects: list(
        group({ id: text(), text: text(), number: count(), cost: count(1), paidIn: choice(CURRENCIES) }),
      ),
      fateGains: text(),
      rolled: count(),
      zeroed: flag(),
      crossroads: count(),
      story: choice(FATES),
      heirs: list(text()),
    }),
    load: async () => (await import("./sheet")).rebelSheet,
  });
  addCard("action", {
    schema: () => ({
      ...roll(),
      pool: choice(KINDS),
      dice: list(count()),
      doubted: flag(),
      bought: list(choice(PURCHASES)),
      vetoed: list(choice(PURCHASES)),
      setback: choice(SETBACKS),
    }),
    load: async () => (await import("./cards")).actionCard,
  });
  addCard("magic", {
    schema: () => ({ ...roll(), bloom: list(count()), blight: list(count()) }),
    load: async () => (await import("./cards")).magicCard,
  });
  addCard("fate", {
    schema: () => ({ ...who(), spend: choice(SPENDS), words: text(), cost: count(), vetoed: flag() }),
    load: async () => (await import("./cards")).fateCard,
  });

  game.settings.register(MODULE_ID, "magic", {
    name: "COMPANIONS.Seeds.Variant.Name",
    hint: "COMPANIONS.Seeds.Variant.Hint",
    scope: "world",
    config: true,
    type: String,
    choices: Object.fromEntries(MAGIC_VARIANTS.map((key) => [key, `COMPANIONS.Seeds.Variant.${key}`])),
    default: "kept",
  });
}
