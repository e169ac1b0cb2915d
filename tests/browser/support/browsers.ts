import type { Browser, BrowserContext, BrowserContextOptions } from "@playwright/test";

export const USUAL = { viewport: { width: 1600, height: 1000 }, reducedMotion: "reduce" } as const;

/** What these do to a browser would outlast the test. */
const LASTING = `addCookies addInitScript exposeBinding exposeFunction grantPermissions route routeFromHAR
  routeWebSocket setDefaultNavigationTimeout setDefaultTimeout setExtraHTTPHeaders setGeolocation setOffline`;
const LASTING_ON_CLOCK = "fastForward install pauseAt resume runFor setFixedTime setSystemTime";

function beforeCalls(owner: object, methods: string, listener: () => void) {
  for (const name of methods.split(/\s+/)) {
    const method = owner[name].bind(owner);
    owner[name] = (...args: unknown[]) => (listener(), method(...args));
  }
}

/**
 * The users' browsers, which one worker lends to test after test. Starting a renderer, and fetching and
 * compiling the scripts, styles and fonts, costs more than most tests do. Each test still gets new tabs
 * and an empty local storage.
 */
export class Browsers {
  /** The worker's worlds are all served here, since a browser keeps files by their address. */
  port = 0;
  #idle: BrowserContext[] = [];
  #reusable = new WeakSet<BrowserContext>();

  constructor(readonly browser: Browser) {}

  /** A browser with options of its own, such as a touch screen, is always a new one. */
  async borrow(origin: string, options: BrowserContextOptions) {
    if (Object.keys(options).length > 0) return this.browser.newContext({ ...USUAL, ...options });
    const context = this.#idle.pop() ?? (await this.#make());
    const session = await context.newCDPSession(context.pages()[0]);
    await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "local_storage" });
    await session.detach();
    return context;
  }

  async giveBack(context: BrowserContext) {
    if (!this.#reusable.has(context)) return context.close();
    const [, ...tabs] = context.pages();
    await Promise.all(tabs.map((tab) => tab.close()));
    this.#idle.push(context);
  }

  async #make() {
    const context = await this.browser.newContext(USUAL);
    // This tab stays blank, and keeps the renderer alive between tests.
    await context.newPage();
    const retire = () => void this.#reusable.delete(context);
    this.#reusable.add(context);
    context.on("close", retire);
    beforeCalls(context, LASTING, retire);
    beforeCalls(context.clock, LASTING_ON_CLOCK, retire);
    return context;
  }
}
