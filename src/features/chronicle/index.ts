import { changesVisibility } from "../../campaign/records/journal";
import { isInCharacter, isPublicSpeech, serialOf } from "../../foundry/dialogue";
import { settingsOf } from "../../foundry/hidden";
import { t } from "../../foundry/i18n";
import { attempt, notify } from "../../foundry/notify";
import { registerDesk, send } from "../../foundry/sync/referee";
import { watchEach } from "../../ui/watch";
import { desk } from "./desk";
import { listScenes } from "./scenes";
import { campaignsQuoting, sendChronicle } from "./send";
import type { ChroniclePlace } from "./window";

export async function openChronicle(place?: ChroniclePlace): Promise<void> {
  const window = await (await import("./window")).ChronicleWindow.open();
  if (place) await window.turnTo(place);
}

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

/** The journal follows an NPC or a Faction that is hidden or revealed, in the prep or by Foundry's ownership. */
function retell(document: Actor.Implementation | Item.Implementation, changes: object, userId: string): void {
  if (userId !== game.user.id || !game.user.isGM || !changesVisibility(changes)) return;
  const about = document instanceof Actor ? document.uuid : document.id;
  for (const { uuid } of settingsOf(document))
    void attempt(() => send("chronicle", uuid, { type: "retell", about }));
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
    void attempt(() => listScenes(slot, about.uuid, openChronicle));
}

export function registerChronicle(): void {
  registerDesk("chronicle", () => desk);
  watchEach(["renderNpcSheet", "renderSparkItemSheet"], offerScenes);
  Hooks.on("updateActor", (actor, changes, _options, userId) => retell(actor, changes, userId));
  Hooks.on("updateItem", (item, changes, _options, userId) => retell(item, changes, userId));
  Hooks.on("renderChatMessageHTML", offerToKeep);
  Hooks.on("updateChatMessage", (message, changes, _options, userId) => {
    const isMadePrivate = ("whisper" in changes || "blind" in changes) && !isPublicSpeech(message);
    if (isMadePrivate && userId === game.user.id) void attempt(() => withdraw(message));
  });
}
