/** How the roster follows who plays whom. */
import { named, type Named } from "../named";
import { PARTS, type TableState } from "../table/state";
import type { CastingCaller, CastingSituation, Pc } from "./move";

/** The finished PCs that no player has, whether by claiming one or from the GM. */
export function unclaimed({ setup, isPlayed }: CastingSituation): string[] {
  return setup.ready.filter((uuid) => !isPlayed(uuid));
}

/** A player's PC at this table, finished or not. One that is left over from another game doesn't count. */
export function ownPc({ setup, table, pc }: CastingSituation, plays: CastingCaller["plays"]): Pc | undefined {
  return [...table.roster.map(({ actor }) => actor), ...setup.creating]
    .flatMap((actor) => (plays(actor) && pc(actor)) || [])
    .find(({ retired }) => !retired);
}

/** The seated PCs that only keep a place for a player. One that has been through a Closing is in the story. */
export function spares(situation: CastingSituation): string[] {
  const { closings, roster, scene } = situation.table;
  const isSpare = (uuid: string): boolean =>
    roster.some(({ actor }) => actor === uuid) && !scene.claims.some(({ actor }) => actor === uuid);
  return closings === 0 ? unclaimed(situation).filter(isSpare) : [];
}

/** Gives a PC the place that another had in the order of this scene, with the parts still to be written. */
function handOver({ scene }: TableState, spare: string, pc: Named): void {
  const unwritten = PARTS.map((part) => scene[part]).filter(({ text }) => !text);
  for (const each of [...scene.order, ...unwritten]) if (each.actor === spare) Object.assign(each, named(pc));
}

/** Takes a PC off the roster, and out of the order of this scene. */
export function dismiss(table: TableState, actor: string): void {
  table.roster = table.roster.filter((seat) => seat.actor !== actor);
  table.scene.order = table.scene.order.filter((roll) => roll.actor !== actor);
}

/** Seats a player's PC, in the place of a spare one if it has none of its own. */
export function seat(situation: CastingSituation, pc: Named): void {
  const { table } = situation;
  const own = table.roster.find(({ actor }) => actor === pc.actor);
  if (own) {
    Object.assign(own, { name: pc.name, present: true });
    return;
  }
  const spare = spares(situation).at(-1);
  if (spare) {
    handOver(table, spare, pc);
    dismiss(table, spare);
  }
  table.roster.push({ ...named(pc), present: true });
}
