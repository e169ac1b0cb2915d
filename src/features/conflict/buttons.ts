import { play, type ConflictCommand } from "../../rules/conflict/play";
import { refusalOf } from "../../rules/refusal";
import { reasonAgainst, type ButtonOptions, type CommandButton } from "../../ui/forms/command";
import type { Viewer } from "./viewer";

export const SMALL = { look: "is-small" };

function tryOut({ situation, sender }: Viewer, command: ConflictCommand): void {
  play(situation, { isGM: sender.isGM, plays: sender.owns, roll: () => 1 }, command);
}

/** Why the rules would refuse a command of this user's now, or blank. */
export function reasonFor(viewer: Viewer, command: ConflictCommand): string {
  return reasonAgainst(() => tryOut(viewer, command));
}

/** A button, stamped with the turn in which it was drawn. */
export function button(
  viewer: Viewer,
  command: ConflictCommand,
  label: string,
  more: ButtonOptions = {},
): CommandButton {
  const stamped = { ...command, turn: viewer.conflict.turn };
  return { command: stamped, label, ...more, reason: more.reason ?? reasonFor(viewer, command) };
}

/** For a template: `{{sparkButton (@root.offer "pass" (sparkText "Conflict.Pass") actor=actor)}}`. */
export type Offer = (
  type: ConflictCommand["type"],
  label: string,
  options: { hash: { look?: string } },
) => CommandButton | undefined;

/** Lets a template name a command and its fields. The button is only there while the rules would take it. */
export function offerTo(viewer: Viewer): Offer {
  return (type, label, { hash: { look = SMALL.look, ...fields } }) => {
    const command = { ...fields, type } as ConflictCommand;
    return refusalOf(() => tryOut(viewer, command)) ? undefined : button(viewer, command, label, { look });
  };
}
