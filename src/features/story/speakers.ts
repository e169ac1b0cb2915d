import { playsAs } from "../../campaign/people/people";
import type { TableViewer } from "../../campaign/table/viewer";
import { t } from "../../foundry/i18n";
import { named, type Named } from "../../rules/person";
import { presentPcs } from "../../rules/table/people";
import { onStage } from "../../rules/table/stage";

/** Whom this user may speak as, the likeliest first. A blank actor is the narrator, or a player who has no PC. */
export function speakersOf({ situation, table, sender }: TableViewer): Named[] {
  const present = presentPcs(situation);
  const mine = situation.pcs.filter(({ actor }) => playsAs(actor));
  const own = [...new Set([...mine.filter((pc) => present.includes(pc)), ...mine])].map(named);
  const npcs = onStage(situation);
  if (sender.isGM) {
    return [
      ...own,
      { actor: "", name: t("Story.Narrator") },
      ...npcs.map(({ actor, name, isHidden }) => ({
        actor,
        name: isHidden ? t("Story.AsSomeone", { name }) : name,
      })),
      ...present.filter((pc) => !mine.includes(pc)).map(named),
    ];
  }
  const played = npcs.filter(
    ({ actor, isHidden }) =>
      !isHidden && table.scene.cast.some((role) => role.npc === actor && playsAs(role.actor)),
  );
  return [...(own.length > 0 ? own : [{ actor: "", name: game.user.name }]), ...played.map(named)];
}
