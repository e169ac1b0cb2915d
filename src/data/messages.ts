import { ATTRIBUTES, SCOPES } from "../rules/person";
import { choice, count, formatField, group, list, text } from "./fields";
import { SparkModel } from "./model";

const roll = () => ({
  ...formatField(),
  attribute: choice(ATTRIBUTES),
  die: count(4),
  talents: list(group({ name: text(), scope: choice(SCOPES) })),
  sparkBonus: count(),
});

/** A plain roll from a sheet. Its result is in the message's `rolls` alone, which Foundry knows to hide. */
export class RollModel extends SparkModel<ReturnType<typeof roll>, ChatMessage.Implementation> {
  static override defineSchema = roll;
}

const notice = () => ({ ...formatField(), notice: text() });

/** Something that the Table tells the chat: a `Notice`, as JSON, which each user reads in their own language. */
export class NoticeModel extends SparkModel<ReturnType<typeof notice>, ChatMessage.Implementation> {
  static override defineSchema = notice;
}
