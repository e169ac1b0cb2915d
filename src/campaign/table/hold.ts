import { boundedJson } from "../../referee/size";
import { tableDesk } from "../../referee/table/desk";
import { isRewrittenBy } from "../../referee/table/rewrites";
import type { TableCommand } from "../../rules/table/play";
import { hold } from "../../foundry/sync/held";
import { translated } from "../../foundry/notify";

/** A malformed command is refused at once. Whether it fits the table is only known when its turn comes. */
export async function holdForTable(target: string, given: TableCommand): Promise<void> {
  try {
    const command = tableDesk.read(JSON.parse(boundedJson(given)));
    await hold({ desk: "table", target, command }, (earlier) => isRewrittenBy(earlier.command, command));
  } catch (error) {
    throw translated(error);
  }
}
