/** Keeps the Table in step with changes that no command made, such as a PC's new owner. The active GM's tab does it. */
import { systemOf } from "../../data/system";
import { activeSetting } from "../../foundry/active-setting";
import { sendTable, unasked } from "../../campaign/table/commands";
import { campaignActors } from "../../foundry/campaign";
import { isPlayed } from "../../foundry/players";
import { world } from "../../foundry/world";
import { conflictsOf } from "../../referee/table/conflicts";
import { harmOf } from "../../rules/person";

function review(): void {
  if (game.user.isActiveGM) void unasked(sendTable({ type: "review" }));
}

function hasLapsedHeal(actor: Actor.Implementation): boolean {
  const person = systemOf(actor, "pc", "setting");
  const setting = systemOf(activeSetting(), "setting");
  if (!person || !setting) return false;
  const heals = setting.table.owed.filter((owed) => owed.kind === "heal" && owed.actor === actor.uuid);
  return heals.length > harmOf(person);
}

function hasUnrecordedConflict(): boolean {
  const setting = world.setting();
  if (!setting) return false;
  const { table } = setting.system;
  return conflictsOf(world, setting.uuid, table).length > table.scene.conflicts.length;
}

function seatPlayed(actors: Actor.Implementation[]): void {
  const roster = game.user.isActiveGM ? world.setting()?.system.table.roster : undefined;
  if (!roster) return;
  for (const pc of campaignActors().filter((it) => actors.includes(it))) {
    const { type, uuid, isToken } = pc;
    if (type !== "pc" || isToken || !isPlayed(pc) || roster.some(({ actor }) => actor === uuid)) continue;
    void unasked(sendTable({ type: "join", actor: uuid }));
  }
}

/** PCs join the table as they get an owner. */
function watchRoster(): void {
  Hooks.on("createActor", (actor) => {
    // A Setting that is made by hand takes the PCs that are there. Guided set-up casts its own.
    const isHandMade = actor === activeSetting() && world.setting()?.system.setup.stage === "done";
    seatPlayed(isHandMade ? campaignActors() : [actor]);
  });
  Hooks.on("updateActor", (actor, changes) => {
    if (Object.keys(changes).some((key) => key.endsWith("ownership"))) seatPlayed([actor]);
  });
  // A GM owns every actor already, and gets a PC by having it as her character.
  Hooks.on("updateUser", ({ isGM, character }, changes) => {
    if (isGM && character && "character" in changes) seatPlayed([character]);
  });
}

export function keepTableCurrent(): void {
  watchRoster();
  if (hasUnrecordedConflict()) review();
  Hooks.on("updateActor", (actor) => {
    if (hasLapsedHeal(actor)) review();
  });
}
