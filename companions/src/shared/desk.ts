import type { Kit } from "../../../src/extension";
import type { Desk, Effect } from "../../../src/referee/desk";
import type { Stored } from "../../../src/referee/world";
import { WorkingCopy, isCard, type Surroundings } from "./working-copy";
import type { Commands } from "./rules/command";
import { need, type Turns } from "./rules/table";

export interface Command {
  type: string;
  /** The turn in which its button was drawn. */
  turn?: number;
  [field: string]: unknown;
}

export type Tools = Pick<Kit, "commandReader" | "changesBetween"> &
  Pick<Surroundings, "option" | "nameOf" | "campaignActors">;

/** Plays a command. An actor takes commands only from its owners; a card's rules check for themselves. */
export function play<State extends Turns>(
  table: WorkingCopy,
  commands: Commands<State>,
  target: Stored<State>,
  command: Command,
): void {
  const state = table.copyOf(target);
  need(isCard(target) || table.owns(target.uuid), "Refusal.NotYours", { name: state.name });
  need((command.turn ?? state.turn) === state.turn, "Refusal.Stale");
  const declared = commands[command.type];
  need(table.isGM || !declared?.gmOnly, "Refusal.GmOnly");
  if (!isCard(target)) state.turn++;
  declared?.play({ state, table }, command as never);
}

/** The referee's desk for one sub-type. It writes whatever the move changed, and posts its cards. */
export function deskFor<State extends Turns>(
  serves: string,
  commands: Commands<State>,
  { commandReader, changesBetween, option, nameOf, campaignActors }: Tools,
): Desk<Command, State> {
  return {
    serves,
    read: commandReader(commands, (is) => ({ turn: is.optional(is.count) })),

    decide(target, command, context) {
      const table = new WorkingCopy({ ...context, option, nameOf, campaignActors });
      play(table, commands, target, command);

      const writes = [...table.copies]
        .map(([uuid, { before, after }]) => ({ uuid, changes: changesBetween("system", before, after) }))
        .filter(({ changes }) => Object.keys(changes).length > 0);
      const own = writes.find(({ uuid }) => uuid === target.uuid)?.changes ?? {};
      const rolls = context.rolls();
      const effects = [
        ...writes
          .filter(({ uuid }) => uuid !== target.uuid)
          .map((write): Effect => ({ kind: "update", ...write })),
        ...table.posted.map(({ type, alias, system }, index): Effect => {
          // Dice that are added to a message are the ones that 3D dice modules show.
          const dice = index === 0 && !isCard(target) && { rolls };
          const data = { _id: context.newId(), type, system, speaker: alias ? { alias } : {}, ...dice };
          return { kind: "create", documentName: "ChatMessage", data };
        }),
      ];
      // Sheets are written before the cards that speak of them.
      if (!isCard(target)) return { update: own, effects };
      if (rolls.length > 0) own.rolls = [...(target.rolls ?? []), ...rolls];
      return { effects, finish: own };
    },
  };
}
