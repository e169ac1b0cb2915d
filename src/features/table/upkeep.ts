/** Has the Table store what changed without a command, before a later change can hide it. */
import { systemOf } from "../../data/system";
import { activeSetting } from "../../foundry/active-setting";
import { sendTable } from "../../campaign/table/commands";
import { world } from "../../foundry/world";
import { conflictsOf } from "../../referee/table/conflicts";
import { harmOf } from "../../rules/person";
import { isRefusal } from "../../rules/refusal";

function review(): void {
  if (!game.users.activeGM?.isSelf) return;
  sendTable({ type: "review" }).catch((error: unknown) => {
    // Nobody asked for this, and the next command does the same.
    if (!isRefusal(error)) throw error;
  });
}

function hasLapsedHeal(actor: Actor.Implementation): boolean {
  const person = systemOf(actor, "pc", "setting");
  const setting = systemOf(activeSetting(), "setting");
  if (!person || !setting) return false;
  const heals = setting.table.owed.filter((owed) => owed.kind === "heal" && owed.actor === actor.uuid);
  return heals.length > harmOf(person);
}

function hasUnkeptConflict(): boolean {
  const setting = world.setting();
  if (!setting) return false;
  const { table } = setting.system;
  return conflictsOf(world, setting.uuid, table).length > table.scene.conflicts.length;
}

export function keepUp(): void {
  if (hasUnkeptConflict()) review();
  Hooks.on("updateActor", (actor) => {
    if (hasLapsedHeal(actor)) review();
  });
}
