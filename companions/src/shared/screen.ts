import type { Stored } from "../../../src/referee/world";
import type { CommandButton, ButtonOptions } from "../../../src/ui/forms/command";
import type { Row } from "../../../src/ui/forms/rows";
import type { Lines } from "./content";
import { deskFor, play, type Command, type Tools } from "./desk";
import { Draft } from "./draft";
import { MODULE_ID } from "./id";
import { picksOf } from "./picks";
import type { Commands } from "./rules/command";
import type { Copy, Table, Turns } from "./rules/table";
import { kit, t } from "./spark";
import { isKnown, shownName } from "./visibility";

/** What a template draws. */
export type View = Record<string, unknown>;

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

const option = (key: string): string => game.settings.get(MODULE_ID, key as "explosion");

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "spark-companions.explosion": string;
    "spark-companions.magic": string;
  }
}

/** What a desk writes is read by everyone. */
export const tools = (): Tools => ({ ...kit, option, nameOf: (actor) => shownName(actor, "everyone") });

const draft = (): Draft =>
  new Draft({ sender: kit.senderOf(), world: kit.world, roll: () => 1, option, nameOf: shownName });

/** The options of a `<select>`, each named by `<family>.<value>`. */
export function optionsOf(family: string, values: readonly string[], chosen?: string): Option[] {
  return values.map((value) => ({ value, label: t(`${family}.${value}`), selected: value === chosen }));
}

/** A document as this user sees it. */
export class Screen<State extends Turns> {
  /** For reading only. */
  readonly table: Table;
  readonly state: Copy<State>;
  readonly #read: (input: unknown) => Command;

  constructor(
    private readonly stored: Stored<State>,
    private readonly commands: Commands<State>,
  ) {
    const table = draft();
    const desk = deskFor(stored.type, commands, tools());
    this.table = table;
    this.state = table.seat(stored);
    this.#read = (input) => desk.read(input);
  }

  /** The screen of an actor whom this user owns. */
  static ofOwn<State extends Turns>(uuid: string, commands: Commands<State>): Screen<State> | undefined {
    const stored = kit.senderOf().owns(uuid) ? kit.world.get(uuid) : undefined;
    return stored && new Screen(stored as Stored<State>, commands);
  }

  /**
   * A button that is tried out on the rules, to say why it is disabled. Within a `[data-form]`, the
   * command holds stand-ins for what the user will type.
   */
  button(command: Command, label: string, more: ButtonOptions = {}): CommandButton {
    const { stored, commands, state } = this;
    return {
      command: { ...command, turn: state.turn, desk: stored.type, uuid: stored.uuid },
      key: JSON.stringify(command),
      label,
      reason: kit.reasonAgainst(() => play(draft(), commands, stored, this.#read(command))),
      ...more,
    };
  }

  /** Those of some actors who are in this campaign, and whom this user may know of. Every list on a screen goes through here. */
  known<Actor extends { uuid: string }>(actors: Actor[]): Actor[] {
    const cast = new Set(kit.campaignActors().map(({ uuid }) => uuid));
    return actors.filter(({ uuid }) => cast.has(uuid) && isKnown(uuid));
  }

  /** The other actors of a type, as the options of a `<select>`. */
  rivals(type: string): Option[] {
    const others = this.table.all("Actor", type).filter(({ uuid }) => uuid !== this.stored.uuid);
    return this.known(others).map(({ uuid, name }) => ({ value: uuid, label: name }));
  }

  /** One of its lists, with each row's id and path. */
  rows<Entry>(list: string, entries: Entry[]): Row<Entry>[] {
    return kit.rowsOf({ toObject: () => this.stored }, `system.${list}`, entries);
  }

  /** Picks that last until the next move, such as dice that the move spends. */
  picked(group: string): number[] {
    return picksOf(this.stored.uuid, group, this.state.turn);
  }

  /** Picks that stay until the user changes them. */
  kept(group: string): number[] {
    return picksOf(this.stored.uuid, group);
  }

  pick(group: string, next: number[], pressed: boolean): Picker {
    return { uuid: this.stored.uuid, turn: this.state.turn, group, next: JSON.stringify(next), pressed };
  }

  /** A kept pick that is on or off. */
  toggle(group: string): Picker {
    const isOn = this.kept(group).length > 0;
    return this.pick(group, isOn ? [] : [1], isOn);
  }
}
