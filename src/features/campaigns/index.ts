import { SYSTEM_ID } from "../../data/id";
import { allSettings } from "../../foundry/active-setting";
import { attempt, translating } from "../../foundry/notify";
import { menuOpening } from "../../ui/windows/opening";
import { fileStray, organise, renameFolder } from "./organise";
import { requireGM, startNew, switchTo } from "./switching";

/** `game.system.api.campaigns`. All are for a GM, and reject with the message that a user would see. */
export const campaignsApi = {
  open: (): Promise<void> =>
    translating(async () => {
      requireGM();
      await (await import("./window")).CampaignsWindow.open();
    }),

  /** Leaves no campaign in play, and opens set-up. */
  startNew: (): Promise<void> => translating(startNew),

  switchTo: (setting: string): Promise<void> => translating(() => switchTo(setting)),

  /** Downloads the campaign of the Setting with this UUID, and resolves with the file's text. */
  save: (setting: string): Promise<string> =>
    translating(async () => (await import("./save")).saveCampaign(setting)),

  /** `players` maps a PC's id in the file to a user's id. Resolves with the UUID of the new Setting. */
  restore: (file: Blob, players: Record<string, string> = {}): Promise<string> =>
    translating(async () => {
      const [{ checkedFile }, { destinationOf, likelyCasting, restore }] = await Promise.all([
        import("./check"),
        import("./restore"),
      ]);
      const campaign = await checkedFile(file);
      return restore(campaign, { ...likelyCasting(campaign, destinationOf(campaign)), ...players });
    }),
};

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
