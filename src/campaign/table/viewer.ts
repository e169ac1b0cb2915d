import type { SettingData } from "../../data/stored";
import { waitingFor } from "../../foundry/sync/held";
import { senderOf } from "../../foundry/sync/referee";
import { world } from "../../foundry/world";
import type { Sender } from "../../referee/desk";
import { situationOf } from "../../referee/table/situation";
import type { Stored } from "../../referee/world";
import { tableAfter, tryOut, type Player } from "../../rules/table/holding";
import type { Participant, TableSituation } from "../../rules/table/move";
import { presentPeople } from "../../rules/table/people";
import { stamped, type TableCommand } from "../../rules/table/play";
import type { TableState } from "../../rules/table/state";
import { reasonAgainst, type CommandButton, type ButtonOptions } from "../../ui/forms/command";

const playerOf = ({ isGM, owns }: Sender): Player => ({ isGM, plays: owns });

function withWaitingMoves(setting: Stored<SettingData>): Stored<SettingData> {
  const waiting = waitingFor("table", setting).map(({ command }) => command as TableCommand);
  if (waiting.length === 0) return setting;
  const table = tableAfter(situationOf(world, setting), playerOf(senderOf()), waiting);
  return { ...setting, system: { ...setting.system, table } };
}

/** The table as this user sees it now, with their own moves that wait for a GM. */
export class Viewer {
  static now(): Viewer | undefined {
    const setting = world.setting();
    return setting && new Viewer(withWaitingMoves(setting));
  }

  readonly situation: TableSituation;
  readonly table: TableState;
  readonly sender = senderOf();

  constructor(readonly setting: Stored<SettingData>) {
    this.situation = situationOf(world, setting);
    this.table = this.situation.table;
  }

  /** The person in this scene who is the user's own: the Setting, for a GM. */
  get own(): Participant | undefined {
    return presentPeople(this.situation).find(({ actor }) => this.sender.owns(actor));
  }

  /** A button that is disabled, with the reason, when the rules would refuse its command now. */
  button(command: TableCommand, label: string, more: ButtonOptions = {}): CommandButton {
    const tried = (): { rolls: boolean } => tryOut(this.situation, playerOf(this.sender), command);
    // A roll is for the whole table to watch.
    const reason = reasonAgainst(tried, () => !tried().rolls);
    return { command: stamped(command, this.table.closings), label, reason, ...more };
  }

  /** As `button`, but only for a GM. */
  forGM(...button: Parameters<Viewer["button"]>): CommandButton | false {
    return this.sender.isGM && this.button(...button);
  }
}
