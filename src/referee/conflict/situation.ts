import { deletedWhileHidden } from "../../data/flags";
import type { ConflictData } from "../../data/stored";
import { systemOf } from "../../data/system";
import type { Participant, Npc, ConflictSituation } from "../../rules/conflict/move";
import { inPlay, type Attribute } from "../../rules/person";
import { framersOf } from "../../rules/table/state";
import { memoize } from "../../util/memoize";
import { idIn, isType, itemsOf, type Stored, type WorldView } from "../world";

function participant(
  world: WorldView,
  uuid: string,
  framers: string[],
  off: Attribute[],
): Participant | undefined {
  const actor = world.get(uuid);
  if (!isType(actor, "pc", "setting")) return undefined;
  const { influence, takenOut } = actor.system;
  const pc = systemOf(actor, "pc");
  const talents = pc ? itemsOf(actor, "talent") : [];
  return {
    actor: uuid,
    name: pc ? world.shown(uuid).name : actor.name,
    attributes: inPlay(actor.system, off),
    influence,
    takenOut,
    isSetting: !pc,
    talents: talents.map(({ _id, name, system }) => ({ id: _id, name, scope: system.scope })),
    retired: pc?.retired ?? false,
    departed: pc !== undefined && pc.retired && !pc.lastScene,
    framed: framers.includes(uuid),
  };
}

function npc(world: WorldView, uuid: string, setting?: Stored): Npc | undefined {
  const actor = world.get(uuid);
  // One who was deleted while hidden stays hidden, so the card must still lose their name.
  if (!actor && deletedWhileHidden(setting)[idIn(uuid)])
    return { actor: uuid, name: world.shown(uuid).name, isFace: false, strengths: [], weakness: "" };
  if (!isType(actor, "face", "majorNpc")) return undefined;
  const { strengths, weakness = "" } = actor.system;
  return { actor: uuid, name: world.shown(uuid).name, isFace: actor.type === "face", strengths, weakness };
}

/** A card and the world around it, as the rules see them. Whoever is hidden has no name there. */
export function situationOf(world: WorldView, card: ConflictData): ConflictSituation {
  const { requests, pending, setting, closings, recorded, ...conflict } = card;
  const active = world.setting();
  const own = !setting || setting === active?.uuid ? active : world.get(setting);
  const framers = active ? framersOf(active.system.table.scene) : [];
  const off = systemOf(own, "setting")?.table.terms.off ?? [];
  return {
    conflict,
    // Reading a document copies it, and the rules ask for the same few again and again.
    person: memoize((uuid) => participant(world, uuid, framers, off)),
    npc: memoize((uuid) => npc(world, uuid, own)),
    sceneClosed: recorded || (systemOf(own, "setting")?.table.closings ?? 0) > closings,
    options: {
      harmLowersGmBonus: world.option("harmLowersGmBonus"),
      physicalDice: world.option("physicalDice"),
    },
  };
}
