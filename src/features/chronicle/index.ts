import { isInCharacter, isPublicSpeech, serialOf } from "../../foundry/dialogue";
import { t } from "../../foundry/i18n";
import { attempt, notify } from "../../foundry/notify";
import { registerDesk, send } from "../../foundry/sync/referee";
import { watchEach } from "../../ui/watch";
import { desk } from "./desk";
import { campaignsQuoting } from "./chat-lines";
import { sendChronicle } from "./send";
import { openChronicle } from "./open";
import { listScenes } from "./scenes";

export { openChronicle };

/** `game.system.api.chronicle` */
export const chronicleApi = {
  open: openChronicle,
  send: sendChronicle,
  markdown: async (): Promise<string> => (await import("./export")).markdown(),
};

async function keep({ id }: ChatMessage.Implementation): Promise<void> {
  await sendChronicle({ type: "quote", message: id ?? "" });
  notify("info", t("Chronicle.Kept"));
}

/** A message that is made a whisper after it was kept leaves every chronicle. */
async function withdraw({ id }: ChatMessage.Implementation): Promise<void> {
  for (const setting of campaignsQuoting(id ?? ""))
    await send("chronicle", setting, { type: "unquote", message: id });
}

/** Adds the button that keeps a line of chat, beside the message's time. */
function offerToKeep(message: ChatMessage.Implementation, element: HTMLElement): void {
  const isKeptAnyway = isInCharacter(message) && serialOf(message) !== undefined;
  if (!isPublicSpeech(message) || isKeptAnyway) return;
  const button = document.createElement("button");
  button.type = "button";
  button.className = "spark-quote";
  button.ariaLabel = button.title = t("Chronicle.Keep");
  button.addEventListener("click", () => void attempt(() => keep(message)));
  element.querySelector(".message-metadata")?.append(button);
}

/** The sheet of an NPC or a Faction leaves a place for their scenes. */
function offerScenes(sheet: unknown): void {
  if (!(sheet instanceof foundry.applications.api.DocumentSheetV2)) return;
  const slot = sheet.element.querySelector<HTMLElement>(".sp-scenes");
  const about: unknown = sheet.document;
  if (slot && (about instanceof Actor || about instanceof Item))
    void attempt(() => listScenes(slot, about.uuid));
}

export function registerChronicle(): void {
  registerDesk("chronicle", () => desk);
  watchEach(["renderNpcSheet", "renderSparkItemSheet"], offerScenes);
  Hooks.on("renderChatMessageHTML", offerToKeep);
  Hooks.on("updateChatMessage", (message, changes, _options, userId) => {
    const isMadePrivate = ("whisper" in changes || "blind" in changes) && !isPublicSpeech(message);
    if (isMadePrivate && userId === game.user.id) void attempt(() => withdraw(message));
  });
}
