import { instances } from "../applications/application";
import { exportChat, flushChat, visibility, type ChatMessage } from "../documents/chat-message";
import { Hooks } from "../game/hooks";
import { settings } from "../game/settings";
import { collectionOf, me } from "../game/state";
import { processMessage } from "./chat-commands";
import { chatNotifications, notifyOf } from "./chat-notifications";
import { h, iconButton } from "./dom";
import { notifications } from "./notifications";
import { openPanel } from "./panel";
import { isInView } from "./sidebar";

/** Older messages stay out of the log, as they do in Foundry until one scrolls up. */
const BATCH = 100;
const MODE_NAMES = ["Public roll", "Private GM roll", "Blind GM roll", "Self roll"];

const log = h("ol", { class: "chat-log themed theme-light" });
const scroller = h("div", { class: "chat-scroll" }, log);
export const chatPane = h("section", { id: "chat", "aria-label": "Chat" }, scroller);

function scrollBottom(): void {
  scroller.scrollTop = scroller.scrollHeight;
}

/** `ui.chat` */
export const chatLog = {
  element: chatPane,
  rendered: true,
  /** The log itself never pops out here; a single message does. */
  popout: undefined,
  processMessage,
  scrollBottom,
  get isAtBottom(): boolean {
    return scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
  },
};

let queue: Promise<unknown> = Promise.resolve();

/** Draws in turn, and keeps the log at its end if that is where it was. */
function inTurn(job: () => Promise<unknown>): void {
  queue = queue
    .then(async () => {
      const atEnd = chatLog.isAtBottom;
      await job();
      if (atEnd) scrollBottom();
    })
    .catch(reportError);
}

function popOut(message: ChatMessage): Promise<unknown> {
  const draw = async (): Promise<HTMLElement[]> => [
    h("ol", { class: "chat-log" }, await message.renderHTML()),
  ];
  const options = { classes: ["chat-popout", "themed", "theme-light"], position: { width: 320 } };
  return openPanel(`chat-popout-${message.id}`, message.alias, draw, options);
}

async function copyForLog(message: ChatMessage): Promise<HTMLElement> {
  const element = await message.renderHTML();
  const tools = [iconButton("up-right-from-square", "Pop out message", () => popOut(message))];
  if (message.isOwner) tools.push(iconButton("trash", "Delete message", () => message.delete()));
  element.querySelector(".message-metadata")?.append(...tools);
  return element;
}

const copyIn = (list: Element, { id }: ChatMessage): Element | null =>
  list.querySelector(`[data-message-id="${id}"]`);

function follow(hook: string, draw: (message: ChatMessage) => Promise<unknown>): void {
  Hooks.on(hook, (message) => (message as ChatMessage).visible && inTurn(() => draw(message as ChatMessage)));
}

function chatForm(): HTMLElement {
  const { option, modes } = visibility();
  const chosen = settings.get("core", option);
  const options = modes.map((value, index) =>
    h("option", { value, selected: value === chosen }, MODE_NAMES[index]),
  );
  const select: HTMLSelectElement = h(
    "select",
    { "aria-label": "Who sees rolls", change: () => settings.set("core", option, select.value) },
    ...options,
  );
  const input = h("input", { "aria-label": "Chat message", placeholder: "Say something" });
  const submit = (event: Event): void => {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    if (!text) return;
    processMessage(text).catch((error: unknown) => {
      input.value ||= text;
      notifications.warn((error as Error).message, { escape: true });
    });
  };
  const save = me().isGM && iconButton("floppy-disk", "Export chat log", exportChat);
  const clear = me().isGM && iconButton("trash", "Clear chat log", flushChat);
  return h("form", { class: "chat-form", submit }, input, select, save, clear);
}

/** The form is under the log while that is in view, and else under the notifications. */
function followSidebar(form: HTMLElement): void {
  const place = (): void => {
    if (!isInView("chat")) return chatNotifications.after(form);
    chatPane.append(form);
    chatNotifications.replaceChildren();
    scrollBottom();
  };
  for (const hook of ["collapseSidebar", "changeSidebarTab"]) Hooks.on(hook, place);
  place();
}

export async function renderChat(): Promise<void> {
  followSidebar(chatForm());
  const messages = collectionOf<ChatMessage>("ChatMessage").filter(({ visible }) => visible);
  for (const message of messages.slice(-BATCH)) log.append(await copyForLog(message));
  Hooks.callAll("renderChatLog", chatLog, chatPane, {}, {});
  scrollBottom();

  follow("createChatMessage", async (message) => {
    log.append(await copyForLog(message));
    scrollBottom();
    if (log.children.length > BATCH) log.firstElementChild?.remove();
    await notifyOf(message);
  });
  // Each copy is thrown away and made anew.
  follow("updateChatMessage", async (message) => {
    copyIn(log, message)?.replaceWith(await copyForLog(message));
    copyIn(chatNotifications, message)?.replaceWith(await message.renderHTML());
    await instances.get(`chat-popout-${message.id}`)?.render();
  });
  follow("deleteChatMessage", async (message) => {
    for (const list of [log, chatNotifications]) copyIn(list, message)?.remove();
    await instances.get(`chat-popout-${message.id}`)?.close();
  });
}
