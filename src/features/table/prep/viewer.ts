import { world } from "../../../foundry/world";
import { prepSituationOf } from "../../../referee/prep/situation";
import type { PrepSituation } from "../../../rules/prep/move";
import { playPrep, type PrepCommand } from "../../../rules/prep/play";
import type { SourceFaction } from "../../../rules/setup/source";
import { reasonAgainst, type ButtonOptions, type CommandButton } from "../../../ui/forms/command";
import type { Viewer } from "../../../campaign/table/viewer";

/** A field that saves itself. `saves` is its command as JSON, which lacks only the text. */
export interface PrepField {
  text: string;
  saves: string;
}

/** The prep as the GM sees it now. */
export class PrepViewer {
  readonly situation: PrepSituation;

  constructor(
    readonly atTable: Viewer,
    sourceFactions: SourceFaction[],
  ) {
    this.situation = prepSituationOf(world, atTable.setting, atTable.situation, sourceFactions);
  }

  /** A button that is disabled, with the reason, when the rules would refuse its command now. */
  button(command: PrepCommand, label: string, more: ButtonOptions = {}): CommandButton {
    const caller = { isGM: true, plays: () => true, roll: () => 1, newId: () => "" };
    const reason = reasonAgainst(() => playPrep(this.situation, caller, command));
    return { command, label, reason, look: "is-small", ...more };
  }

  field({ text, ...rest }: Extract<PrepCommand, { text: string }>): PrepField {
    return { text, saves: JSON.stringify(rest) };
  }

  emblemOf(faction: string): string {
    return this.atTable.setting.items.find(({ _id }) => _id === faction)?.img ?? "";
  }
}
