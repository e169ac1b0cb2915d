import { systemOf } from "../../data/system";
import { packFlags } from "./packed";
import { packedLook } from "./packed-look";
import type { SettingLook } from "../../rules/setup/source";
import { importedSettings } from "./imported";

/** The picture and accent of whatever a Setting was made from. Both are blank for a group's own. */
export function settingLook(setting: Actor.Implementation): SettingLook {
  const source = systemOf(setting, "setting")?.setup.source ?? "";
  // A Setting that was dragged from a compendium has no source, but keeps the compendium's flag.
  const id = source === "" ? (packFlags(setting).setting ?? "") : source;
  const look = packedLook(id) ?? importedSettings().find((file) => file.id === id)?.look;
  return look ?? { picture: "", accent: "" };
}
