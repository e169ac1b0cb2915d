/** Tells Babele, the module that translates compendiums, where Spark keeps its text. */

/** The part of Babele that Spark uses. Each mapping goes from a translation file's key to a path. */
interface Babele {
  /** Older versions lack it. Their translation files bring mappings of their own. */
  registerMapping?: (mappings: Record<string, Record<string, string>>) => void;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "babele.init": (babele: Babele) => void;
    }
  }
}

const inSystem = (...keys: string[]): Record<string, string> =>
  Object.fromEntries(keys.map((key) => [key, `system.${key}`]));

/** Babele reads its mappings as soon as this hook has run, so they can't be loaded later. */
export function registerBabele(): void {
  Hooks.once("babele.init", (babele) => {
    babele.registerMapping?.({
      Actor: inSystem(
        "description",
        "notes",
        "genre",
        "concept",
        "prelude",
        "history",
        "strengths",
        "weakness",
      ),
      Item: inSystem("description", "mandate", "belief", "faceName", "agendas"),
      JournalEntry: { starter: "flags.spark-rpg.starterWords" },
      TableResult: { tie: "flags.spark-rpg.tie.text" },
    });
  });
}
