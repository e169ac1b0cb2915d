import { suggestPlacePicture } from "../../data/backdrops";
import type { NpcData, PersonData, SettingData } from "../../data/stored";
import { systemOf } from "../../data/system";
import { inPlay } from "../../rules/person";
import { placeFromText } from "../../rules/place";
import type { Npc, Participant, TableSituation } from "../../rules/table/move";
import { upToDate } from "../../rules/table/upkeep";
import { memoize } from "../../util/memoize";
import { castOf, isInCampaign } from "../campaign";
import { openCard } from "../conflict/cards";
import { factionsInPlay, isType, itemsOf, type Stored, type WorldView } from "../world";
import { conflictsOf } from "./conflicts";
import { isBuilt } from "../../rules/setup/state";

function person(actor: Stored<PersonData>, { table, setup }: SettingData): Participant {
  const { influence, takenOut } = actor.system;
  const { retired = false, lastScene = false, marked = false } = systemOf(actor, "pc") ?? {};
  return {
    actor: actor.uuid,
    name: actor.name,
    attributes: inPlay(actor.system, table.terms.off),
    influence,
    takenOut,
    retired,
    lastScene,
    marked,
    beliefs: itemsOf(actor, "belief").map(({ _id, name, system }) => {
      return { id: _id, wording: name, token: system.token };
    }),
    talents: itemsOf(actor, "talent").map(({ name }) => name),
    creating: setup.creating.includes(actor.uuid),
  };
}

function npcOf(world: WorldView, { uuid, name, type, system }: Stored<NpcData>): Npc {
  const { isHidden } = world.shown(uuid);
  return { actor: uuid, name, isFace: type === "face", isHidden, strengths: system.strengths };
}

/** A token's own copy of an NPC is no actor of the campaign. */
function npcAt(world: WorldView, setting: Stored, uuid: string): Npc | undefined {
  const actor = uuid.startsWith("Actor.") ? world.get(uuid) : undefined;
  if (!isType(actor, "face", "majorNpc")) return undefined;
  return isInCampaign(actor, setting.uuid, (other) => world.get(other)) ? npcOf(world, actor) : undefined;
}

/** A Setting's table and the world around it, as the rules see them. */
export function situationOf(world: WorldView, setting: Stored<SettingData>): TableSituation {
  const { table, setup } = setting.system;
  const conflicts = conflictsOf(world, setting.uuid, table);
  const isUnbuilt = !isBuilt(setup);
  const stored: TableSituation = {
    table: { ...table, scene: { ...table.scene, conflicts } },
    setting: person(setting, setting.system),
    pcs: castOf(world, setting, "pc").map((pc) => person(pc, setting.system)),
    factions: factionsInPlay(setting).map(({ _id, name }) => ({ id: _id, name })),
    npc: memoize((actor) => npcAt(world, setting, actor)),
    majorNpcs: () => castOf(world, setting, "majorNpc").map((actor) => npcOf(world, actor)),
    pictureFor: (place) => suggestPlacePicture(placeFromText(place), table.backdrop),
    stems: itemsOf(setting, "faction").map(({ _id, system }) => ({ faction: _id, belief: system.belief })),
    isUnbuilt,
    isInOpening: !isUnbuilt && setup.opening !== "",
    conflictOpen: openCard(world) !== undefined,
    conflicts: conflicts.map(({ record }) => record),
    options: {
      refillEachEpisode: world.option("refillEachEpisode"),
      inspirationCost: world.option("inspirationCost"),
    },
  };
  return { ...stored, table: upToDate(stored) };
}
