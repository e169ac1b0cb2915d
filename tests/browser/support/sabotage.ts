import type { Page } from "@playwright/test";

/** These exist in the page while a sabotage runs, and remember how to undo what they do. */
declare const wrap: (owner, key: string, replacement) => void;
declare const hook: (name: string, listener) => void;
declare const restyle: (css: string) => void;
declare const undos: (() => unknown)[];

/** For each check, a way in which Foundry or a module could let it down. Each runs in the GM's page. */
export const SABOTAGES = {
  files: () =>
    wrap(globalThis, "fetch", (fetch, address) =>
      address.endsWith("fr.json") ? new Response("", { status: 404 }) : fetch(address),
    ),
  packs: () => wrap(game.packs.get("spark-rpg.rules"), "getDocuments", async (all) => (await all()).slice(1)),
  scenes: () =>
    wrap(game.scenes, "fromCompendium", (copy, scene) => ({ ...copy(scene), background: {}, levels: [] })),
  importing: () => wrap(game.items, "fromCompendium", (copy, entry) => copy(entry)),
  models: () => wrap(foundry.data.fields.BooleanField.prototype, "clean", (clean) => clean(undefined)),
  keepId: () => hook("preCreateActor", (_actor, _data, options) => void (options.keepId = false)),
  updates: () => hook("preUpdateActor", (_actor, { system }) => void (system.weakness ??= "")),
  ownership: () => wrap(Actor.implementation.prototype, "_preCreate", () => undefined),
  sanitising: () =>
    wrap(Actor.implementation.prototype, "update", function (_update, changes) {
      return this.updateSource(changes);
    }),
  writesTogether: () =>
    wrap(Item.implementation.prototype, "update", async (update, changes) => {
      if (changes.system.mandate === "first") await new Promise((resolve) => setTimeout(resolve, 50));
      return update(changes);
    }),
  serverCopy: () => wrap(CONFIG.DatabaseBackend, "get", () => game.actors.contents),
  referee: () => wrap(game.user, "active", false),
  socketSender: () =>
    wrap(game.socket, "on", (on, channel, listener) => on(channel, (message) => listener(message))),
  dice: () => wrap(foundry.dice.terms.Die.prototype, "randomFace", () => 7),
  cards: () =>
    wrap(ChatMessage.implementation.prototype, "renderHTML", function () {
      return ChatMessage.prototype.renderHTML.call(this);
    }),
  cardSwap: () =>
    wrap(Element.prototype, "replaceWith", function (_replace, fresh) {
      const parent = this.parentElement;
      this.remove();
      setTimeout(() => parent.append(fresh));
    }),
  chatExport: () => wrap(ChatMessage.implementation.prototype, "export", () => ""),
  appendedRolls: () => hook("preUpdateChatMessage", (_message, { rolls }) => void rolls.splice(1)),
  rollVisibility: () => wrap(Roll.prototype, "toMessage", (toMessage, data) => toMessage(data)),
  formatting: () => wrap(game.i18n, "format", (format, ...args) => foundry.utils.escapeHTML(format(...args))),
  partials: () =>
    wrap(foundry.applications.handlebars, "getTemplate", (get, path) =>
      path.includes("indented") ? Handlebars.compile("  {{> spark.diagnose.lines}}\n") : get(path),
    ),
  templateCache: () =>
    wrap(foundry.applications.handlebars, "getTemplate", (get, path) => {
      Handlebars.unregisterPartial(path);
      return get(path);
    }),
  secrets: () =>
    wrap(foundry.applications.ux.TextEditor.implementation, "enrichHTML", (enrich, html) =>
      enrich(html, { secrets: true }),
    ),
  rollData: () => wrap(Actor.implementation.prototype, "getRollData", () => ({})),
  sheets: () => hook("renderItemSheetV2", (_sheet, element) => element.replaceChildren()),
  styles: () => restyle(".application .window-content { padding: 1rem }"),
  fonts: () => wrap(document.fonts, "load", () => []),
  editor: () => restyle("prose-mirror { display: none }"),
  title: () => hook("preUpdateActor", (_actor, _changes, options) => void (options.render = false)),
  dragging: () =>
    hook("renderActorSheetV2", (_sheet, element) => {
      for (const row of element.querySelectorAll(".draggable")) row.draggable = false;
    }),
  buttons: () => restyle(".sp-launchers { display: none }"),
  sidebar: () => wrap(ui.sidebar, "tabGroups", {}),
  tokenNames: () => wrap(Actor.implementation.prototype, "_preUpdate", () => undefined),
  conditions: () => hook("preCreateActiveEffect", () => false),
  unlinkedToken: () => wrap(TokenDocument.prototype, "actor", game.actors.getName("Shimura")),
  tokenDefaults: () =>
    wrap(Actor.implementation.prototype, "_preCreate", async function (preCreate, ...args) {
      await preCreate(...args);
      this.updateSource({ "prototypeToken.disposition": CONST.TOKEN_DISPOSITIONS.HOSTILE });
    }),
  initiative: () => wrap(Combatant.implementation.prototype, "_getInitiativeFormula", () => undefined),
  oddNumbers: () => wrap(foundry.data.fields.NumberField.prototype, "clean", undefined),
  emptyUpdates: () => wrap(Actor.implementation.prototype, "update", () => Promise.reject(new Error("No."))),
  chatMode: () => {
    wrap(game.settings, "get", (get, scope, key) => (key === "rollMode" ? "gmroll" : get(scope, key)));
    wrap(ChatMessage.implementation.prototype, "_preCreate", () => false);
  },
  styleLayer: () => wrap(document, "styleSheets", []),
  cleanUp: () => hook("preDeleteActor", () => false),
};

/** Runs a sabotage in a page. Resolves with what undoes it. */
export async function sabotage(page: Page, how: () => unknown) {
  await page.evaluate(() => {
    Object.assign(globalThis, {
      undos: [],
      /** A function gets the original method first. Anything else takes the property's place. */
      wrap(owner, key, replacement) {
        const [own, original] = [
          Object.getOwnPropertyDescriptor(owner, key),
          typeof replacement === "function" && owner[key],
        ];
        function wrapped(...args) {
          return replacement.call(this, original.bind(this), ...args);
        }
        Object.defineProperty(owner, key, { value: original ? wrapped : replacement, configurable: true });
        undos.push(() => (own ? Object.defineProperty(owner, key, own) : delete owner[key]));
      },
      hook(name, listener) {
        Hooks.on(name, listener);
        undos.push(() => Hooks.off(name, listener));
      },
      restyle(textContent) {
        const style = document.head.appendChild(
          Object.assign(document.createElement("style"), { textContent }),
        );
        undos.push(() => style.remove());
      },
    });
  });
  await page.evaluate(how);
  return () => page.evaluate(() => undos.reverse().forEach((undo) => undo()));
}
