/** How the roster follows who plays whom. */
import { named, type Named } from "../person";
import { PARTS, type TableState } from "../table/state";
import type { CastingCaller, CastingSituation, Pc } from "./move";

/** The finished PCs that no player has, whether by claiming one or from the GM. */
export function unclaimed({ setup, isPlayed }: CastingSituation): string[] {
  return setup.ready.filter((uuid) => !isPlayed(uuid));
}

/** Whether someone plays a PC: its owner, or in one room whoever sits at its seat. */
export function hasPlayer({ table, isPlayed, isInOneRoom }: CastingSituation, uuid: string): boolean {
  return isPlayed(uuid) || (isInOneRoom && table.roster.some(({ actor }) => actor === uuid));
}

/** A player's PC at this table, finished or not. One that is left over from another game doesn't count. */
export function ownPc({ setup, table, pc }: CastingSituation, plays: CastingCaller["plays"]): Pc | undefined {
  return [...table.roster.map(({ actor }) => actor), ...setup.creating]
    .flatMap((actor) => (plays(actor) && pc(actor)) || [])
    .find(({ retired }) => !retired);
}

/** The seated PCs that only keep a place for a player. One that has been through a Closing is in the story. */
export function placeholders(situation: CastingSituation): string[] {
  const { closings, roster, scene } = situation.table;
  const isPlaceholder = (uuid: string): boolean =>
    roster.some(({ actor }) => actor === uuid) && !scene.claims.some(({ actor }) => actor === uuid);
  return closings === 0 && !situation.isInOneRoom ? unclaimed(situation).filter(isPlaceholder) : [];
}

/** Gives a PC the place that another had in the order of this scene, with the parts still to be written. */
function handOver({ scene }: TableState, placeholder: string, pc: Named): void {
  const unwritten = PARTS.map((part) => scene[part]).filter(({ text }) => !text);
  for (const each of [...scene.order, ...unwritten])
    if (each.actor === placeholder) Object.assign(each, named(pc));
}

/** Takes a PC off the roster, and out of the order of this scene. */
export function removeSeat(table: TableState, actor: string): void {
  table.roster = table.roster.filter((seat) => seat.actor !== actor);
  table.scene.order = table.scene.order.filter((roll) => roll.actor !== actor);
}

/** Seats a player's PC. One that has no seat yet takes a placeholder's. */
export function seat(situation: CastingSituation, pc: Named): void {
  const { table } = situation;
  const own = table.roster.find(({ actor }) => actor === pc.actor);
  if (own) {
    Object.assign(own, { name: pc.name, present: true });
    return;
  }
  const placeholder = placeholders(situation).at(-1);
  if (placeholder) {
    handOver(table, placeholder, pc);
    removeSeat(table, placeholder);
  }
  table.roster.push({ ...named(pc), present: true });
}
