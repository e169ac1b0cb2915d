import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "@playwright/test";
import { loadPackage, startPreview, type Package, type Preview } from "../../../preview/server/index";
import type { WriteFilter } from "../../../preview/server/line";
import { Store } from "../../../preview/server/store";
import { USUAL, type Browsers } from "./browsers";
import { emptyScratchWorld, logIn, showChat } from "./licensed";
import { SEEDS, type Seed } from "./seeds";

export interface WorldOptions {
  generation?: 13 | 14;
  contrary?: boolean;
  /** The milliseconds that each socket message takes, each way. */
  delay?: number;
  routePrefix?: string;
  /** Leaves the sidebar collapsed, as it starts. Otherwise each tab shows the chat. */
  collapsed?: boolean;
  /** The GM has never used Foundry, so it greets her. Otherwise each browser has had the Welcome tour. */
  untouched?: boolean;
  system?: string;
  modules?: string[];
  /** A world's folder, which is copied. */
  fixture?: string;
  /** What the world holds at first, on the preview host. `from` does the same for one test. */
  seed?: Seed;
  /** A running Foundry to use in place of the preview host. */
  url?: string;
}

/** What the tests of a run share. The benchmark has neither, and so measures first visits. */
export interface Shared {
  browsers?: Browsers;
  /** The folder that keeps the seeds. */
  seeds?: string;
}

export interface JoinOptions extends BrowserContextOptions {
  lang?: string;
  /** As in `WorldOptions`, for this user alone. */
  collapsed?: boolean;
}

/** What the browser logs each time that socket.io fails to reconnect. */
const REFUSED = /^WebSocket connection to 'ws:\/\/localhost:\d+\/([\w-]+\/)*socket\.io\/\?[^']*' failed/;

/** What it logs when a tab sends something in the instant in which its line is cut. */
const CLOSING = "WebSocket is already in CLOSING or CLOSED state.";

/** The tabs in which the chat is opened after each load. */
const showingChat = new WeakSet<Page>();

const packages = new Map<string, Promise<Package>>();

function cached(type: "system" | "module", directory: string) {
  if (!packages.has(directory)) packages.set(directory, loadPackage(type, directory));
  return packages.get(directory)!;
}

/** Runs in a tab before it loads. What the user has stored since is left alone. */
function storeSettings(settings: object) {
  if (!location.protocol.startsWith("http")) return;
  for (const [key, value] of Object.entries(settings)) if (value) localStorage[key] ??= JSON.stringify(value);
}

/** Waits for the world, and for the window that greets the user, so that it can't open over a test's own. */
export async function ready(page: Page) {
  await page.waitForFunction(() => globalThis.game?.ready === true, null, { timeout: 120_000 });
  await page.waitForFunction(() => {
    const isEmpty = !game.actors.some(({ type }) => type === "setting");
    const isPlaying = game.system.api.table.view().phase !== "setup";
    const isShut = !game.settings.get("spark-rpg", "isTableOpen");
    return !(isEmpty || (isPlaying && !isShut)) || document.querySelector("#spark-setup, #spark-table");
  });
  if (showingChat.has(page)) await showChat(page);
}

/** One world, and the browsers of those who have joined it. */
export class World {
  /** Every uncaught error, console error and missing file, from any tab. */
  errors: string[] = [];
  data = mkdtempSync(path.join(tmpdir(), "spark-world-"));
  #contexts = new Set<BrowserContext>();
  #preview?: Preview;
  #delay?: number;
  /** The name by which the server knows each tab. */
  #tabs = new Map<Page, string>();
  #tabCount = 0;
  /** The tabs that a test has cut off. */
  #away = new Set<Page>();

  constructor(
    readonly browser: Browser,
    readonly options: WorldOptions = {},
    readonly shared: Shared = {},
  ) {}

  get url() {
    return this.options.url ?? this.#preview!.url;
  }

  async start() {
    if (this.options.fixture) cpSync(this.options.fixture, this.data, { recursive: true });
    if (this.options.seed && this.shared.seeds) await this.#copy(this.options.seed);
    if (!this.options.url) await this.#serveAtUsualPort();
    else {
      const gm = await this.join("Gamemaster");
      await emptyScratchWorld(gm);
      await this.leave(gm);
    }
    return this;
  }

  /** Takes any free port if the worker's own is in use, or if browsers have another system's files from there. */
  async #serveAtUsualPort() {
    const { browsers } = this.shared;
    if (!browsers || this.options.system) return this.#serve(0);
    await this.#serve(browsers.port).catch((error) => {
      if (error.code !== "EADDRINUSE") throw error;
      return this.#serve(0);
    });
    browsers.port ||= this.#preview!.port;
  }

  async #serve(port: number) {
    const { generation = 13, contrary, routePrefix, system = "dist", modules = [] } = this.options;
    const loaded = await Promise.all(modules.map((module) => cached("module", module)));
    const served = { system: await cached("system", system), modules: loaded };
    const conduct = { foundry: generation, contrary, routePrefix, delay: this.#delay ?? this.options.delay };
    const isCached = Boolean(this.shared.browsers) && !this.options.system;
    this.#preview = await startPreview({ port, data: this.data, cached: isCached, ...conduct, ...served });
  }

  /** Stops the server and starts it again, and reloads these tabs. Any others only reconnect. */
  async restart(...pages: Page[]) {
    const open = [...this.#tabs.keys()].filter((page) => !page.isClosed());
    for (const page of open) this.#away.add(page);
    await this.#preview!.close();
    await Promise.all(open.map((page) => this.#noticesLoss(page)));
    // These reload before the server answers them, so that their old selves write nothing more.
    const addresses = pages.map((page) => page.url());
    await Promise.all(pages.map((page) => page.goto("about:blank")));
    const others = open.filter((page) => !pages.includes(page)).map((page) => this.#returns(page));
    await this.#serve(this.#preview!.port);
    await Promise.all([
      ...others,
      ...pages.map((page, at) => page.goto(addresses[at]).then(() => ready(page))),
    ]);
    this.#away.clear();
  }

  /** Delays each socket message, each way. Those on their way take the new time too. */
  setDelay(milliseconds: number) {
    this.#preview!.network.setDelay((this.#delay = milliseconds));
  }

  /** Cuts a tab off until `reconnect`. What was on its way is lost. Resolves when the tab has noticed. */
  async disconnect(page: Page) {
    this.#away.add(page);
    this.#line(page).takeDown();
    await this.#noticesLoss(page);
  }

  /** Lets a tab back in. Resolves when it has reconnected, and on a contrary host, reloaded. */
  async reconnect(page: Page) {
    if (!this.#away.has(page)) throw new Error("That tab has not been disconnected.");
    const back = this.#returns(page);
    this.#line(page).restore();
    await back;
    this.#away.delete(page);
  }

  /** Cuts a tab's connection for a moment. Resolves when it is back. */
  async dropConnection(page: Page) {
    await this.disconnect(page);
    await this.reconnect(page);
  }

  /** The tab's line carries nothing more, and the tab isn't told, as when a phone sleeps. */
  fallSilent(page: Page) {
    this.#line(page).connection!.fallSilent();
  }

  /** The tab's next matching write is stored and the others hear of it, but it gets no reply. `lost` says when. */
  loseReply(page: Page, when?: WriteFilter) {
    return { lost: this.#line(page).lose("reply", when) };
  }

  /** The tab's next matching write never reaches the database, and gets no reply. `lost` says when. */
  loseWrite(page: Page, when?: WriteFilter) {
    return { lost: this.#line(page).lose("write", when) };
  }

  /** The writes that a tab has asked the running server for, oldest first. */
  writes(page: Page) {
    return [...this.#line(page).writes];
  }

  /** How many templates a tab has asked the running server for. */
  templateFetches(page: Page) {
    return this.#line(page).templates.length;
  }

  #line(page: Page) {
    const name = this.#tabs.get(page);
    if (!name || !this.#preview)
      throw new Error("That takes a tab that joined this world on the preview host.");
    return this.#preview.network.line(name);
  }

  #noticesLoss(page: Page) {
    return page.waitForFunction(() => !globalThis.game?.socket.connected);
  }

  async #returns(page: Page) {
    if (this.options.contrary) await page.waitForEvent("load").then(() => ready(page));
    else await page.waitForFunction(() => game.socket.connected);
  }

  /** Joins in a browser of the user's own. */
  async join(user: string, given: JoinOptions = {}) {
    const { lang, viewport, collapsed = this.options.collapsed, ...options } = given;
    const context = await (this.shared.browsers?.borrow(new URL(this.url).origin, options) ??
      this.browser.newContext({ ...USUAL, ...options }));
    this.#contexts.add(context);
    const page = await context.newPage();
    if (viewport) await page.setViewportSize(viewport);
    const toured = this.options.untouched ? undefined : { core: { welcome: 1 } };
    await page.addInitScript(storeSettings, { "core.language": lang, "core.tourProgress": toured });
    return this.#open(page, user, collapsed);
  }

  /** Opens another tab in the same browser. */
  async secondTab(page: Page) {
    const user = await page.evaluate(() => game.user.name);
    return this.#open(await page.context().newPage(), user, !showingChat.has(page));
  }

  /** These users close their browsers. */
  async leave(...pages: Page[]) {
    await Promise.all(pages.map((page) => this.#close(page.context())));
  }

  async #close(context: BrowserContext) {
    if (this.#contexts.delete(context)) await (this.shared.browsers?.giveBack(context) ?? context.close());
  }

  async #open(page: Page, user: string, collapsed = false) {
    const tab = String(++this.#tabCount);
    this.#tabs.set(page, tab);
    if (!collapsed) showingChat.add(page);
    page.on("pageerror", (error) => this.errors.push(`${user}: ${error.stack}`));
    page.on("console", (message) => {
      const isExpected = this.#away.has(page) && (REFUSED.test(message.text()) || message.text() === CLOSING);
      if (message.type() === "error" && !isExpected)
        this.errors.push(`${user}: ${message.text()} ${message.location().url}`);
    });
    if (this.options.url) await logIn(page, this.url, user);
    else await page.goto(`${this.url}/?user=${encodeURIComponent(user)}&tab=${tab}`);
    await ready(page);
    return page;
  }

  /** Starts from a seed, and joins as these users. The first is in before the others arrive. */
  async from(seed: Seed, [first, ...others] = ["Gamemaster"], options: JoinOptions = {}) {
    const { url, fixture, system, modules } = this.options;
    const isBlank = !url && !fixture && !system && !modules && this.#tabs.size === 0;
    let page: Page | undefined;
    if (this.shared.seeds && isBlank) {
      await this.#preview!.close();
      await this.#copy(seed);
      await this.#serveAtUsualPort();
    } else {
      const gm = await this.join("Gamemaster", options);
      for (const step of SEEDS[seed]) await step(gm);
      if (first === "Gamemaster") page = gm;
      else await this.leave(gm);
    }
    page ??= await this.join(first, options);
    return [page, ...(await Promise.all(others.map((user) => this.join(user, options))))];
  }

  /** The guide's table: the GM, then the first players, who have Shimura, Gisaku and Ando. */
  guideTable(players = 3, options: JoinOptions = {}) {
    const seats = Array.from({ length: players }, (_, index) => `Player ${index + 1}`);
    return this.from("guide", ["Gamemaster", ...seats], options);
  }

  async #copy(seed: Seed) {
    const folder = path.join(this.shared.seeds!, seed);
    if (!existsSync(folder)) await this.#makeSeed(seed, folder);
    cpSync(folder, this.data, { recursive: true });
  }

  async #makeSeed(seed: Seed, folder: string) {
    const { generation, contrary } = this.options;
    const maker = await new World(
      this.browser,
      { generation, contrary },
      { browsers: this.shared.browsers },
    ).start();
    mkdirSync(path.dirname(folder), { recursive: true });
    const draft = mkdtempSync(`${folder}-`);
    try {
      await maker.from(seed);
      cpSync(maker.data, draft, { recursive: true });
    } finally {
      await maker.close();
      this.errors.push(...maker.errors);
    }
    // Otherwise the next GM would wait for this one's tab to give up, and be told what she has missed.
    const store = new Store(draft);
    for (const user of store.all("User"))
      store.put("User", { ...user, flags: { ...user.flags, "spark-rpg": undefined } });
    try {
      renameSync(draft, folder);
    } catch (error) {
      // Another worker may have made it first.
      if (!existsSync(folder)) throw error;
    }
  }

  /** Takes the errors that a test expects off the list, and returns them. */
  takeErrors(pattern: RegExp) {
    const taken = this.errors.filter((error) => pattern.test(error));
    this.errors = this.errors.filter((error) => !pattern.test(error));
    return taken;
  }

  async close() {
    await Promise.all([...this.#contexts].map((context) => this.#close(context)));
    await this.#preview?.close();
    rmSync(this.data, { recursive: true, force: true });
  }
}
