/**
 * Draws Spark's real templates from their real contexts, without a browser, for files named `*screen.test.ts`.
 * Play on a `Game`, then look at it as one user. Nothing is laid out here. To press or type, see `tab.ts`.
 */
import { readdirSync, readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { instances } from "../../../preview/client/applications/application";
import { sheetFor } from "../../../preview/client/applications/sheet-config";
import { Hooks } from "../../../preview/client/game/hooks";
import { i18n } from "../../../preview/client/game/i18n";
import { collectionOf, me, state } from "../../../preview/client/game/state";
import { admit } from "../../../preview/client/documents/incoming";
import { loadWorld, registerClasses } from "../../../preview/client/game/world";
import { installGlobals } from "../../../preview/client/globals";
import { registerCoreSettings } from "../../../preview/client/ui/core-settings";
import { loadPackage } from "../../../preview/server/packages";
import { childrenOf, heldBy, KINDS, ROLES, WORLD_KINDS } from "../../../preview/shared/kinds";
import { shippedLanguage } from "../../../scripts/build/languages";
import { idOf } from "../../../scripts/demo/cast";
import { allDrafts, dropDraft, keepChoices } from "../../../src/ui/forms/draft-store";
import type { Game } from "./game";

export const USERS = {
  gm: "Gamemaster",
  brian: "Player 1",
  chris: "Player 2",
  dave: "Player 3",
  guest: "Player 4",
};
export type User = keyof typeof USERS;

/** Starts the preview host's client and Spark as far as `i18nInit`. With no `ready` hook, nothing happens by itself. */
async function start() {
  const { manifest, packs } = await loadPackage("system", "dist");
  const welcome = { generation: 13, system: manifest, modules: [], packs, documents: {}, title: "Screens" };
  Object.assign(state, { manifests: [manifest], sheetFor });
  registerClasses();
  registerCoreSettings();
  const client = installGlobals(welcome);
  globalThis.fetch = async (path) =>
    Response.json(packs.find(({ metadata }) => path === `packs/${metadata.id}`).documents);
  for (const file of readdirSync("templates", { recursive: true }).filter((name) => name.endsWith(".hbs"))) {
    const template = Handlebars.compile(readFileSync(`templates/${file}`, "utf8"), { preventIndent: true });
    Handlebars.registerPartial(`systems/spark-rpg/templates/${file.replaceAll("\\", "/")}`, template);
  }
  await import("../../../src/spark");
  Hooks.callAll("init");
  Object.assign(i18n.translations, shippedLanguage("lang/en"));
  Hooks.callAll("i18nInit");
  Object.assign(client, loadWorld(welcome), { packs: state.packs, ready: true });
  return client;
}

const client = await start();
const { HELD_HOOK } = await import("../../../src/ui/watch");
const { connection } = await import("../../../src/foundry/sync/connection");

// All of a worker's tests share this, and only a reload mends it once it is out of date. So a slow test isn't taken
// for a sleep, a write that nobody answers has no deadline, and one test's reconnection doesn't make a later test
// doubt who is connected.
connection.pulse = () => undefined;
connection.ports.after = () => () => undefined;
connection.heardAbsentGm = () => undefined;

function load(name, source) {
  const childless = Object.fromEntries(heldBy(name).map((held) => [KINDS[held].collection, []]));
  const parent = admit(name, { ...source, ...childless });
  if (!parent) throw new Error(`${name} ${source._id} is invalid.`);
  for (const [held, child] of childrenOf(name, source)) admit(held, child, parent);
  parent.prepareData();
}

/** A `Game` knows its players by name, and Foundry's ids have 16 characters. */
export const withUserIds = (documents: object) =>
  JSON.parse(
    JSON.stringify(documents).replace(/"(brian|chris|dave|guest)"/g, (_, name) => `"${idOf(name)}"`),
  );

/** Closes the tab's windows, and forgets what was typed or chosen in them. */
export async function closeTab() {
  await Promise.all([...instances.values()].map((window) => window.close()));
  const stored = Object.keys(sessionStorage).filter((key) => key.includes(".words."));
  for (const { choices } of stored.map((key) => JSON.parse(sessionStorage.getItem(key)))) {
    for (const key of Object.keys(choices)) keepChoices(key);
  }
  if (stored.length > 0) allDrafts().forEach(dropDraft);
  for (const storage of [localStorage, sessionStorage]) storage.clear();
}

/** Makes `game`, the global, what this user's tab would have of a game as it stands. */
export async function lookAs(played: Game, user: User, options = {}) {
  await closeTab();
  follow(played, user, options);
}

/** Says whose tab this is, and who isn't connected. */
export function logIn(user: User, { away = [] as User[] } = {}) {
  const online = Object.keys(USERS).filter((key) => !away.includes(key));
  Object.assign(state, { userId: idOf(user), online: new Set(online.map(idOf)) });
  Object.assign(client, { user: me(), userId: idOf(user) });
}

/** As `lookAs`, but the tab keeps its windows and its drafts. */
export function follow({ world }: Game, user: User, options = {}) {
  // Spark follows the chat by its hooks.
  for (const message of collectionOf("ChatMessage")) Hooks.callAll("deleteChatMessage", message, {}, "");
  for (const collection of WORLD_KINDS.map(collectionOf))
    for (const id of [...collection.keys()]) collection.delete(id);
  for (const [key, name] of Object.entries(USERS))
    load("User", { _id: idOf(key), name, role: key === "gm" ? ROLES.GAMEMASTER : ROLES.PLAYER });
  logIn(user, options);
  for (const [key, value] of Object.entries(world.options))
    load("Setting", { _id: idOf(key), key: `spark-rpg.${key}`, value: JSON.stringify(value) });
  for (const name of WORLD_KINDS) {
    for (const source of withUserIds(world.all(name)))
      load(name, name === "ChatMessage" ? { ...source, author: idOf(source.author ?? "gm") } : source);
  }
  for (const message of collectionOf("ChatMessage")) Hooks.callAll("createChatMessage", message, {}, "");
  // Cards keep a copy of the sheets until a hook says that something has changed.
  Hooks.callAll(HELD_HOOK);
}

const FIELDS = "input, textarea, select";
const tidy = (text: string) => text.replace(/\s+/g, " ").trim();
const nameOf = (element: Element) =>
  tidy(
    element.getAttribute("aria-label") ??
      element.getAttribute("alt") ??
      (labelOf(element) ?? element).textContent,
  );
const labelOf = (element: Element) => (element.matches("button") ? undefined : element.labels?.[0]);

/** Something that was drawn. */
export class Screen {
  readonly #find: () => Element;

  /** An element is kept as it is now. A function is asked again at each look. */
  constructor(source: Element | (() => Element)) {
    const copy = typeof source === "function" ? undefined : source.cloneNode(true);
    this.#find = copy ? () => copy : source;
  }

  get element() {
    return this.#find() as HTMLElement;
  }

  get text() {
    return tidy(this.element.textContent);
  }

  get html() {
    return this.element.outerHTML;
  }

  /** The names of its buttons. */
  get buttons() {
    return this.#buttons().map(nameOf);
  }

  /** Why the one button with this in its name is disabled, or null if it isn't. */
  reason(name: string | RegExp) {
    const button = this.button(name).element;
    const isOff = button.matches('[aria-disabled="true"], [disabled]');
    return isOff ? (button.getAttribute("data-reason") ?? "") : null;
  }

  /** The one group with this in its label. */
  group(name: string | RegExp) {
    return this.within(() =>
      this.#only(name, [...this.element.querySelectorAll('[role="group"][aria-label]')]),
    );
  }

  /** The one button with this in its name. */
  button(name: string | RegExp) {
    return this.within(() => this.#only(name, this.#buttons()));
  }

  /** The one field with this in its label. */
  field(name: string | RegExp) {
    return this.within(() => this.#only(name, [...this.element.querySelectorAll(FIELDS)]));
  }

  /** Each field that has this in its label. */
  fields(name: string) {
    return this.parts(FIELDS).filter(({ element }) => nameOf(element).includes(name));
  }

  /** Each part that a CSS selector matches. */
  parts(selector: string) {
    const all = () => [...this.element.querySelectorAll(selector)];
    return all().map((_, index) => this.within(() => all()[index]));
  }

  /** The text of each part that a CSS selector matches. */
  texts(selector: string) {
    return [...this.element.querySelectorAll(selector)].map(({ textContent }) => tidy(textContent));
  }

  /** The first part that a CSS selector matches. */
  part(selector: string) {
    return this.within(() => {
      const found = this.element.querySelector(selector);
      if (!found) throw new Error(`Nothing matches ${selector} in: ${this.text}`);
      return found;
    });
  }

  /** A part of the same kind as this. It fails at once if there is no such part. */
  protected within(find: () => Element): this {
    find();
    return new this.constructor(find);
  }

  #buttons() {
    return [...this.element.querySelectorAll('button, [role="button"]')];
  }

  #only(name: string | RegExp, elements: Element[]) {
    const found = elements.filter((it) =>
      typeof name === "string" ? nameOf(it).includes(name) : name.test(nameOf(it)),
    );
    if (found.length === 1) return found[0];
    throw new Error(`${found.length} are named ${name}, among: ${elements.map(nameOf).join(" | ")}`);
  }
}

/** `templates/<name>.hbs`, drawn from a context. Call `lookAs` before making the context. */
export async function draw(name: string, context: object) {
  const { renderTemplate } = await import("../../../src/ui/templates");
  return new Screen(
    Object.assign(document.createElement("div"), { innerHTML: await renderTemplate(name, context) }),
  );
}

/** A window that the API opens, such as "table", "setup" or "chronicle". */
export async function windowOf(played: Game, user: User, name: string, options = {}) {
  await lookAs(played, user, options);
  await client.system.api[name].open();
  return new Screen(instances.get(`spark-${name}`).element);
}

/** A chat message. By default, it is the card of the game's Conflict. */
export async function cardOf(played: Game, user: User, { message = played.card, ...options } = {}) {
  await lookAs(played, user, options);
  return new Screen(await fromUuidSync(message).renderHTML());
}

/** The sheet of an actor or an item. */
export async function sheetOf(played: Game, user: User, uuid: string, options = {}) {
  await lookAs(played, user, options);
  return new Screen((await fromUuidSync(uuid).sheet.render({ force: true })).element);
}
