import type { SettingData } from "../../data/stored";
import { waitingFor } from "../../foundry/sync/held";
import { senderOf } from "../../foundry/sync/referee";
import { world } from "../../foundry/world";
import type { Sender } from "../../referee/desk";
import { situationOf } from "../../referee/table/situation";
import type { Stored } from "../../referee/world";
import { tableAfter, type Player } from "../../rules/table/holding";
import type { Participant, TableSituation } from "../../rules/table/move";
import { presentPeople } from "../../rules/table/people";
import { play, stamped, type TableCommand } from "../../rules/table/play";
import type { TableState } from "../../rules/table/state";
import { Viewer } from "../../ui/viewer";
import { playsAs } from "../people/people";

const playerOf = ({ isGM, owns }: Sender): Player => ({ isGM, plays: owns });

function withWaitingMoves(setting: Stored<SettingData>): Stored<SettingData> {
  const waiting = waitingFor("table", setting).map(({ command }) => command as TableCommand);
  if (waiting.length === 0) return setting;
  const table = tableAfter(situationOf(world, setting), playerOf(senderOf()), waiting);
  return { ...setting, system: { ...setting.system, table } };
}

/** The table as this user sees it now, with their own moves that wait for a GM. */
export class TableViewer extends Viewer<TableSituation, TableCommand> {
  static now(): TableViewer | undefined {
    const setting = world.setting();
    return setting && new TableViewer(withWaitingMoves(setting));
  }

  readonly table: TableState;

  constructor(readonly setting: Stored<SettingData>) {
    super(situationOf(world, setting), { play, stamp: stamped, canBeHeld: true });
    this.table = this.situation.table;
  }

  /** The person in this scene who is the user's own: the Setting, for a GM who has no PC. */
  get own(): Participant | undefined {
    return presentPeople(this.situation).find(({ actor }) => playsAs(actor));
  }
}
