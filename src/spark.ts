import "../styles/spark.scss";
import { registerApi } from "./api";
import { registerAway } from "./features/away";
import { registerBabele } from "./features/babele";
import { registerCampaigns } from "./features/campaigns";
import { registerChronicle } from "./features/chronicle";
import { registerConflict } from "./features/conflict";
import { registerConnection } from "./features/connection";
import { registerDiagnose } from "./features/diagnose";
import { registerDisplay } from "./features/display";
import { registerDrafts } from "./features/drafts";
import { registerEvents } from "./features/events";
import { registerLogin } from "./features/login";
import { registerMap } from "./features/map";
import { registerMoments } from "./features/moments";
import { registerNotices } from "./features/notices";
import { registerPlaces } from "./features/places";
import { registerPrep } from "./features/prep";
import { registerSafety } from "./features/safety";
import { registerSetup } from "./features/setup";
import { registerSheets } from "./features/sheets";
import { registerStory } from "./features/story";
import { registerTable } from "./features/table";
import { registerTerms } from "./features/terms";
import { registerTokens } from "./features/tokens";
import { registerFormats } from "./foundry/documents/formats";
import { registerDocuments } from "./foundry/documents/register";
import { registerSettings } from "./foundry/settings";
import { registerReferee } from "./foundry/sync/referee";
import { registerHelpers } from "./ui/helpers";
import { registerEscape } from "./ui/windows/escape";
import { guardDoubleClicks } from "./ui/double-click";

// Babele calls for mappings during its own `init`.
registerBabele();

function registerPlay(): void {
  registerFormats();
  registerReferee(async (ports) => (await import("./foundry/sync/gm-tab")).standForReferee(ports));
  registerEscape();
  registerLogin();
  registerConnection();
  registerAway();
  registerCampaigns();
  registerDrafts();
  guardDoubleClicks();
  registerSheets();
  registerTokens();
  registerConflict();
  registerTable();
  registerPrep();
  registerPlaces();
  registerStory();
  registerTerms();
  registerSetup();
  registerMap();
  registerChronicle();
  registerEvents();
  registerMoments();
  registerNotices();
  registerSafety();
  registerDisplay();
  registerDiagnose();
}

Hooks.once("init", () => {
  registerDocuments();
  registerSettings();
  registerHelpers();
  // The stream view is only a chat log, often logged in as the GM. It shows what each card has stored.
  if (game.view !== "stream") registerPlay();
  registerApi();
});
