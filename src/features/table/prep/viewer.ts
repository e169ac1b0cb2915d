import { world } from "../../../foundry/world";
import { prepSituationOf } from "../../../referee/prep/situation";
import type { PrepSituation } from "../../../rules/prep/move";
import { playPrep, type PrepCommand } from "../../../rules/prep/play";
import type { SourceFaction } from "../../../rules/setup/source";
import type { ButtonOptions, CommandButton } from "../../../ui/forms/command";
import { Viewer } from "../../../ui/viewer";
import type { TableViewer } from "../../../campaign/table/viewer";

/** A field that saves itself. `saves` is its command as JSON, which lacks only the text. */
export interface PrepField {
  text: string;
  saves: string;
}

/** The prep as the GM sees it now. */
export class PrepViewer extends Viewer<PrepSituation, PrepCommand> {
  constructor(
    readonly atTable: TableViewer,
    sourceFactions: SourceFaction[],
  ) {
    super(prepSituationOf(world, atTable.setting, atTable.situation, sourceFactions), { play: playPrep });
  }

  override button(command: PrepCommand, label: string, more?: ButtonOptions): CommandButton {
    return super.button(command, label, { look: "is-small", ...more });
  }

  field({ text, ...rest }: Extract<PrepCommand, { text: string }>): PrepField {
    return { text, saves: JSON.stringify(rest) };
  }

  emblemOf(faction: string): string {
    return this.atTable.setting.items.find(({ _id }) => _id === faction)?.img ?? "";
  }
}
