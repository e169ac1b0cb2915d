import { choice, count, flag, group, html, ledgerFields, list, optionalGroup, text } from "./data/fields";
import { registerCard } from "./foundry/documents/chat-message";
import { registerDesk } from "./foundry/sync/referee";
import { SparkActorSheet } from "./features/sheets/actor-sheet";

export type Kit = typeof import("./extension-kit");

/** `game.system.api.extension`: what a module needs during `init`. See docs/extending.md. */
export const extension = {
  fields: { choice, count, flag, group, html, ledgerFields, list, optionalGroup, text },
  ActorSheet: SparkActorSheet,
  registerCard,
  registerDesk,
  /** The parts that can wait until something is drawn or decided. */
  loadKit: (): Promise<Kit> => import("./extension-kit"),
};
