/** Foundry opens User Configuration for a player who has no character. A pick there grants nothing by itself. */
import { setupTask } from "../../campaign/table/setup-task";
import { systemOf } from "../../data/system";
import { campaignActors } from "../../foundry/campaign";
import { attempt } from "../../foundry/notify";
import { isReady } from "../../foundry/lookup";
import { guardWrite } from "../../foundry/sync/connection";
import { claimCharacter } from "../setup";

const isPc = (actor: Actor.Implementation): boolean => systemOf(actor, "pc")?.retired === false;

/** The PC that this player plays, if there is no doubt which. */
function solePc(): Actor.Implementation | undefined {
  const own = campaignActors().filter((actor) => isPc(actor) && actor.isOwner);
  return own.length === 1 ? own[0] : undefined;
}

function setCharacter(pc?: Actor.Implementation): Promise<unknown> {
  return guardWrite(() => game.user.update({ character: pc?.id ?? null }));
}

/** A PC that the player picked but doesn't own is claimed. If they don't get it, the pick is taken back. */
async function claimPick(): Promise<void> {
  const picked = game.user.character;
  if (!picked || !isPc(picked)) return;
  try {
    if (!picked.isOwner) await claimCharacter(picked.id);
  } finally {
    if (!picked.isOwner) await setCharacter(solePc());
  }
}

/** Foundry's own prompt may come before or after `ready`. It is the one that opens before any click or key. */
function whenPrompted(act: (prompt: foundry.applications.sheets.UserConfig.Any) => void): void {
  const hook = Hooks.once("renderUserConfig", (prompt) => {
    if (isReady()) act(prompt);
    else Hooks.once("ready", () => act(prompt));
  });
  for (const event of ["pointerdown", "keydown"]) {
    addEventListener(event, () => Hooks.off("renderUserConfig", hook), { capture: true, once: true });
  }
}

export function registerLogin(): void {
  whenPrompted((prompt) => {
    if (game.user.isGM || game.user.character) return;
    const pc = solePc();
    const hasChoice = !pc && campaignActors().some((actor) => isPc(actor) && actor.isOwner);
    // Leave Foundry's prompt open only for a player who has several PCs to choose from.
    if (hasChoice && !setupTask()) return;
    void prompt.close();
    if (pc) void attempt(() => setCharacter(pc));
  });
  Hooks.on("updateUser", (user, changes, _options, userId) => {
    const isOwnPick = user.isSelf && userId === user.id && "character" in changes;
    if (isOwnPick && isReady() && !user.isGM) void attempt(claimPick);
  });
}
