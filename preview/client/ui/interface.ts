/** The page around the system's windows. */
import { conduct } from "../data/conduct";
import type { User } from "../documents/user";
import { Hooks } from "../game/hooks";
import { pauseSign } from "../game/pause";
import { settings } from "../game/settings";
import { collectionOf, me, state } from "../game/state";
import { board } from "./board";
import { chatPane, renderChat } from "./chat";
import { startInlineRolls } from "./chat-commands";
import { chatNotifications } from "./chat-notifications";
import { combatTab } from "./combat-tab";
import { compendiumDirectory } from "./compendiums";
import { applyScales, applyTheme } from "./core-settings";
import { directory } from "./directory";
import { h, icon, iconButton } from "./dom";
import { startContentLinks } from "./enrich";
import { hotbar } from "./hotbar";
import { notificationList } from "./notifications";
import { ProseMirror } from "./prose-mirror";
import { settingsTab } from "./settings-tab";
import { fillSidebar, sidebar, type Tab } from "./sidebar";

function userLinks(): HTMLElement {
  const element = h("nav", { id: "players", "aria-label": "Join in a new tab" });
  const link = ({ name, active, isSelf }: User): HTMLElement => {
    const href = `./?user=${encodeURIComponent(name)}`;
    const title = isSelf ? "You" : `Join as ${name} in a new tab`;
    return h(
      "a",
      { href, target: "_blank", title, class: active ? "active" : "", "aria-current": isSelf && "true" },
      name,
    );
  };
  const draw = (): void =>
    element.replaceChildren(
      h("p", { class: "hint" }, "Join in a new tab as"),
      ...collectionOf<User>("User").map(link),
    );
  for (const hook of ["userConnected", "createUser", "updateUser", "deleteUser"]) Hooks.on(hook, draw);
  draw();
  return element;
}

function nameplate(): HTMLElement {
  const switchTheme = (): unknown =>
    settings.set("core", "theme", document.body.matches(".theme-dark") ? "light" : "dark");
  return h(
    "header",
    { id: "nameplate" },
    h("h1", {}, state.manifests[0]?.title, h("small", {}, `preview host · V${conduct.generation} mode`)),
    iconButton("circle-half-stroke", "Switch theme", switchTheme),
  );
}

/** There is no canvas, so these only take the room that Foundry's do. */
function sceneControls(): HTMLElement {
  const tools = ["user-large", "expand", "ruler-combined", "bullseye", "bookmark", "ruler"].map(icon);
  return h("div", { id: "scene-controls" }, ...tools);
}

function tabs(): Tab[] {
  return [
    { label: "Chat", symbol: "comments", pane: chatPane },
    { label: "Combat", symbol: "shield-halved", pane: combatTab() },
    ...(me().isGM ? [{ label: "Scenes", symbol: "map", pane: directory("Scene") }] : []),
    { label: "Actors", symbol: "user", pane: directory("Actor") },
    { label: "Items", symbol: "suitcase", pane: directory("Item") },
    { label: "Journal", symbol: "book-open", pane: directory("JournalEntry") },
    { label: "Roll tables", symbol: "table-list", pane: directory("RollTable") },
    { label: "Playlists", symbol: "music", pane: directory("Playlist") },
    { label: "Compendiums", symbol: "book-atlas", pane: compendiumDirectory() },
    { label: "Settings", symbol: "gears", pane: settingsTab() },
  ];
}

/** The ids are Foundry's, as packages put their own elements there. */
function landmarks(): HTMLElement {
  const area = (id: string, ...children: HTMLElement[]): HTMLElement => h("div", { id }, ...children);
  return area(
    "interface",
    area(
      "ui-left",
      area("ui-left-column-1", nameplate(), sceneControls(), userLinks()),
      area("ui-left-column-2"),
    ),
    area("ui-middle", area("ui-top"), area("ui-bottom", hotbar())),
    area("ui-right", area("ui-right-column-1", chatNotifications), sidebar.element),
  );
}

export async function renderInterface(): Promise<void> {
  customElements.define("prose-mirror", ProseMirror);
  applyTheme();
  applyScales();
  fillSidebar(tabs());
  document.body.append(board(), pauseSign, landmarks(), notificationList);
  startContentLinks();
  startInlineRolls();
  await renderChat();
}

export async function renderStream(): Promise<void> {
  applyTheme();
  document.body.classList.add("stream");
  document.body.append(chatPane, notificationList);
  await renderChat();
}
