import type { SheetOptions, SparkActorSheet } from "../../../src/features/sheets/actor-sheet";
import type { Handler } from "../../../src/ui/actions";
import { choose, pick, send } from "./actions";
import type { View } from "./screen";
import { kit, spark, t, templatePath } from "./spark";
import type { SubType } from "./sub-type";

export interface SheetKind {
  /** The field that is written under the name. */
  subtitle: "purpose" | "concept" | "pronouns";
  /** One of the system's default portraits. */
  portrait: "faction" | "pc";
  /** The clicks that only this game has, by `data-action`. */
  actions?: Record<string, Handler<SparkActorSheet>>;
}

/** The system's actor sheet, around one game's template. */
export function sheetClass(
  { subtitle, portrait, actions }: SheetKind,
  load: () => Promise<SubType>,
): typeof SparkActorSheet {
  const { ActorSheet, editActionsOf } = spark().extension;
  return class CompanionSheet extends ActorSheet {
    static override DEFAULT_OPTIONS: SheetOptions = {
      position: { width: 720, height: 720 },
      actions: editActionsOf<SparkActorSheet>({
        send: (_data, button) => send(button),
        pick: (_data, button) => pick(button),
        set({ field = "", value }) {
          return kit.save(this.actor, () => ({ [field]: Number(value) }));
        },
        async addEntry({ list = "" }) {
          // Spark gives the new entry its id, and the model fills in the rest.
          await kit.addEntry(this.actor, list, { id: "" });
          await this.editField(`textarea[data-path^="${list}"]`);
        },
        ...actions,
      }),
    };
    static override PARTS = { sheet: { template: templatePath("shared/sheet") } };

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
      const { contents } = await load();
      const notes = await kit.prose(this.actor, "notes");
      return { ...contents(this.actor), subtitle: line, notes, hasGallery: portrait === "pc" };
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      this.element.addEventListener("input", ({ target }) => choose(target as HTMLElement));
    }

    protected override _onDropItem(): Promise<null> {
      return Promise.resolve(null);
    }
  };
}
