import "../styles/spark.scss";
import { registerApi } from "./api";
import { registerConflict } from "./conflict/register";
import { registerActiveSetting } from "./foundry/active-setting";
import { registerDocuments } from "./foundry/documents";
import { registerFormats } from "./foundry/formats";
import { registerOptions } from "./foundry/options";
import { startReferee } from "./foundry/referee";
import { registerMap } from "./map/register";
import { registerSetup } from "./setup/register";
import { registerSharing } from "./sharing/register";
import { registerSheets } from "./sheets/register";
import { registerTable } from "./table/register";
import { registerTours } from "./tours/register";
import { registerUi } from "./ui/register";

Hooks.once("init", () => {
  registerDocuments();
  registerActiveSetting();
  registerOptions();
  registerFormats();
  registerUi();
  registerSheets();
  registerConflict();
  registerTable();
  registerSetup();
  registerMap();
  registerSharing();
  registerTours();
  registerApi();
});

Hooks.once("ready", startReferee);
