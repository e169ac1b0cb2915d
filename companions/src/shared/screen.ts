import type { Stored } from "../../../src/referee/world";
import type { CommandButton, ButtonOptions } from "../../../src/ui/forms/command";
import type { Row } from "../../../src/ui/forms/rows";
import { deskFor, play, type Command, type Tools } from "./desk";
import { WorkingCopy } from "./working-copy";
import { picksOf, type Picked } from "./actions";
import type { Commands } from "./rules/command";
import type { Copy, Table, Turns } from "./rules/table";
import { kit, MODULE_ID, t } from "./spark";
import { known, shownName } from "./visibility";

/** What a template draws. */
export type View = Record<string, unknown>;

/** A line that is blank or false is left out. */
export type Lines = (string | false)[];

/** One sub-type's rules and screen. */
export interface Definition<State> {
  commands: Commands<State>;
  /** Under `templates/`. Each is also the partial `companions.<folder>.<name>`. */
  template: string;
  partials?: string[];
  /** What the template needs besides the stored state. A card that is `live` follows the sheets. */
  view: (screen: Screen<State & Turns>) => View;
  /** A card in words, for everyone to read. */
  lines?: (state: State) => Lines;
  /** A card's own actions, by `data-action`. */
  actions?: Record<string, (button: HTMLElement) => unknown>;
}

export interface Option {
  value: string | number;
  label: string;
  selected?: boolean;
}

/** What the partials `companions.shared.pick` and `switch` draw: a control that makes `next` the group's picks. */
export interface Picker {
  uuid: string;
  turn: number;
  group: string;
  next: string;
  pressed: boolean;
}

/** What the partial `companions.shared.choice` draws. */
export interface Choice extends Pick<Picker, "uuid" | "turn" | "group"> {
  options: Option[];
}

const option = (key: string): string => game.settings.get(MODULE_ID, key as "explosion");

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "spark-companions.explosion": string;
    "spark-companions.magic": string;
  }
}

/** What a desk writes is read by everyone. */
export const tools = (): Tools => ({ ...kit, option, nameOf: (actor) => shownName(actor, "everyone") });

const workingCopy = (): WorkingCopy =>
  new WorkingCopy({ ...kit, sender: kit.senderOf(), roll: () => 1, option, nameOf: shownName });

/** The options of a `<select>`, each named by `<family>.<value>`. */
export function optionsOf(family: string, values: readonly string[], chosen?: string): Option[] {
  return values.map((value) => ({ value, label: t(`${family}.${value}`), selected: value === chosen }));
}

/** Spark's viewer of one actor or card, with what this user has picked on it. */
export class Screen<State extends Turns> extends kit.Viewer<Stored<State>, Command> {
  /** For reading only. */
  readonly table: Table;
  readonly state: Copy<State>;

  constructor(stored: Stored<State>, commands: Commands<State>) {
    const desk = deskFor(stored.type, commands, tools());
    super(stored, {
      play: (target, _caller, command) => play(workingCopy(), commands, target, desk.read(command)),
      stamp: (command, { system, type, uuid }) => ({ ...command, turn: system.turn, desk: type, uuid }),
    });
    const table = workingCopy();
    this.table = table;
    this.state = table.copyOf(stored);
  }

  /** The screen of an actor whom this user owns. */
  static ofOwn<State extends Turns>(uuid: string, commands: Commands<State>): Screen<State> | undefined {
    const stored = kit.senderOf().owns(uuid) ? kit.world.get(uuid) : undefined;
    return stored && new Screen(stored as Stored<State>, commands);
  }

  /** Within a `[data-form]`, the command holds stand-ins for what the user will type. */
  override button(command: Command, label: string, more: ButtonOptions = {}): CommandButton {
    return super.button(command, label, { key: JSON.stringify(command), ...more });
  }

  /** The other actors of a type, as the options of a `<select>`. */
  rivals(type: string): Option[] {
    const others = this.table.actors(type).filter(({ uuid }) => uuid !== this.state.uuid);
    return known(others).map(({ uuid, name }) => ({ value: uuid, label: name }));
  }

  /** A button beside a list of `rivals`. It is disabled only if no choice would do; otherwise the referee judges. */
  againstRival(rivals: Option[], command: Command, label: string, more: ButtonOptions): CommandButton {
    const reasons = rivals.map(({ value: rival }) => this.reasonAgainst({ ...command, rival }));
    return this.button(command, label, { ...more, reason: reasons.includes("") ? "" : (reasons[0] ?? "") });
  }

  /** One of its lists, with each row's id and path. */
  rows<Entry>(list: string, entries: Entry[]): Row<Entry>[] {
    return kit.rowsOf({ toObject: () => this.situation }, `system.${list}`, entries);
  }

  /** Picks that last until the next move, such as dice that the move spends. */
  picked<Value extends Picked = number>(group: string): Value[] {
    return picksOf(this.state.uuid, group, this.state.turn) as Value[];
  }

  /** Picks that stay until the user changes them. */
  kept<Value extends Picked = number>(group: string): Value[] {
    return picksOf(this.state.uuid, group) as Value[];
  }

  pick(group: string, next: Picked[], pressed: boolean): Picker {
    return { uuid: this.state.uuid, turn: this.state.turn, group, next: JSON.stringify(next), pressed };
  }

  /** A checkbox. `picks` are the group's, from `picked` or `kept`. */
  toggle(group: string, picks: Picked[]): Picker {
    const isOn = picks.length > 0;
    return this.pick(group, isOn ? [] : [1], isOn);
  }

  /** A `<select>` whose value is the group's pick. */
  choice(group: string, options: Option[]): Choice {
    return { uuid: this.state.uuid, turn: this.state.turn, group, options };
  }
}
