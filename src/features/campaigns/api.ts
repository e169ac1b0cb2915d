import { translating } from "../../foundry/notify";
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
