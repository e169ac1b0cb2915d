/** The GM's buttons in the drawer of places. The Table spreads these into its actions. */
import { settingLook, settingWords } from "../../campaign/packs/setting-look";
import { episodesOf } from "../../campaign/records/journal";
import { sendTable } from "../../campaign/table/commands";
import { recordsOf } from "../../data/records";
import type { SettingData } from "../../data/stored";
import { t } from "../../foundry/i18n";
import { actorAt } from "../../foundry/lookup";
import { world } from "../../foundry/world";
import type { Stored } from "../../referee/world";
import { placeAsText } from "../../rules/place";
import type { Handler } from "../../ui/actions";
import { openPlaceEditor } from "./drawer";
import { pickBackdrop } from "./pick";

interface Host {
  element: HTMLElement;
  render(): Promise<unknown>;
}

/** The pictures of the campaign's earlier scenes and of its places, each once. */
function ownPictures({ uuid, system: { table } }: Stored<SettingData>): { picture: string; label: string }[] {
  const scenes = recordsOf(episodesOf(uuid)).filter((record) => record.kind === "scene");
  const labels = new Map([
    ...scenes.map(({ picture = "", place, platform }) => [picture, place ?? platform.text] as const),
    [table.scene.picture, t("Table.Drawer.words")],
    ...table.places.map(({ picture, name }) => [picture, name] as const),
  ]);
  labels.delete("");
  return [...labels].map(([picture, label]) => ({ picture, label }));
}

export const PLACE_ACTIONS: Record<"editPlace" | "placePicture" | "backdrop", Handler<Host>> = {
  /** Without an `id`, it goes back to the list. */
  async editPlace({ id = "" }) {
    openPlaceEditor(id);
    await this.render();
    this.element.querySelector<HTMLElement>(".sp-drawer")?.focus();
  },

  async placePicture({ id = "" }, control) {
    const setting = world.setting();
    const place = setting?.system.table.places.find((each) => each.id === id);
    if (!setting || !place) return;
    const request = { current: place.picture, words: placeAsText(place), others: ownPictures(setting) };
    const look = await pickBackdrop({ ...request, none: t("Places.NoPicture") }, control);
    if (look) await sendTable({ type: "editPlace", id, field: "picture", text: look.picture });
  },

  async backdrop(_data, control) {
    const setting = world.setting();
    const actor = actorAt(setting?.uuid ?? "");
    if (!setting || !actor) return;
    const { table, setup } = setting.system;
    const look = await pickBackdrop(
      {
        current: settingLook(actor).picture,
        words: settingWords(setting),
        others: ownPictures(setting),
        none: table.backdrop && setup.source ? t("Places.OriginalBackdrop") : "",
      },
      control,
    );
    if (look) await sendTable({ type: "setPicture", ...look, always: true });
  },
};
