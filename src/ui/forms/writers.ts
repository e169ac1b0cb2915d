/** Tells everyone who has unsent words, so that nobody moves on over them by accident. */
import { CHANNEL } from "../../data/id";
import { onChannel } from "../../foundry/sync/connection";
import { redrawWindows } from "../windows/live-window";
import { isOpenDraft, readAbout } from "./about";
import { hasWords } from "./boxes";
import type { Draft } from "./draft-store";

/** What each of the other users is writing about, by their id. */
const writers = new Map<string, string[]>();
/** What this user last said that they are writing about. */
let announced: string[] = [];

export function writerNames(): string[] {
  return [...writers].flatMap(([id, abouts]) => {
    const user = game.users.get(id);
    return user?.active && abouts.some((about) => isOpenDraft({ about })) ? user.name : [];
  });
}

function announce(isAsking = false): void {
  game.socket.emit(CHANNEL, { kind: "writing", abouts: announced, isAsking });
}

function couldBeCutOff(draft: Draft): boolean {
  const canEnd = draft.about !== "" && readAbout(draft.about).kind !== "campaign";
  return canEnd && hasWords(draft) && !draft.returned && isOpenDraft(draft);
}

/** Call after each change, with the drafts that the others may know of. */
export function announceWriting(drafts: Draft[]): void {
  const abouts = [...new Set(drafts.filter(couldBeCutOff).map(({ about }) => about))].sort();
  if (abouts.join() === announced.join()) return;
  announced = abouts;
  announce();
}

function hear(heard: unknown, sender: string): void {
  const message = heard as Partial<Record<string, unknown>> | null;
  if (message?.kind !== "writing" || sender === game.user.id) return;
  if (message.isAsking && announced.length > 0) announce();
  const abouts = Array.isArray(message.abouts) ? message.abouts.map(String) : [];
  if (abouts.join() === (writers.get(sender) ?? []).join()) return;
  writers.set(sender, abouts);
  redrawWindows();
}

/** Starts listening, and asks who is writing already. */
export function followWriters(): void {
  onChannel(hear);
  announce(true);
}
