import type { SettingData } from "../../data/stored";
import { systemOf } from "../../data/system";
import { activeSetting } from "../../foundry/active-setting";
import { same } from "../../referee/changes";
import { situationOf } from "../../referee/table/situation";
import type { Stored } from "../../referee/world";
import type { Participant, TableSituation } from "../../rules/table/move";
import { presentPeople, attendingPcs } from "../../rules/table/people";
import { play, stamped, type TableCommand } from "../../rules/table/play";
import type { TableState } from "../../rules/table/state";
import { Viewer } from "../../ui/viewer";
import { playsAs } from "../people/people";
import { hasWaitingMoves, seen } from "./waiting";

/** The table as this user sees it now, with the moves that wait for a GM. */
export class TableViewer extends Viewer<TableSituation, TableCommand> {
  static now(): TableViewer | undefined {
    const setting = seen.setting();
    return setting && new TableViewer(setting);
  }

  readonly table: TableState;

  constructor(readonly setting: Stored<SettingData>) {
    super(situationOf(seen, setting), { play, stamp: stamped, canBeHeld: true });
    this.table = this.situation.table;
  }

  /** Whether something on the Table is there only through a move that waits for a GM. */
  isWaiting(read: (table: TableState) => unknown): boolean {
    const stored = hasWaitingMoves() && systemOf(activeSetting(), "setting")?.table;
    return stored ? !same(read(stored), read(this.table)) : false;
  }

  /** Whether this user may take the steps that anyone at the table takes for all. */
  get isHere(): boolean {
    return this.sender.isGM || attendingPcs(this.situation).some(({ actor }) => this.sender.owns(actor));
  }

  /** The person in this scene who is the user's own: the Setting, for a GM who has no PC. */
  get own(): Participant | undefined {
    return presentPeople(this.situation).find(({ actor }) => playsAs(actor));
  }
}
