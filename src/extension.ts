import { choice, count, flag, group, html, ledgerFields, list, optionalGroup, text } from "./data/fields";
import { registerCard } from "./foundry/documents/chat-message";
import { registerDesk } from "./foundry/sync/referee";
import { SparkActorSheet } from "./features/sheets/actor-sheet";
import * as kit from "./extension-kit";
import { actionsOf, editActionsOf } from "./ui/actions";

export type Kit = typeof kit;

/** `game.system.api.extension`: what a module needs during `init`. See docs/extending.md. */
export const extension = {
  fields: { choice, count, flag, group, html, ledgerFields, list, optionalGroup, text },
  ActorSheet: SparkActorSheet,
  actionsOf,
  editActionsOf,
  registerCard,
  registerDesk,
  loadKit: (): Promise<Kit> => Promise.resolve(kit),
};
