import { pickPortrait } from "../../campaign/people/gallery";
import { t } from "../../foundry/i18n";
import { guardWrite } from "../../foundry/sync/connection";
import { actionsOf, editActionsOf } from "../../ui/actions";
import { hasUnsavedField } from "../../ui/forms/draft-store";
import { attachEditing, removeEntry, save, type Editable } from "../../ui/forms/editing";
import { confirmed } from "../../ui/windows/confirm";
import { showSheet } from "../../ui/windows/opening";
import { checkItemName, checkStrength } from "./checks";
import { EditingMixin } from "./editing-mixin";
import { headerContext, type HeaderParts } from "./header";

const { ActorSheetV2 } = foundry.applications.sheets;

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type RenderOptions = foundry.applications.api.DocumentSheetV2.RenderOptions;
export type SheetOptions = foundry.applications.sheets.ActorSheetV2.DefaultOptions;

/** The actors on whose sheet this user has pressed Edit or Done. */
const finished = new WeakSet<Actor.Implementation>();

/** What every actor's sheet shares. Modules extend it as `extension.ActorSheet`. */
export abstract class SparkActorSheet extends EditingMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS: SheetOptions = {
    actions: {
      ...actionsOf<SparkActorSheet>({
        openItem(_data, control) {
          return showSheet(this.itemAt(control));
        },
      }),
      ...editActionsOf<SparkActorSheet>({
        lock() {
          this.#unlocked = !this.#unlocked;
          finished.add(this.actor);
          return this.render();
        },
        async gallery(_data, control) {
          const img = await pickPortrait(this.actor.img ?? "", control);
          if (img) await save(this.actor, () => ({ img }));
        },
        removeEntry({ list, row }, button) {
          if (list === "system.strengths") checkStrength(this.actor, `${list}.#${row}`, "");
          return removeEntry(this.actor, button);
        },
        async deleteItem(_data, button) {
          const item = this.itemAt(button);
          if (!item) return;
          const question = t("Sheet.DeleteQuestion", { name: item.name });
          if (await confirmed(t("Common.Delete"), question, button)) await guardWrite(() => item.delete());
        },
      }),
    },
  };

  // Without this narrower type, the compiler gives up on the mixin with "excessive stack depth".
  declare protected _preRender: (context: object, options: object) => Promise<void>;

  #unlocked?: boolean;

  /** A sheet that nobody has begun to fill in opens unlocked, until its user has pressed Done. */
  protected abstract get isBlank(): boolean;

  /** What the sheet's own template draws. A limited viewer's markup holds nothing more than they may see. */
  protected abstract contents(isLimited: boolean): Promise<HeaderParts>;

  /** The item of the row that an element is in. */
  itemAt(element: HTMLElement): Item.Implementation | undefined {
    return this.actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  }

  /** Shows the sheet unlocked, with the cursor in the last field that matches, which is the one just added. */
  async editField(selector: string): Promise<void> {
    this.#unlocked = true;
    await this.render();
    const field = [...this.element.querySelectorAll<HTMLInputElement>(selector)].at(-1);
    field?.focus();
    field?.select();
  }

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<Context> {
    const context = await super._prepareContext(options);
    this.#unlocked ??= (this.isBlank && !finished.has(this.actor)) || hasUnsavedField(this.actor.uuid);
    const header = headerContext(this.actor, this.isEditable && this.#unlocked);
    return { ...context, ...header, ...(await this.contents(header.limited)) };
  }

  protected override _attachFrameListeners(): void {
    const documentOf = (field: HTMLElement): Editable | undefined => {
      if (!this.isEditable) return undefined;
      return field.closest("[data-item-id]") ? this.itemAt(field) : this.actor;
    };
    attachEditing(this.element, documentOf, (field, value) => {
      const { path = "" } = field.dataset;
      const item = this.itemAt(field);
      if (item && path === "name") checkItemName(item, String(value));
      if (path.startsWith("system.strengths.")) checkStrength(this.actor, path, String(value));
      return undefined;
    });
    super._attachFrameListeners();
  }

  protected override async _preClose(options: object): Promise<void> {
    await super._preClose(options);
    this.#unlocked = undefined;
  }
}
