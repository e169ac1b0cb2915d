import { systemOf } from "../../data/system";
import { activeSetting } from "../../foundry/active-setting";
import { actorAt } from "../../foundry/lookup";
import { isDisplay } from "../../foundry/device";
import { isPlayed, isSpectator } from "../../foundry/players";

/** What this user has to do before they can play, or blank. */
export function setupTask(): string {
  if (isSpectator() || isDisplay()) return "";
  const system = systemOf(activeSetting(), "setting");
  if (!system) return "start";
  const { stage, opening, ready, creating } = system.setup;
  if (stage === "worksheet" || stage === "building") return stage;
  if (opening) return opening;
  if (stage === "characters") return stage;
  if (game.user.isGM) return "";
  const isOwn = (uuid: string): boolean => actorAt(uuid)?.isOwner ?? false;
  const mayClaim = ready.some((uuid) => actorAt(uuid) !== undefined && !isPlayed(actorAt(uuid)));
  return (
    creating.find(isOwn) ??
    (mayClaim && !system.table.roster.some(({ actor }) => isOwn(actor)) ? "claim" : "")
  );
}
