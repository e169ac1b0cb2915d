/** The icons and switched-off Attributes of a game's own terms. `t` takes care of the wording. */
import { systemOf } from "../data/system";
import { campaignOf } from "../referee/campaign";
import { attributesOn, type Attribute } from "../rules/person";
import { activeSetting } from "./active-setting";
import { actorAt } from "./lookup";

/** Fires on a client once its sentences and icons have changed to other terms. */
export const TERMS_HOOK = "spark-rpg.termsChanged";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "spark-rpg.termsChanged": () => void;
    }
  }
}

/** The icons that the game in play has picked, by the name of the one that each stands in for. */
export const pickedIcons = new Map<string, string>();

/** The Attributes that are off in an actor's campaign, or in the one in play. */
export function offFor(actor?: Actor.Implementation): Attribute[] {
  const own = actor && (actor.type === "setting" ? actor : actorAt(campaignOf(actor)));
  return systemOf(own ?? activeSetting(), "setting")?.table.terms.off ?? [];
}

export function attributesFor(actor?: Actor.Implementation): Attribute[] {
  return attributesOn(offFor(actor));
}
