import "../styles/spark.scss";
import { registerApi } from "./api";
import { openAway, registerAway } from "./features/away/register";
import { campaignsApi } from "./features/campaigns/api";
import { registerCampaigns } from "./features/campaigns/register";
import { registerBabele } from "./features/babele/register";
import { openChronicle } from "./features/chronicle/api";
import { registerChronicle } from "./features/chronicle/register";
import { openConflict, seatConflict } from "./features/conflict/api";
import { whenDiceLand } from "./features/conflict/falling";
import { registerConflict } from "./features/conflict/register";
import { registerEvents } from "./features/events/register";
import { registerDiagnose } from "./features/diagnose/register";
import { openMap } from "./features/map/api";
import { registerConnection } from "./features/connection/register";
import { registerMap } from "./features/map/register";
import { registerMoments } from "./features/moments/register";
import { registerNotices } from "./features/notices/register";
import { registerSafety } from "./features/safety/register";
import { ideas, openSetup, readySetting } from "./features/setup/api";
import { registerSetup } from "./features/setup/register";
import { importMissingFile, sharingApi } from "./features/sharing/api";
import { forgetImportedSetting, importedFile, importedSettings } from "./features/sharing/imported-files";
import { registerSharing } from "./features/sharing/register";
import { registerSheets } from "./features/sheets/register";
import { openTable } from "./features/table/api";
import { registerTable } from "./features/table/register";
import { openTerms, registerTerms } from "./features/terms/register";
import { registerTokens } from "./features/tokens/register";
import { startTour } from "./features/tours/api";
import { registerTours } from "./features/tours/register";
import { registerActiveSetting } from "./foundry/active-setting";
import { registerDocuments } from "./foundry/documents/register";
import { registerFormats } from "./foundry/documents/formats";
import { registerOptions } from "./foundry/options";
import { registerReferee } from "./foundry/sync/referee";
import { resumeDrafts } from "./ui/forms/drafts-key";
import { provideFeatures } from "./ui/features";
import { registerUi } from "./ui/register";

// Babele calls for mappings during its own `init`.
registerBabele();

Hooks.once("init", () => {
  provideFeatures({
    openConflict,
    seatConflict,
    whenDiceLand,
    openTable,
    openSetup,
    readySetting,
    ideas,
    openTerms,
    openMap,
    openChronicle,
    openAway,
    openCampaigns: campaignsApi.open,
    switchCampaign: campaignsApi.switchTo,
    importedFile,
    importMissingFile,
    startTour,
    exportSetting: sharingApi.export,
    importSetting: sharingApi.import,
    importedSettings,
    forgetImportedSetting,
  });
  registerDocuments();
  registerActiveSetting();
  registerOptions();
  registerFormats();
  registerReferee();
  registerUi();
  registerConnection();
  registerAway();
  registerCampaigns();
  registerSheets();
  registerTokens();
  registerConflict();
  registerTable();
  registerTerms();
  registerSetup();
  registerMap();
  registerChronicle();
  registerSharing();
  registerTours();
  registerEvents();
  registerMoments();
  registerNotices();
  registerSafety();
  registerDiagnose();
  registerApi();
});

Hooks.once("ready", () => void resumeDrafts());
