/** Removes scratch documents: a run's own, and those of runs that were cut off. */
import { scratchRunOf } from "../../data/flags";
import { guardWrite } from "../../foundry/sync/connection";
import { pause } from "../../util/deadline";
import { sum } from "../../util/values";

/** A run that is alive writes to its scratch macro this often. That reaches every tab, which the socket may not. */
export const HEARTBEAT = 1000;
const SILENCE = 5 * HEARTBEAT;

interface Removable {
  delete(): Promise<unknown>;
}

const contents = (): Removable[] =>
  [game.scenes, game.messages, game.items, game.actors].flatMap((all): Removable[] => all.contents);

/** Resolves with how many of a run's documents are still there. */
export async function removeRun(run: string): Promise<number> {
  const own = (documents: Removable[]): Removable[] => documents.filter((each) => scratchRunOf(each) === run);
  const remove = (documents: Removable[]): Promise<unknown> =>
    Promise.allSettled(own(documents).map((each) => guardWrite(() => each.delete())));
  await remove(contents());
  // The macro goes last, because it is what a GM's tab looks for when it starts.
  if (own(contents()).length === 0) await remove(game.macros.contents);
  return own([...contents(), ...game.macros.contents]).length;
}

/** Removes what other runs have left, once they have been silent for a while. Resolves with how much is still there. */
export async function sweep(ownRun?: string): Promise<number> {
  const runs = (): string[] =>
    [...contents(), ...game.macros.contents].flatMap((each) => scratchRunOf(each) ?? []);
  const silent = new Set(runs().filter((run) => run !== ownRun));
  if (silent.size === 0) return 0;
  const hook = Hooks.on("updateMacro", (macro) => void silent.delete(scratchRunOf(macro) ?? ""));
  await pause(SILENCE);
  Hooks.off("updateMacro", hook);
  const left = await Promise.all([...silent].map(removeRun));
  return sum(left);
}
