/** Each phase has a hint, which shows until this user has been through that phase once. */
import { SYSTEM_ID } from "../../data/id";
import { PHASES, type TablePhase } from "../../rules/table/state";

const seen = (): string[] => game.settings.get(SYSTEM_ID, "seenHints");

async function store(phases: readonly string[]): Promise<void> {
  await game.settings.set(SYSTEM_ID, "seenHints", [...phases]);
}

export const showsHint = (phase: TablePhase): boolean => phase !== "setup" && !seen().includes(phase);

export async function retireHint(phase: TablePhase): Promise<void> {
  if (showsHint(phase)) await store([...seen(), phase]);
}

export const turnHints = (on: boolean): Promise<void> => store(on ? [] : PHASES);
