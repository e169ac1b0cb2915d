import type { ConflictData, SettingData } from "../../data/stored";
import { isOpen } from "../../rules/conflict/state";
import { isType, type Stored, type WorldView } from "../world";

export type Card = Stored<ConflictData>;

/** No card can be made private now (C8), but an older one may be. The Table and the record leave it out. */
export function isPrivate({ whisper = [], blind = false }: Pick<Card, "whisper" | "blind">): boolean {
  return whisper.length > 0 || blind;
}

/** The Setting that a card belongs to. One from before there was a Setting belongs to the one in play. */
export function settingOfCard(world: WorldView, { setting }: ConflictData): Stored<SettingData> | undefined {
  const own = setting ? world.get(setting) : world.setting();
  return isType(own, "setting") ? own : undefined;
}

/** The open Conflict. There is one at most. */
export function openCard(world: WorldView): Card | undefined {
  return world.list<ConflictData>("ChatMessage", "conflict", isOpen, "open").at(-1);
}

/** The scene that is being played, as a card names it. */
export function currentScene(world: WorldView): Pick<ConflictData, "setting" | "closings"> {
  const setting = world.setting();
  return { setting: setting?.uuid ?? "", closings: setting?.system.table.closings ?? 0 };
}

/** The Conflicts that were settled in this scene. One from before there was a Setting counts for the first scene. */
export function settledCards(world: WorldView, scene = currentScene(world)): Card[] {
  return world.list<ConflictData>(
    "ChatMessage",
    "conflict",
    ({ phase, setting, closings, recorded }) =>
      phase === "settled" &&
      !recorded &&
      [scene.setting, ""].includes(setting) &&
      closings === scene.closings,
    `settled in ${scene.setting} ${scene.closings}`,
  );
}
