import { SYSTEM_PATH } from "../../data/id";
import { HARM_BAR, INFLUENCE } from "../../data/token";
import { attempt } from "../../foundry/notify";
import { isOutOfStep, showTakenOut, TAKEN_OUT } from "../../foundry/documents/taken-out";

/** A world may be older than the condition, or a tab may have closed between its two writes. */
function showAllTakenOut(): void {
  if (!game.user.isActiveGM) return;
  for (const actor of game.actors.filter(isOutOfStep)) void attempt(() => showTakenOut(actor));
}

export function registerTokens(): void {
  const person = { bar: [HARM_BAR], value: [INFLUENCE] };
  const npc = { bar: [], value: [] };
  Object.assign(CONFIG.Actor.trackableAttributes, { pc: person, setting: person, face: npc, majorNpc: npc });

  const img = `${SYSTEM_PATH}/assets/conditions/taken-out.svg`;
  // V14 keys these by id, and still takes an array as the way to replace them all.
  CONFIG.statusEffects = [{ id: TAKEN_OUT, name: "SPARK.Common.TakenOut", img }];
  CONFIG.specialStatusEffects.DEFEATED = TAKEN_OUT;
  Hooks.once("ready", showAllTakenOut);

  // Spark has no turn order, but without a formula the Combat tab's buttons throw.
  CONFIG.Combat.initiative = { formula: "@initiative", decimals: 0 };
}
