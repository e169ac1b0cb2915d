/** Ties this user's drafts to the story, and tells the others that they are writing. */
import { ANONYMOUS } from "../../campaign/table/commands";
import { CHANNEL } from "../../data/id";
import { t } from "../../foundry/i18n";
import { attempt } from "../../foundry/notify";
import { onChannel } from "../../foundry/sync/channel";
import { handBack, hasWords } from "../../ui/forms/boxes";
import { allDrafts, draftsOf, onDraftsChange, type Draft } from "../../ui/forms/draft-store";
import { reopenSheets } from "../../ui/forms/drafts";
import { showReturned } from "../../ui/forms/returned";
import { writers, followStory, isOpenDraft } from "../../ui/forms/story";
import { documentHooks, watch, watchEach } from "../../ui/watch";
import { redrawWindows } from "../../ui/windows/live-window";
import { deliverLateDrafts } from "./delivery";
import { readAbout, STORY } from "./story";

function isAnnounced(draft: Draft): boolean {
  const canEnd = draft.about !== "" && readAbout(draft.about).kind !== "campaign";
  return (
    canEnd &&
    hasWords(draft) &&
    !draft.returned &&
    isOpenDraft(draft) &&
    !ANONYMOUS.includes(draft.command?.type)
  );
}

let announced: string[] = [];

function announceWriting({ isAsking = false, isAnswering = false } = {}): void {
  const abouts = [
    ...new Set(
      allDrafts()
        .filter(isAnnounced)
        .map(({ about }) => about),
    ),
  ].sort();
  const isNews = isAnswering ? abouts.length > 0 : abouts.join() !== announced.join();
  announced = abouts;
  if (isNews || isAsking) game.socket.emit(CHANNEL, { kind: "writing", abouts, isAsking });
}

function hear(heard: unknown, sender: string): void {
  const message = heard as Partial<Record<string, unknown>> | null;
  if (message?.kind !== "writing" || sender === game.user.id) return;
  if (message.isAsking) announceWriting({ isAnswering: true });
  const abouts = Array.isArray(message.abouts) ? message.abouts.map(String) : [];
  if (abouts.join() === (writers.get(sender) ?? []).join()) return;
  writers.set(sender, abouts);
  redrawWindows();
}

function handBackFrom(deleted: unknown): void {
  for (const draft of draftsOf((deleted as { uuid: string }).uuid)) handBack(draft, t("Ui.Deleted"));
}

export function registerDrafts(): void {
  followStory(STORY);
  Hooks.once("ready", () => {
    const follow = (): void => {
      deliverLateDrafts();
      showReturned();
      announceWriting();
    };
    // Not at once, because a draft is often changed in several steps.
    onDraftsChange(() => queueMicrotask(follow));
    watch([...documentHooks("Actor"), "createSetting", "updateSetting"], () => true, follow);
    watchEach(["deleteActor", "deleteItem", "deleteChatMessage"], handBackFrom);
    onChannel(hear);
    announceWriting({ isAsking: true });
    follow();
    void attempt(reopenSheets);
  });
}
