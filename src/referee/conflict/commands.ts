import * as v from "valibot";
import type { ConflictCommand } from "../../rules/conflict/play";
import { ATTRIBUTES, perAttribute } from "../../rules/person";
import { command, count, listOf, name, reader, reference, text } from "../read";

const { optional } = v;
const actor = reference;
const attribute = v.picklist(ATTRIBUTES);
const adjustment = v.pipe(v.number(), v.integer(), v.minValue(-20), v.maxValue(20));

const commands = v.variant("type", [
  command("declare", {
    actor,
    text: optional(text),
    attribute,
    talents: optional(listOf(reference)),
    npc: optional(name),
    npcName: optional(name),
    strengths: optional(listOf(count)),
    weakness: optional(v.boolean()),
  }),
  command("reword", { actor, text }),
  command("support", { actor, target: actor }),
  command("withdraw", { actor }),
  command("correct", { actor, steps: optional(adjustment), bonus: optional(adjustment) }),
  command("roll", { actor, face: optional(count) }),
  command("boost", {
    actor,
    with: v.picklist(["influence", "harm"]),
    attribute: optional(attribute),
    nth: optional(count),
  }),
  command("pass", { actor }),
  command("pay", {
    actor,
    influence: optional(count),
    harm: optional(v.strictObject(perAttribute(() => optional(count)))),
  }),
  command("retire", { actor }),
  command("takeOut", { actor }),
  command("endBidding", {}),
  command("reopen", {}),
  command("cancel", {}),
  command("dismiss", {}),
  command("undo", {}),
  command("review", {}),
]);

const readFields = reader(commands);
const readStamp = reader(v.object({ turn: optional(count), round: optional(count) }));

export function readCommand(input: unknown): ConflictCommand {
  return { ...readFields(input), ...readStamp(input) };
}
