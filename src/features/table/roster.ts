import { activeSetting } from "../../foundry/active-setting";
import { campaignActors } from "../../foundry/campaign";
import { world } from "../../foundry/world";
import { isPlayed } from "../../foundry/players";
import { isRefusal } from "../../rules/refusal";
import { tableApi } from "./api";

function join(actors: Actor.Implementation[]): void {
  const roster = game.users.activeGM?.isSelf ? world.setting()?.system.table.roster : undefined;
  if (!roster) return;
  for (const pc of campaignActors().filter((it) => actors.includes(it))) {
    const { type, uuid, isToken } = pc;
    if (type !== "pc" || isToken || !isPlayed(pc) || roster.some(({ actor }) => actor === uuid)) continue;
    tableApi.send({ type: "join", actor: uuid }).catch((error: unknown) => {
      // Nobody asked for this, and the Table offers the GM a seat for any PC who has none.
      if (!isRefusal(error)) throw error;
    });
  }
}

/** PCs join the table as they get an owner. */
export function watchRoster(): void {
  Hooks.on("createActor", (actor) => {
    // A Setting that is made by hand takes the PCs that are there. Guided set-up casts its own.
    const isHandMade = actor === activeSetting() && world.setting()?.system.setup.stage === "done";
    join(isHandMade ? campaignActors() : [actor]);
  });
  Hooks.on("updateActor", (actor, changes) => {
    if (Object.keys(changes).some((key) => key.endsWith("ownership"))) join([actor]);
  });
  // A GM owns every actor already, and gets a PC by having it as her character.
  Hooks.on("updateUser", ({ isGM, character }, changes) => {
    if (isGM && character && "character" in changes) join([character]);
  });
}
