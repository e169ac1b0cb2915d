import { formatField } from "./fields";
import { SparkModel } from "./model";

export class RollModel extends SparkModel<ReturnType<typeof formatField>, ChatMessage.Implementation> {
  static override defineSchema = formatField;
}
