/** Sample Sparks, for a player who is stuck. They are ours, and their words are in the language files. */
import { kit, t } from "../shared/spark";
import { DICE, type Adventurer } from "./rules/state";

const SAMPLES = 40;

export function sampleSparks(): string[] {
  return Array.from({ length: SAMPLES }, (_, index) => t(`Dice.Sample.${index + 1}`));
}

/** Names the first Spark that has no name, or else adds one at the smallest die. */
export async function takeSample(actor: Actor.Implementation, name: string): Promise<void> {
  await kit.save(actor, () => {
    const { sparks } = (actor.toObject() as { system: object }).system as Adventurer;
    const unnamed = sparks.find((spark) => !spark.name);
    if (unnamed) unnamed.name = name;
    else sparks.push({ name, die: DICE[0] });
    return { "system.sparks": sparks };
  });
}
