/**
 * One user's tab on a `Game`, without a browser, for files named `*screen.test.ts`. Buttons and fields run
 * Spark's real handlers. Commands go straight to the game's desks, and writes pass the preview host's checks.
 * There is no layout, no socket and no `ready` hook, so no window opens by itself.
 */
import { Socket } from "socket.io-client";
import { expect, onTestFinished, vi } from "vitest";
import { applyOperation } from "../../../preview/client/documents/incoming";
import { listen, socket } from "../../../preview/client/game/connection";
import { collectionOf, me, state } from "../../../preview/client/game/state";
import { notificationList } from "../../../preview/client/ui/notifications";
import { Database } from "../../../preview/server/database";
import { expandObject } from "../../../preview/shared/objects";
import type { Operation } from "../../../preview/shared/protocol";
import { Client } from "../../../src/referee/client";
import { prepDesk } from "../../../src/referee/prep/desk";
import { setupDesk } from "../../../src/referee/setup/desk";
import { Refusal } from "../../../src/rules/refusal";
import { DESKS, idOf, type Game } from "./game";
import { closeTab, logIn, lookAs, Screen, USERS, withUserIds, type User } from "./screen";

// These need the globals that `screen.ts` has just made.
const { library } = await import("../../../src/campaign/packs/library");
const { t } = await import("../../../src/foundry/i18n");
const { LiveCard } = await import("../../../src/ui/cards/live-card");
const sync = await import("../../../src/foundry/sync/referee");
const { activeSetting } = await import("../../../src/foundry/active-setting");
const { desk: chronicleDesk } = await import("../../../src/features/chronicle/desk");
const measuring = await import("../../../src/features/map/measure");
const { HELD_HOOK } = await import("../../../src/ui/watch");

/** It looks its sender up among the tab's users. */
const chronicle = {
  ...chronicleDesk,
  decide: (setting, command, context) =>
    chronicleDesk.decide(setting, command, { ...context, sender: sync.senderOf() }),
};

/** These desks read the tab's compendiums or its journal. */
const TAB_DESKS = { setup: setupDesk(library), prep: prepDesk((id) => library.readySetting(id)), chronicle };

/** The game that the tab is in. */
let played: Game;

const userWith = (id: string) => Object.keys(USERS).find((user) => idOf(user) === id);
const withUserNames = (document: object) =>
  JSON.parse(
    JSON.stringify(document).replace(/"(\w{16})"/g, (all, id) => (userWith(id) ? `"${userWith(id)}"` : all)),
  );

/** The tab hears of what the game has changed, as if the GM had written it. */
function tellTab(action: Operation["action"], at: string, data = {}) {
  const path = at.split(".");
  const [documentName, _id] = path.splice(-2);
  const parent = path.length > 0 ? { documentName: path[0], id: path[1] } : undefined;
  const author = action === "create" &&
    documentName === "ChatMessage" && { author: idOf(data.author ?? "gm") };
  const entries = [{ ...withUserIds(expandObject(data)), ...author, _id }];
  applyOperation({ action, documentName, parent, entries, options: {} }, idOf("gm"));
}

/** The game takes over what the tab has stored. It has no users of its own. */
function tellGame({ documentName, parent, entries }: Operation) {
  const { world } = played;
  const name = parent?.documentName ?? documentName;
  const { onChange } = world;
  world.onChange = undefined;
  for (const id of parent ? [parent.id] : entries.map(({ _id }) => _id)) {
    const source = collectionOf(name).get(id)?.toObject();
    if (name === "Setting") world.options[source.key.split(".")[1]] = JSON.parse(source.value);
    if (name === "Setting" || name === "User") continue;
    if (!source) world.remove(`${name}.${id}`);
    else world.put(name, withUserNames({ ...source, pages: [] }));
    for (const page of source?.pages ?? []) world.put("JournalEntryPage", page, `${name}.${id}`);
  }
  world.onChange = onChange;
}

/** The tab's own collections are the store, and are changed when it applies the reply. */
const store = { get: (name, id) => collectionOf(name).get(id)?.toObject(), put() {}, remove() {} };
const database = new Database(store, state.manifests, "13");

function serve(event: string, operation: Operation, reply) {
  if (event !== "modifyDocument") return;
  queueMicrotask(() => {
    let result;
    try {
      result = database.modify(me().toObject(), JSON.parse(JSON.stringify(operation)));
    } catch (error) {
      return reply({ error: error.message });
    }
    reply({ result });
    tellGame(result);
  });
}

async function referee(desk: string, target: string | null, command: unknown) {
  if (!game.users.activeGM) throw new Refusal("Referee.Refusal.NoGm");
  const result = await played.send(desk, target, withUserNames(command ?? null), userWith(state.userId));
  if (desk === "conflict" && target === null) played.card = `ChatMessage.${result}`;
  return result;
}

// The host's connection takes its user from the page, which has none here.
listen({ modified: (operation) => applyOperation(operation, state.userId) });

/** Resolves once all that was begun has been drawn. */
export const settled = () => vi.dynamicImportSettled();

/** Makes the next dice that the tab itself rolls show these faces. The referee's are the game's `dice`. */
export function loadDice(faces: number[]) {
  const spy = vi.spyOn(foundry.dice.terms.Die.prototype, "randomFace");
  for (const face of faces) spy.mockReturnValueOnce(face);
  onTestFinished(() => spy.mockRestore());
}

/** Runs `start`, and at once what it leaves for the `ready` hook. Their listeners are removed when the test ends. */
export async function asIfReady(start: () => unknown) {
  const on = vi.spyOn(Hooks, "on");
  const once = vi.spyOn(Hooks, "once").mockImplementation((_ready, listener) => listener());
  await start();
  const added = on.mock.calls.map(([hook], index) => [hook, on.mock.results[index].value]);
  for (const spy of [on, once]) spy.mockRestore();
  onTestFinished(() => added.forEach(([hook, id]) => Hooks.off(hook, id)));
}

/** As `asIfReady`, for what only the referee's tab does. */
export async function asReferee(start: () => unknown) {
  const spy = vi.spyOn(sync, "isRefereeing").mockResolvedValue(true);
  onTestFinished(() => spy.mockRestore());
  await asIfReady(start);
  await settled();
}

/** A part of the tab's page, as it is at each look. */
class LiveScreen extends Screen {
  get value() {
    return this.element.value;
  }

  /** Presses the one button with this in its name, or this part itself. */
  async press(name?: string | RegExp) {
    await settled();
    (name ? this.button(name) : this).element.click();
    await settled();
  }

  /** Types into this field, and stays in it. */
  async type(text: string) {
    this.element.focus();
    this.element.value = text;
    await this.#fire(new Event("input", { bubbles: true }));
  }

  /** Types into this field, and presses Enter. */
  async enter(text: string) {
    await this.type(text);
    await this.#fire(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
  }

  /** Types into this field, and leaves it. */
  async write(text: string) {
    await this.type(text);
    await this.#fire(new Event("change", { bubbles: true }));
    this.element.blur();
  }

  /** Picks the option of this list that has this text. */
  async choose(text: string) {
    const option = [...this.element.options].find(({ textContent }) => textContent.trim() === text);
    if (!option) throw new Error(`There is no option ${text}, among: ${this.texts("option").join(" | ")}`);
    await this.type(option.value);
    await this.#fire(new Event("change", { bubbles: true }));
  }

  /** Opens the fold whose summary has this in it. */
  async unfold(text: string) {
    await settled();
    const fold = [...this.element.querySelectorAll("summary")].find((it) => it.textContent.includes(text));
    if (!fold) throw new Error(`There is no fold ${text}, among: ${this.texts("summary").join(" | ")}`);
    fold.parentElement.open = true;
    await settled();
  }

  /** Drops a document here, as from a directory or a compendium. */
  async drop(data: { type: string; uuid: string }) {
    const dataTransfer = { getData: () => JSON.stringify(data) };
    await this.#fire(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
  }

  async #fire(event: Event) {
    this.element.dispatchEvent(event);
    await settled();
  }
}

const live = (id: string) => new LiveScreen(() => document.getElementById(id));

class Tab extends LiveScreen {
  get api() {
    return game.system.api;
  }

  /** What the notifications have said so far. */
  get notices() {
    return [...notificationList.children].map(({ textContent }) => textContent);
  }

  /** The text of the last file that was saved. */
  savedFile(): Promise<string> {
    return vi.mocked(URL.createObjectURL).mock.lastCall[0].text();
  }

  /** Another user takes the tab over. It is quicker than `join`, and keeps what is stored on users. */
  async become(user: User, options = {}) {
    await settled();
    await clearPage();
    logIn(user, options);
    Hooks.callAll(HELD_HOOK);
  }

  /** A chat message's card. By default, it is that of the game's Conflict. */
  async card(message = played.card) {
    const card = (await fromUuidSync(message).renderHTML()).querySelector(".spark-card");
    this.element.append(card);
    return new LiveScreen(() => card);
  }

  /** A whole chat message, as it is now. */
  async message(uuid: string) {
    return new Screen(await fromUuidSync(uuid).renderHTML());
  }

  async sheet(uuid: string) {
    return live((await fromUuidSync(uuid).sheet.render({ force: true })).id);
  }

  /** A window that the API opens, such as "table", "setup" or "chronicle". */
  async open(name: string) {
    await this.api[name].open();
    return live(`spark-${name}`);
  }

  /** The Faction map, in which every letter is as wide as any other. */
  map() {
    const spy = vi.spyOn(measuring, "measureFor").mockResolvedValue(() => (text) => 8 * text.length);
    onTestFinished(() => spy.mockRestore());
    return this.open("map");
  }

  /** Says yes to the question that a button asks before a loss, and gives its words. */
  async agree(answer: string | RegExp) {
    const dialog = this.part(".application.dialog");
    const words = dialog.part("p").text;
    await dialog.press(answer);
    return words;
  }
}

async function leave() {
  await settled();
  played.world.onChange = undefined;
  await clearPage();
}

async function clearPage() {
  await closeTab();
  // Otherwise they would go on following the sheets until they are collected.
  for (const card of vi.mocked(LiveCard.prototype.draw).mock.contexts) card.isReplaced = true;
  for (const holder of [document.body, notificationList]) holder.replaceChildren();
}

/** Opens this user's tab, in place of any other. It follows the game until the test ends. */
export async function join(given: Game, user: User, options = {}) {
  if (played?.world.onChange) await leave();
  else {
    const spies = [
      vi.spyOn(Socket.prototype, "emit").mockImplementation(serve),
      vi.spyOn(socket, "connected", "get").mockReturnValue(true),
      vi.spyOn(Client.prototype, "send").mockImplementation(referee),
      vi.spyOn(LiveCard.prototype, "draw"),
      // A file that is saved goes nowhere.
      vi.spyOn(URL, "createObjectURL").mockReturnValue("#"),
    ];
    const errors = [];
    vi.stubGlobal("reportError", (error) => errors.push(error));
    onTestFinished(async () => {
      await leave();
      for (const spy of spies) spy.mockRestore();
      expect(errors).toEqual([]);
    });
  }
  played = Object.assign(given, { t, desks: { ...DESKS, ...TAB_DESKS } });
  await lookAs(played, user, options);
  played.world.onChange = tellTab;
  played.world.setting = () => given.world.get(activeSetting()?.uuid ?? "");
  return new Tab(() => document.body);
}
