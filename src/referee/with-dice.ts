import type { Context } from "./desk";

export interface RolledDie {
  face: number;
  /** The roll as a chat message stores it. */
  json: string;
}

class DieNeeded extends Error {
  constructor(readonly die: number) {
    super("A rule needs another die.");
  }
}

/**
 * The rules are synchronous, and Foundry's dice are not. So this runs a rule until it asks for a
 * die that it hasn't got, rolls that die, and runs it again from the start.
 */
export async function withDice<T>(
  rollDie: (die: number) => Promise<RolledDie>,
  rule: (dice: Pick<Context, "roll" | "rolls">) => T | Promise<T>,
): Promise<T> {
  const rolled: RolledDie[] = [];
  for (;;) {
    let used = 0;
    const roll = (die: number): number => {
      const next = rolled[used++];
      if (!next) throw new DieNeeded(die);
      return next.face;
    };
    try {
      return await rule({ roll, rolls: () => rolled.slice(0, used).map(({ json }) => json) });
    } catch (error) {
      if (!(error instanceof DieNeeded)) throw error;
      rolled.push(await rollDie(error.die));
    }
  }
}
