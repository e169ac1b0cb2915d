/** The Table's moves while no GM is connected. */
import type { Caller, TableSituation } from "./move";
import { play, type TableCommand } from "./play";
import type { TableState } from "./state";

export type Player = Pick<Caller, "isGM" | "plays">;

/** Plays a command without real dice or ids. Throws its refusal. */
function tryOut(
  situation: TableSituation,
  player: Player,
  command: TableCommand,
): { table: TableState; rolls: boolean } {
  let face = 0;
  const { table } = play(situation, { ...player, roll: () => ++face, newId: () => "" }, command);
  return { table, rolls: face > 0 };
}

/** The table as someone's waiting moves would leave it, so that they can go on from there. No die is guessed. */
export function tableAfter(situation: TableSituation, player: Player, waiting: TableCommand[]): TableState {
  let { table } = situation;
  for (const command of waiting) {
    try {
      const tried = tryOut({ ...situation, table }, player, command);
      if (!tried.rolls) table = tried.table;
    } catch {
      // A move that the rules refuse is left out here. The referee will hand it back, with the reason.
    }
  }
  return table;
}
