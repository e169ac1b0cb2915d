import { ATTRIBUTES, SCOPES } from "../rules/person";
import { choice, count, formatField, group, list, text } from "./fields";
import { SparkModel } from "./model";

const schema = () => ({
  ...formatField(),
  attribute: choice(ATTRIBUTES),
  die: count(4),
  talents: list(group({ name: text(), scope: choice(SCOPES) })),
  sparkBonus: count(),
});

/** A plain roll from a sheet. Its result is in the message's `rolls` alone, which Foundry knows to hide. */
export class RollModel extends SparkModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema = schema;
}
