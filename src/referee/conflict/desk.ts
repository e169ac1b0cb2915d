import { SYSTEM_ID } from "../../data/id";
import type { ConflictData } from "../../data/stored";
import { refusal, type Charge } from "../../rules/conflict/move";
import { CONFLICT_COMMANDS, play, type ConflictCommand } from "../../rules/conflict/play";
import { newConflict } from "../../rules/conflict/state";
import { LIMITS } from "../../rules/limits";
import { changesBetween, isEmpty } from "../changes";
import { writesToConflictRecord } from "../chronicle/declarations";
import type { Desk, Effect } from "../desk";
import { commandReader } from "../read";
import { copyToTable } from "../table/conflicts";
import { currentScene, isPrivate, openCard } from "./cards";
import { contentOf } from "./content";
import { situationOf } from "./situation";

/** The card's flag `lastRoll`: who rolled its newest die, and for whom. */
export interface LastRoll {
  user: string;
  actor: string;
}

function toEffect({ flags, ...charge }: Charge): Effect {
  return {
    kind: "charge",
    ...charge,
    lane: charge.actor,
    changes: changesBetween("system", {}, flags ?? {}),
  };
}

export const conflictDesk: Desk<ConflictCommand, ConflictData> = {
  serves: "conflict",
  read: commandReader(CONFLICT_COMMANDS, (is) => ({ turn: is.optional(is.count) })),

  open(_input, { world, t }) {
    const open = openCard(world);
    if (open) return { existing: open._id };
    const system = { ...newConflict(), ...currentScene(world) };
    const speaker = { alias: t("TYPES.ChatMessage.conflict") };
    const data = { type: "conflict", system, speaker, content: contentOf(t, system) };
    return { documentName: "ChatMessage", data };
  },

  decide(card, command, context) {
    const { sender, world, roll, rolls, t } = context;
    if (isPrivate(card) && !sender.isGM && !card.whisper?.includes(sender.id)) throw refusal("Private");
    const situation = situationOf(world, card.system);
    const caller = { isGM: sender.isGM, plays: sender.owns, roll };
    const { conflict, charges } = play(situation, caller, command);
    const finish = changesBetween("system", situation.conflict, conflict);
    if (isEmpty(finish)) return {};
    finish.content = contentOf(t, conflict);
    if (command.type === "roll" && rolls().length > 0) {
      // Dice that are added to a message are the ones that 3D dice modules show.
      finish.rolls = [...(card.rolls ?? []), ...rolls()].slice(-LIMITS.list);
      finish[`flags.${SYSTEM_ID}.lastRoll`] = { user: sender.id, actor: command.actor } satisfies LastRoll;
    }
    const copies = situation.sceneClosed
      ? writesToConflictRecord(context, card.system, conflict)
      : copyToTable(world, card, conflict);
    return { effects: [...charges.map(toEffect), ...copies], finish };
  },
};
