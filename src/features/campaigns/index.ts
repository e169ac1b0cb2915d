import { SYSTEM_ID } from "../../data/id";
import { allSettings } from "../../foundry/active-setting";
import { attempt } from "../../foundry/notify";
import { menuOpening } from "../../ui/windows/opening";
import { campaignsApi } from "./api";
import { fileStray, organise, renameFolder } from "./organise";

export { campaignsApi };
export const { open: openCampaigns, switchTo: switchCampaign } = campaignsApi;

/** One GM's tab keeps the folders, and only in a world with several campaigns. */
function keepFolders(work: () => Promise<void>): void {
  if (game.user.isActiveGM && allSettings().length > 1) void attempt(work);
}

export function registerCampaigns(): void {
  game.settings.registerMenu(SYSTEM_ID, "campaigns", {
    name: "SPARK.Campaigns.Title",
    label: "SPARK.Campaigns.Open",
    hint: "SPARK.Campaigns.Hint",
    icon: "fa-solid fa-layer-group",
    type: menuOpening(campaignsApi.open),
    restricted: true,
  });
  Hooks.once("ready", followSettings);
}

function followSettings(): void {
  let known = allSettings();
  keepFolders(() => organise());
  Hooks.on("createActor", (actor) => {
    if (actor.pack) return;
    if (actor.type !== "setting") return keepFolders(() => fileStray(actor));
    const earlier = known.filter(({ id }) => game.actors.has(id ?? ""));
    known = allSettings();
    keepFolders(() => organise(earlier));
  });
  Hooks.on("updateActor", (actor, { name }) => {
    if (actor.type === "setting" && name) keepFolders(() => renameFolder(actor));
  });
}
