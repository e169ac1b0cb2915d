import type { SheetOptions, SparkActorSheet } from "../../../src/features/sheets/actor-sheet";
import type { Actions } from "../../../src/ui/windows/window";
import { templatePath } from "./id";
import type { View } from "./screen";
import { kit, spark, t } from "./spark";
import type { Stage } from "./stage";

export interface SheetKind {
  /** The field that is written under the name. */
  subtitle: "purpose" | "concept" | "pronouns";
  /** One of the system's default portraits. */
  portrait: "faction" | "pc";
}

/** The system's actor sheet, around one game's template. */
export function sheetClass(
  { subtitle, portrait }: SheetKind,
  stage: () => Promise<Stage>,
): typeof SparkActorSheet {
  return class CompanionSheet extends spark().extension.ActorSheet {
    static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 720, height: 720 } };
    static override PARTS = { sheet: { template: templatePath("shared/sheet") } };

    #actions: Stage["actions"] = {};

    get #subtitle(): string {
      return (this.actor.system as Record<string, string | undefined>)[subtitle] ?? "";
    }

    protected get isBlank(): boolean {
      const { system } = this.actor;
      const Model = system.constructor as new () => typeof system;
      return JSON.stringify(system) === JSON.stringify(new Model());
    }

    protected async contents(isLimited: boolean): Promise<View> {
      const line = { path: `system.${subtitle}`, value: this.#subtitle, label: t(`Sheet.${subtitle}`) };
      if (isLimited) return { subtitle: line };
      const { contents, actions } = await stage();
      this.#actions = actions;
      const notes = await kit.prose(this.actor, "notes");
      return { ...contents(this.actor), subtitle: line, notes, hasGallery: portrait === "pc" };
    }

    protected override edits(): Actions {
      return {
        ...super.edits(),
        ...Object.fromEntries(
          Object.entries(this.#actions).map(([name, action]) => [name, (_data, button) => action(button)]),
        ),
        set: ({ field = "", value }) => kit.save(this.actor, () => ({ [field]: Number(value) })),
        addEntry: async ({ list = "" }) => {
          // Spark gives the new entry its id, and the model fills in the rest.
          await kit.addEntry(this.actor, list, { id: "" });
          await this.editField(`textarea[data-path^="${list}"]`);
        },
      };
    }

    protected override _onDropItem(): Promise<null> {
      return Promise.resolve(null);
    }
  };
}
