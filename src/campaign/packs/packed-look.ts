import type { SettingLook } from "../../rules/setup/source";
import { packFlags } from "./packed";

/** A published setting's picture and accent. They are in the manifest, so this reads no compendium. */
export function packedLook(id: string): SettingLook | undefined {
  const flags = game.packs.contents.map(({ metadata }) => packFlags(metadata));
  const found = flags.find(({ setting, title }) => setting === id && title);
  return found && { picture: found.picture ?? "", accent: found.accent ?? "" };
}
