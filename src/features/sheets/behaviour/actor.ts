/** What every actor's sheet does, a module's too. */
import { guardWrite } from "../../../foundry/sync/connection";
import { t } from "../../../foundry/i18n";
import type { Actions } from "../../../ui/actions";
import { confirmed } from "../../../ui/windows/confirm";
import { attachEditing, pickImage, removeEntry, save, type Editable } from "../../../ui/forms/editing";
import { pickPortrait } from "../../../campaign/people/gallery";
import { showSheet } from "../../../ui/windows/show-sheet";
import type { SparkActorSheet } from "../actor-sheet";
import { checkItemName, checkStrength } from "./checks";
import { openActor, pressOnKey } from "./frame";

export function attachActorSheet(sheet: SparkActorSheet): void {
  sheet.element.addEventListener("keydown", pressOnKey);
  const documentOf = (field: HTMLElement): Editable | undefined => {
    if (!sheet.isEditable) return undefined;
    return field.closest("[data-item-id]") ? sheet.itemAt(field) : sheet.actor;
  };
  attachEditing(sheet.element, documentOf, (field, value) => {
    const { path = "" } = field.dataset;
    const item = sheet.itemAt(field);
    if (item && path === "name") checkItemName(item, String(value));
    if (path.startsWith("system.strengths.")) checkStrength(sheet.actor, path, String(value));
    return undefined;
  });
}

/** Puts the cursor in the last field that matches, which is the one just added. */
export function focusLast(root: HTMLElement, selector: string): void {
  const field = [...root.querySelectorAll<HTMLInputElement>(selector)].at(-1);
  field?.focus();
  field?.select();
}

export function sharedEdits(sheet: SparkActorSheet): Actions {
  return {
    // Spark's own header uses the core's `editImage`. A module's template may use this.
    portrait: () => pickImage(sheet.actor),
    gallery: async (_data, control) => {
      const img = await pickPortrait(sheet.actor.img ?? "", control);
      if (img) await save(sheet.actor, () => ({ img }));
    },
    removeEntry: ({ list, row }, bin) => {
      if (list === "system.strengths") checkStrength(sheet.actor, `${list}.#${row}`, "");
      return removeEntry(sheet.actor, bin);
    },
    deleteItem: async (_data, target) => {
      const item = sheet.itemAt(target);
      if (
        item &&
        (await confirmed(t("Common.Delete"), t("Sheet.DeleteQuestion", { name: item.name }), target))
      ) {
        await guardWrite(() => item.delete());
      }
    },
  };
}

export function sharedViews(sheet: SparkActorSheet): Actions {
  return { openItem: (_data, target) => showSheet(sheet.itemAt(target)), openActor };
}
