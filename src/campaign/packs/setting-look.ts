import { suggestLook } from "../../data/backdrops";
import type { SettingData } from "../../data/stored";
import { systemOf } from "../../data/system";
import type { Stored } from "../../referee/world";
import type { SettingLook } from "../../rules/setup/source";
import { plainText } from "../../util/html";
import { isColour } from "../../rules/table/stage";
import { importedSettings } from "./imported";
import { packFlags, packedLook } from "./packed";

/** What a backdrop or an emblem for this Setting is suggested from. */
export function settingWords({ name, system }: Stored<SettingData>): string {
  return [name, system.genre, plainText(system.description)].join("\n");
}

/** The backdrop and accent that the GM chose, or that the setting came with, or else that suit its name and genre. */
export function settingLook(setting: Actor.Implementation): SettingLook {
  const system = systemOf(setting, "setting");
  const source = system?.setup.source ?? "";
  // A Setting that was dragged from a compendium has no source, but keeps the compendium's flag.
  const id = source === "" ? (packFlags(setting).setting ?? "") : source;
  const given = packedLook(id) ?? importedSettings().find((file) => file.id === id)?.look;
  const { backdrop = "", accent = "" } = system?.table ?? {};
  const picture = backdrop || (given?.picture ?? "");
  const suggested = picture ? undefined : suggestLook(`${setting.name}\n${system?.genre ?? ""}`);
  return {
    picture: suggested?.picture ?? picture,
    // It goes into a `style` attribute, and a restored campaign may hold any text.
    accent: [accent, given?.accent, suggested?.accent].find(isColour) ?? "",
  };
}
