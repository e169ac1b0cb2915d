import { formatField, text } from "./fields";
import { SparkModel } from "./model";

const schema = () => ({ ...formatField(), notice: text() });

/** Something that the Table tells the chat: a `Notice`, as JSON, which each user reads in their own language. */
export class NoticeModel extends SparkModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema = schema;
}
