import { library } from "../../campaign/packs/library";
import { sendTable } from "../../campaign/table/commands";
import { suggestPlacePicture } from "../../data/backdrops";
import type { SettingData } from "../../data/stored";
import { t } from "../../foundry/i18n";
import { world } from "../../foundry/world";
import type { Stored } from "../../referee/world";
import { placeAsText } from "../../rules/place";
import type { Handler } from "../../ui/actions";
import { pickBackdrop, pickEmblem } from "../places";
import { sendSetup } from "./commands";
import { factionWords, wordsOf, worldLook, type WorldLook } from "./look";

type Setting = Stored<SettingData>;

/** Runs an action with the worksheet's Setting and its look as they are at the click. */
const withLook =
  (act: (setting: Setting, look: WorldLook, id: string, control: HTMLElement) => Promise<void>): Handler =>
  async ({ id = "" }, control) => {
    const setting = world.setting();
    if (!setting) return;
    await act(
      setting,
      worldLook(setting, await library.readySetting(setting.system.setup.source)),
      id,
      control,
    );
  };

/** The worksheet's buttons that open the picker. */
export const LOOK_ACTIONS = {
  backdrop: withLook(async (setting, { picture }, _id, control) => {
    const look = await pickBackdrop({ current: picture, words: wordsOf(setting) }, control);
    if (look) await sendTable({ type: "setPicture", ...look, always: true });
  }),

  /** For the Faction with this `id`, or else for the Setting. */
  emblem: withLook(async (setting, { emblem, emblems }, id, control) => {
    const faction = setting.system.setup.factions.find((each) => each.id === id);
    const words = faction ? factionWords(faction) : wordsOf(setting);
    const img = await pickEmblem({ current: emblems.get(id) ?? emblem, words }, control);
    if (!img) return;
    await (id
      ? sendSetup({ type: "editFaction", id, field: "img", text: img })
      : world.update(setting.uuid, { img }));
  }),

  placePicture: withLook(async (setting, { picture }, id, control) => {
    const place = setting.system.setup.places.find((each) => each.id === id);
    if (!place) return;
    const suggested = suggestPlacePicture(place, picture);
    // A place that is left blank gets the suggested picture when play starts.
    const none = suggested ? "" : t("Places.NoPicture");
    const request = { current: place.picture || suggested, words: placeAsText(place), none };
    const look = await pickBackdrop(request, control);
    if (look)
      await sendSetup({ type: "editEntry", list: "places", id, field: "picture", text: look.picture });
  }),
};
