/** What a user has typed stays in its field: through redraws, on every copy of a card, and after a reload. */
import { allDrafts, draftsOf, dropDraft } from "./draft-store";
import { isField } from "./fields";
import { noteFormInput, restoreFormDrafts } from "./form-drafts";
import { enterScope, scopeOf } from "./places";
import { hasField, restoreSaves } from "./saving";

/**
 * Call after each drawing. `scope` names what `root` shows: a window's id, or a document's UUID.
 * The copies of a card share one.
 */
export function restoreDrafts(root: HTMLElement, scope: string): void {
  const isNew = scopeOf(root) === undefined;
  enterScope(root, scope);
  if (isNew) {
    root.addEventListener("input", ({ target }) => {
      if (isField(target)) noteFormInput(root, scopeOf(root) ?? scope, target);
    });
  }
  restoreFormDrafts(root, scope);
  restoreSaves(root, scope);
}

/** After a reload, opens the sheets that had unsaved text. */
export async function reopenSheets(): Promise<void> {
  for (const uuid of new Set(allDrafts().map(({ scope }) => scope))) {
    if (!/^(Actor|Item|Scene|Compendium)\./.test(uuid)) continue;
    const document = await fromUuid<Actor.Implementation>(uuid);
    const sheet = document?.isOwner ? document.sheet : null;
    if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
    // Otherwise the draft of a deleted row would open its sheet at every reload.
    for (const draft of draftsOf(uuid))
      if (!sheet || (draft.savesItself && !hasField(draft))) dropDraft(draft);
  }
}
