/** A line can be on its way to the server while its scene ends. The active GM has it added to that scene's record. */
import { systemOf } from "../../data/system";
import { dialogueOf, isInCharacter, serialOf } from "../../foundry/dialogue";
import { attempt } from "../../foundry/notify";
import { send } from "../../foundry/sync/referee";
import { actorAt } from "../../foundry/lookup";
import { campaignOf } from "../../referee/campaign";
import { lateLines } from "../../referee/dialogue/desk";

/** The scenes in which this tab has heard a line, until it has seen them end. */
const heard = new Map<string, { setting: string; serial: number }>();

function review(): void {
  for (const [key, { setting, serial }] of heard) {
    const system = systemOf(actorAt(setting), "setting");
    // The record is written after the Table has moved on.
    if (system && (system.pending || system.table.scene.serial <= serial)) continue;
    heard.delete(key);
    if (!system || !game.user.isActiveGM) continue;
    if (lateLines(dialogueOf(setting, { serial, played: [] })).length > 0)
      void attempt(() => send("dialogue", setting, { type: "keepLate", serial }));
  }
}

export function keepLateLines(): void {
  Hooks.on("createChatMessage", (message) => {
    const [setting, serial] = [campaignOf(message), serialOf(message)];
    if (serial === undefined || !isInCharacter(message)) return;
    heard.set(`${setting} ${serial}`, { setting, serial });
    review();
  });
  Hooks.on("updateActor", review);
}
