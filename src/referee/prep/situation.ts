import type { SettingData } from "../../data/stored";
import { withAimsAtJoined } from "../../rules/prep/cards";
import { readyEpisodesOf, type PrepSource } from "../../rules/prep/episodes";
import type { PrepActor, PrepSituation } from "../../rules/prep/move";
import type { TableSituation } from "../../rules/table/move";
import { castOf } from "../campaign";
import { itemsOf, type Stored, type WorldView } from "../world";
import { LEVELS } from "../../rules/prep/ownership";

function prepActorOf({ uuid, type, ownership = {} }: Stored): PrepActor {
  // Only the GM plays a Face, so players don't need its Strengths.
  return { actor: uuid, ownership, shownAt: type === "face" ? LEVELS.limited : LEVELS.observer };
}

function wordingsOf(holder: Stored): PrepSituation["wordings"] {
  return itemsOf(holder, "belief").flatMap(({ _id, name, system }) =>
    [name, ...system.earlier.map(({ wording }) => wording)].map((wording) => ({
      actor: holder.uuid,
      belief: _id,
      wording,
    })),
  );
}

/** The Table's situation, and what only the GM knows. `moduleTypes` are the sub-types of actor that modules add. */
export function prepSituationOf(
  world: WorldView,
  setting: Stored<SettingData>,
  atTable: TableSituation,
  source: PrepSource,
  moduleTypes: string[] = [],
): PrepSituation {
  const npcs = [...castOf(world, setting, "majorNpc"), ...castOf(world, setting, "face")];
  const standIns = moduleTypes.flatMap((type) =>
    world.list<{ faction?: unknown }>("Actor", type, ({ faction }) => Boolean(faction)),
  );
  const { prep } = setting.system;
  return {
    ...atTable,
    prep: { ...prep, cards: prep.cards.map((card) => withAimsAtJoined(atTable, card)) },
    allFactions: itemsOf(setting, "faction").map(({ _id, uuid, name, system }) => {
      const { mandate, agendas, face, hidden } = system;
      const actors = [
        ...npcs.filter((npc) => npc.uuid === face),
        ...standIns.filter((actor) => actor.system.faction === uuid),
      ];
      return { id: _id, name, mandate, agendas, actors: actors.map(prepActorOf), isHidden: hidden };
    }),
    allNpcs: npcs.map((npc) => {
      const { isHidden } = world.shown(npc.uuid);
      const copyOf = npc._stats?.compendiumSource ?? "";
      return { ...prepActorOf(npc), name: npc.name, copyOf, isFace: npc.type === "face", isHidden };
    }),
    sourceFactions: source.factions ?? [],
    readyEpisodes: readyEpisodesOf(source),
    isQuickStart: setting.system.setup.way === "quick",
    wordings: [setting, ...castOf(world, setting, "pc")].flatMap(wordingsOf),
  };
}
