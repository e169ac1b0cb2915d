import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "@playwright/test";
import { loadPackage, startPreview, type Package, type Preview } from "../../../preview/server/index";
import { guideCast } from "../../../scripts/demo/cast";
import { emptyScratchWorld, logIn, showChat } from "./licensed";

export interface WorldOptions {
  generation?: 13 | 14;
  contrary?: boolean;
  system?: string;
  modules?: string[];
  /** A world's folder, which is copied. */
  fixture?: string;
  /** A running Foundry to use in place of the preview host. */
  url?: string;
}

export interface JoinOptions extends BrowserContextOptions {
  lang?: string;
}

const packages = new Map<string, Promise<Package>>();

function cached(type: "system" | "module", directory: string) {
  if (!packages.has(directory)) packages.set(directory, loadPackage(type, directory));
  return packages.get(directory)!;
}

/** Waits for the world, and for the window that greets the user, so that it can't open over a test's own. */
export async function ready(page: Page) {
  await page.waitForFunction(() => globalThis.game?.ready === true, null, { timeout: 120_000 });
  await page.waitForFunction(() => {
    const isEmpty = !game.actors.some(({ type }) => type === "setting");
    const isPlaying = game.system.api.table.view().phase !== "setup";
    const isShut = game.settings.get("spark-rpg", "tableForm").startsWith("closed");
    return !(isEmpty || (isPlaying && !isShut)) || document.querySelector("#spark-setup, #spark-table");
  });
}

/** One world, and the browsers of those who have joined it. */
export class World {
  /** Every uncaught error, console error and missing file, from any tab. */
  errors: string[] = [];
  data = mkdtempSync(path.join(tmpdir(), "spark-world-"));
  #contexts: BrowserContext[] = [];
  #preview?: Preview;

  constructor(
    readonly browser: Browser,
    readonly options: WorldOptions = {},
  ) {}

  get url() {
    return this.options.url ?? this.#preview!.url;
  }

  async start() {
    if (this.options.fixture) cpSync(this.options.fixture, this.data, { recursive: true });
    if (!this.options.url) await this.#serve(0);
    else {
      const gm = await this.join("Gamemaster");
      await emptyScratchWorld(gm);
      await gm.context().close();
    }
    return this;
  }

  async #serve(port: number) {
    const { generation = 13, contrary, system = "dist", modules = [] } = this.options;
    const loaded = await Promise.all(modules.map((module) => cached("module", module)));
    const served = { system: await cached("system", system), modules: loaded };
    this.#preview = await startPreview({ port, data: this.data, foundry: generation, contrary, ...served });
  }

  /** Stops the server and starts it again. The tabs reload by themselves. */
  async restart(...pages: Page[]) {
    const reloads = pages.map((page) => page.waitForEvent("load"));
    const known = this.errors.length;
    await this.#preview!.close();
    await this.#serve(this.#preview!.port);
    await Promise.all(reloads);
    await Promise.all(pages.map(ready));
    this.errors = this.errors.filter((error, index) => index < known || !error.includes("ERR_CONNECTION"));
  }

  /** Joins in a browser of the user's own. */
  async join(user: string, { lang, ...options }: JoinOptions = {}) {
    const viewport = { width: 1600, height: 1000 };
    const context = await this.browser.newContext({ viewport, reducedMotion: "reduce", ...options });
    this.#contexts.push(context);
    if (lang)
      await context.addInitScript(
        (code) => localStorage.setItem("core.language", JSON.stringify(code)),
        lang,
      );
    return this.#open(context, user);
  }

  /** Opens another tab in the same browser. */
  async secondTab(page: Page) {
    return this.#open(page.context(), await page.evaluate(() => game.user.name));
  }

  async #open(context: BrowserContext, user: string) {
    const page = await context.newPage();
    page.on("pageerror", (error) => this.errors.push(`${user}: ${error.stack}`));
    page.on("console", (message) => {
      if (message.type() === "error")
        this.errors.push(`${user}: ${message.text()} ${message.location().url}`);
    });
    if (this.options.url) await logIn(page, this.url, user);
    else await page.goto(`${this.url}/?user=${encodeURIComponent(user)}`);
    await ready(page);
    if (this.options.url) await showChat(page);
    return page;
  }

  /** The guide's table: the GM, then the first players, who have Shimura, Gisaku and Ando. */
  async guideTable(players = 3, options: JoinOptions = {}) {
    const gm = await this.join("Gamemaster", options);
    const ids = await gm.evaluate(() => [1, 2, 3].map((seat) => game.users.getName(`Player ${seat}`).id));
    await gm.evaluate(
      async (cast) => void (await Actor.createDocuments(cast, { keepId: true })),
      guideCast(ids),
    );
    await gm.locator("#spark-setup").waitFor({ state: "detached" });
    const seats = Array.from({ length: players }, (_, index) => this.join(`Player ${index + 1}`, options));
    return [gm, ...(await Promise.all(seats))];
  }

  /** Takes the errors that a test expects off the list, and returns them. */
  takeErrors(pattern: RegExp) {
    const taken = this.errors.filter((error) => pattern.test(error));
    this.errors = this.errors.filter((error) => !pattern.test(error));
    return taken;
  }

  async close() {
    await Promise.all(this.#contexts.map((context) => context.close()));
    await this.#preview?.close();
    rmSync(this.data, { recursive: true, force: true });
  }
}
