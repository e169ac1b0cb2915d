/** Set-up while no GM is connected: a player's commands are held, and their new PC is a draft. */
import { hold, waitingMoves } from "../../foundry/sync/held";
import { world } from "../../foundry/world";
import { isCasting, readCommand, type SetupCommand } from "../../referee/setup/commands";
import type { Stored } from "../../referee/world";
import { Refusal } from "../../rules/refusal";
import { sendSetup } from "./commands";
import { discardDraft, DRAFT, draftPc, madeFrom, startDraft } from "./draft-pc";

/** Whether this user has a command of one of these types waiting. */
export function isHeld(setting: Stored, ...types: SetupCommand["type"][]): boolean {
  return waitingMoves()
    .filter(({ user, desk, target }) => user === game.user.id && desk === "setup" && target === setting.uuid)
    .some(({ command }) => types.some((type) => type === command.type));
}

export const awaitsCharacter = (setting: Stored): boolean => isHeld(setting, "claim", "bringCharacter");

async function holdSetup(given: SetupCommand, id: string): Promise<void> {
  const setting = world.setting();
  if (!setting) throw new Refusal("Table.Refusal.NoSetting");
  const command = readCommand(given);
  await hold(
    { id, desk: "setup", target: setting.uuid, command },
    (earlier) => earlier.desk === "setup" && earlier.command.type === command.type,
  );
}

/** The draft stays until its PC exists, so that a move which comes back or is withdrawn loses nothing. */
async function finishDraft(): Promise<string> {
  const draft = draftPc();
  if (!draft) throw new Refusal("Setup.Refusal.Gone");
  const pc = await playSetup({ type: "bringCharacter", ...madeFrom(draft) });
  if (pc) await discardDraft();
  return pc;
}

/** As `sendSetup`, for the window's buttons. Resolves with blank when the command has to wait. */
export async function playSetup(command: SetupCommand): Promise<string> {
  const isDraft = "actor" in command && command.actor === DRAFT;
  if (isDraft && command.type === "finishCharacter") return finishDraft();
  if (isDraft) {
    await discardDraft();
    return "";
  }
  if (!isCasting(command)) return sendSetup(command);
  return sendSetup(command, async (id) => {
    await (command.type === "newCharacter" ? startDraft() : holdSetup(command, id));
    return "";
  });
}
