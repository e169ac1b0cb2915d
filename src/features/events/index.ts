/** Fires Spark's own hooks, on every client, from the changes that each of them sees in the world. */
import { SYSTEM_ID } from "../../data/id";
import { world } from "../../foundry/world";
import type { Events } from "../../rules/events";
import { watchEach } from "../../ui/watch";
import { Tracker } from "./tracker";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "spark-rpg.conflictSettled": (data: Events["conflictSettled"]) => void;
      "spark-rpg.sceneEnded": (data: Events["sceneEnded"]) => void;
      "spark-rpg.episodeStarted": (data: Events["episodeStarted"]) => void;
      "spark-rpg.beliefChanged": (data: Events["beliefChanged"]) => void;
    }
  }
}

const HOOKS = ["Actor", "Item", "ChatMessage"].flatMap((name) => [`create${name}`, `update${name}`]);
const TYPES = ["pc", "setting", "conflict"];

/** The person or the card that a changed document is, or belongs to. */
function subjectOf(changed: unknown): string {
  const subject = changed instanceof Item ? changed.parent : changed;
  if (!(subject instanceof Actor || subject instanceof ChatMessage)) return "";
  return TYPES.some((type) => type === subject.type) && !subject.parent ? subject.uuid : "";
}

function follow(): void {
  const atLoad = [
    ...world.list("Actor", "pc"),
    ...world.list("Actor", "setting"),
    ...world.list("ChatMessage", "conflict", ({ phase }) => phase !== "settled"),
  ];
  const tracker = new Tracker(atLoad);
  watchEach(HOOKS, (changed) => {
    const copy = world.get(subjectOf(changed));
    if (!copy) return;
    // After the other listeners of this change, so that a module's hook finds Spark's screens up to date.
    queueMicrotask(() => {
      for (const { name, data } of tracker.see(copy)) Hooks.callAll(`${SYSTEM_ID}.${name}`, data as never);
    });
  });
}

export function registerEvents(): void {
  Hooks.once("ready", follow);
}
