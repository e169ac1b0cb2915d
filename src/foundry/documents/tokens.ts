/** Keeps an actor and its placed tokens in step. */
import { lacksPortrait } from "../../data/portrait";
import { HARM_BAR } from "../../data/token";
import { LIMITS } from "../../rules/limits";
import { Refusal } from "../../rules/refusal";
import { requireSystem } from "../../data/system";
import { guardWrite } from "../sync/connection";

/** Gives an actor's new name, and its new monogram, to those of its placed tokens that had the old one. */
export async function renameTokens(actor: Actor.Implementation, oldName: string): Promise<void> {
  const tokens = actor
    .getDependentTokens()
    .filter(({ id, name, isOwner }) => id && isOwner && name === oldName);
  const { name, type, img } = actor;
  await Promise.all(
    tokens.map((token) => {
      const hasMonogram = lacksPortrait(type, img) && lacksPortrait(type, token.texture.src);
      return guardWrite(() => token.update(hasMonogram ? { name, texture: { src: img } } : { name }));
    }),
  );
}

/** Takes a number that was typed in a token's HUD, for Influence or for the Harm bar. */
export async function editFromToken(
  actor: Actor.Implementation,
  attribute: string,
  value: number,
  isDelta: boolean,
): Promise<void> {
  // A total doesn't say which Attribute takes the Harm.
  if (attribute === HARM_BAR) throw new Refusal("Sheet.HarmOnSheet");
  const wanted = value + (isDelta ? requireSystem(actor, "pc", "setting").influence : 0);
  if (!Number.isFinite(wanted)) return;
  const isGain = !isDelta || value > 0;
  if (isGain && wanted > LIMITS.influence)
    throw new Refusal("Sheet.MostInfluence", { limit: LIMITS.influence });
  await guardWrite(() => actor.update({ system: { influence: Math.max(0, Math.round(wanted)) } }));
}
