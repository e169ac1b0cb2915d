/**
 * Starts the world in Foundry's order: modules load, then `init`, `i18nInit`, `setup` and `ready`.
 * The stream view has only the chat log, and fires `streamReady` in place of `ready`.
 */
import type { Manifest } from "../shared/protocol";
import { sheetFor } from "./applications/sheet-config";
import { conduct } from "./data/conduct";
import { admit, applyOperation } from "./documents/incoming";
import { connect, listen } from "./game/connection";
import { Hooks } from "./game/hooks";
import { loadLanguage } from "./game/i18n";
import { startKeybindings } from "./game/keybindings";
import { followPause } from "./game/pause";
import { getRoute, view } from "./game/route";
import { settings } from "./game/settings";
import { collectionOf, me, state } from "./game/state";
import { loadWorld, registerClasses } from "./game/world";
import { installGlobals } from "./globals";
import { registerCoreSettings } from "./ui/core-settings";
import { renderInterface, renderStream } from "./ui/interface";
import { greetUser } from "./ui/login";
import { notifications } from "./ui/notifications";

async function loadScripts(route: string, { id, esmodules = [] }: Manifest): Promise<void> {
  for (const script of esmodules) await import(getRoute(`${route}/${id}/${script}`));
}

const welcome = await connect();
const { generation, contrary, system, modules, userId } = welcome;
Object.assign(conduct, { generation, contrary });
Object.assign(state, { userId, online: new Set(welcome.online), manifests: [system, ...modules], sheetFor });
registerClasses();
registerCoreSettings();
for (const source of welcome.documents.Setting ?? []) admit("Setting", source);
const game = installGlobals(welcome);

await loadScripts("systems", system);
for (const module of modules) await loadScripts("modules", module);
Hooks.callAll("init");
startKeybindings();
await loadLanguage(
  new URLSearchParams(location.search).get("lang") ?? String(settings.get("core", "language")),
);
Hooks.callAll("i18nInit");

Object.assign(game, loadWorld(welcome), { user: me(), userId, packs: state.packs });
Hooks.callAll("setup");
followPause(welcome.paused);
if (view === "stream") {
  await renderStream();
  Hooks.callAll("streamReady");
} else {
  await renderInterface();
  game.ready = true;
  Hooks.callAll("ready");
  greetUser().catch(reportError);
}

listen({
  modified: applyOperation,
  presence(id, online) {
    if (online) state.online.add(id);
    else state.online.delete(id);
    const user = collectionOf("User").get(id);
    if (user) Hooks.callAll("userConnected", user, online);
  },
  lost: () => notifications.warn("The connection to the server was lost.", { console: false }),
  regained() {
    if (welcome.reloads) location.reload();
    else notifications.info("The connection to the server is back.", { console: false });
  },
});
