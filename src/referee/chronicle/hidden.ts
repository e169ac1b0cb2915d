/** Players can open the journal, so what Spark writes there leaves out the NPCs and Factions that are hidden. */
import { deletedWhileHidden } from "../../data/flags";
import { masked } from "../../rules/chronicle/masked";
import type { ChronicleRecord } from "../../rules/chronicle/quotations";
import { memoize } from "../../util/memoize";
import { castOf } from "../campaign";
import type { TextContext } from "../desk";
import { idIn, isType, itemsOf, type Stored } from "../world";

/** A record without some NPCs and Factions. `isLeftOut` takes an NPC's UUID or a Faction's id. */
export function recordWithout(
  { t, world }: TextContext,
  setting: Stored,
  record: ChronicleRecord,
  isLeftOut: (reference: string) => boolean,
): ChronicleRecord {
  const factions = [
    ...itemsOf(setting, "faction").map(({ _id, name }) => [_id, name]),
    ...Object.entries(deletedWhileHidden(setting)),
  ];
  const names = new Set(factions.flatMap(([id = "", name]) => (name && isLeftOut(id) ? name : [])));
  const npcs = (): Stored[] => [...castOf(world, setting, "face"), ...castOf(world, setting, "majorNpc")];
  return masked(record, {
    // Looking someone up copies their document, and a scene has many lines by the same few.
    isHidden: memoize(isLeftOut),
    hiddenNames: () => names,
    npcOf: ({ actor, name }) =>
      world.get(actor)?.name === name ? undefined : npcs().find((npc) => npc.name === name)?.uuid,
    someone: t("Ui.Someone"),
  });
}

/** Takes the UUID of an NPC or a Faction, or a Faction's id. */
export function isHiddenNow({ world }: TextContext, setting: Stored, reference: string): boolean {
  const known = setting.items.find(({ _id }) => _id === reference) ?? world.get(reference);
  if (isType(known, "faction")) return known.system.hidden;
  if (isType(known, "face", "majorNpc")) return world.shown(reference).isHidden;
  return Boolean(deletedWhileHidden(setting)[idIn(reference)]);
}

/** A record as its page tells it. The page's flag keeps all of it, for the day when the GM reveals the rest. */
export function asShown(context: TextContext, setting: Stored, record: ChronicleRecord): ChronicleRecord {
  return recordWithout(context, setting, record, (reference) => isHiddenNow(context, setting, reference));
}
