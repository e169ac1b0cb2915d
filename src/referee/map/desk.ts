import type { SettingData } from "../../data/stored";
import { MAP_COMMANDS, playMap, type MapCommand, type MapSituation } from "../../rules/map/play";
import { changesBetween } from "../changes";
import type { Desk } from "../desk";
import { commandReader } from "../read";
import { castOf } from "../campaign";
import { itemsOf, type Stored, type WorldView } from "../world";

export const mapDesk: Desk<MapCommand, SettingData> = {
  serves: "setting",
  read: commandReader(MAP_COMMANDS),

  decide(setting, command, { sender, world }) {
    const situation = mapSituationOf(world, setting);
    return { update: changesBetween("system.map", situation.map, playMap(situation, sender, command)) };
  },
};

export function mapSituationOf(world: WorldView, setting: Stored<SettingData>): MapSituation {
  return {
    map: setting.system.map,
    factions: itemsOf(setting, "faction").map(({ _id }) => _id),
    pcs: setting.system.table.roster.map(({ actor }) => actor).filter((actor) => world.get(actor)),
    npcs: castOf(world, setting, "majorNpc").map(({ uuid }) => uuid),
  };
}
