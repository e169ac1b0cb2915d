import { emblemPath, suggestEmblems } from "../../data/emblems";
import type { SettingData } from "../../data/stored";
import { requireSystem } from "../../data/system";
import type { PrepChange, Revealed } from "../../rules/prep/move";
import type { Revelation } from "../../rules/table/move";
import type { Context, Effect } from "../desk";
import { writeToReveal } from "../table/notices";
import { tieSentence } from "../../rules/tie";
import { paragraphs } from "../../util/html";
import { SORT_STEP, uuidOf, itemsOf, type Stored } from "../world";
import { LEVELS } from "../../rules/prep/ownership";

function factionWrites(
  setting: Stored<SettingData>,
  change: Extract<PrepChange, { type: "faction" }>,
): Effect[] {
  const { id, faceId, isHidden } = change;
  const { name, mandate, belief, agendas, description = "" } = change.faction;
  const inUse = [setting, ...itemsOf(setting, "faction")].map((each) => each.img ?? "");
  const genre = `${setting.name}\n${setting.system.genre}`;
  const img = change.faction.img ?? suggestEmblems([`${name}\n${mandate}`], inUse, genre).map(emblemPath)[0];
  const { name: faceName, img: portrait, ...traits } = change.faction.face;
  const ownership = { default: isHidden ? LEVELS.none : LEVELS.limited };
  const face = { _id: faceId, type: "face", name: faceName, img: portrait, ownership, system: traits };
  const system = {
    mandate,
    belief,
    agendas,
    description,
    face: uuidOf("Actor", faceId),
    faceName,
    hidden: isHidden,
  };
  const sort = (setting.items.length + 1) * SORT_STEP;
  return [
    { kind: "create", documentName: "Actor", data: face },
    {
      kind: "create",
      documentName: "Item",
      data: { _id: id, type: "faction", name, img, sort, system },
      parent: setting.uuid,
    },
  ];
}

function revelationOf({ t }: Context, setting: Stored, what: Revealed): Revelation {
  const faction = (id: string): string => uuidOf("Item", id, setting.uuid);
  const told = { kind: "revealed", subject: what.kind, text: "" } as const;
  if (what.kind === "npc") return { ...told, about: [what.actor], name: what.name };
  if (what.kind === "faction")
    return { ...told, about: [faction(what.id)], name: what.name, text: what.mandate };
  const { tie } = what;
  return { ...told, about: [tie.from, tie.to].map(faction), name: tieSentence(t, tie) };
}

/** The writes for one change that the rules asked for. They share a lane, so a notice follows what it reveals. */
export function prepEffectsOf(context: Context, setting: Stored<SettingData>, change: PrepChange): Effect[] {
  switch (change.type) {
    case "ownership":
      return [{ kind: "update", uuid: change.actor, changes: { ownership: change.ownership } }];
    case "editFaction": {
      const uuid = uuidOf("Item", change.id, setting.uuid);
      return [{ kind: "update", uuid, changes: { system: change.system } }];
    }
    case "hiddenNpc": {
      const { name, img, pronouns = "", strengths, description, secret = "" } = change.npc;
      const system = { pronouns, strengths, description, notes: paragraphs(secret) };
      const data = { _id: change.id, type: "majorNpc", name, ownership: { default: LEVELS.none }, system };
      return [{ kind: "create", documentName: "Actor", data: { ...data, ...(img && { img }) } }];
    }
    case "secret": {
      const { notes } = requireSystem(context.world.get(change.actor), "face", "majorNpc");
      const secret = paragraphs(change.secret);
      // An exported setting has it both on the NPC and in the episode.
      if (notes.includes(secret)) return [];
      return [{ kind: "update", uuid: change.actor, changes: { "system.notes": notes + secret } }];
    }
    case "faction":
      return factionWrites(setting, change);
    case "revealed":
      return [writeToReveal(context, change.id, revelationOf(context, setting, change.what))];
  }
}
