/** Looks after this user's drafts as the story moves on. */
import { ANONYMOUS } from "../../campaign/table/commands";
import { t } from "../../foundry/i18n";
import { attempt } from "../../foundry/notify";
import { handBack } from "../../ui/forms/boxes";
import { allDrafts, draftsOf, onDraftsChange } from "../../ui/forms/draft-store";
import { reopenSheets } from "../../ui/forms/drafts";
import { showReturned } from "../../ui/forms/returned";
import { announceWriting, followWriters } from "../../ui/forms/writers";
import { documentHooks, watch, watchEach } from "../../ui/watch";
import { deliverLateDrafts } from "./delivery";

export function reviewDrafts(): void {
  deliverLateDrafts();
  showReturned();
  announceWriting(allDrafts().filter(({ command }) => !ANONYMOUS.includes(command?.type)));
}

function handBackFrom(deleted: unknown): void {
  for (const draft of draftsOf((deleted as { uuid: string }).uuid)) handBack(draft, t("Ui.Deleted"));
}

export function registerDrafts(): void {
  Hooks.once("ready", () => {
    // Not at once, because a draft is often changed in several steps.
    onDraftsChange(() => queueMicrotask(reviewDrafts));
    watch([...documentHooks("Actor"), "createSetting", "updateSetting"], reviewDrafts);
    watchEach(["deleteActor", "deleteItem", "deleteChatMessage"], handBackFrom);
    followWriters();
    reviewDrafts();
    void attempt(reopenSheets);
  });
}
