/** What the GM writes ahead: her notes, and the next Agendas. */
import { Refusal } from "../refusal";
import { agendaLines, cardIsDue, lineOf } from "../table/agendas";
import type { TableSituation } from "../table/move";
import { isScenePhase } from "../table/state";
import { command, requireAnyFaction } from "./move";
import type { Prep } from "./state";

type Drafting = TableSituation & { prep: Prep };

/** How many dismissed facts are remembered. Older ones are about scenes that the page no longer shows. */
const MOST_DISMISSED = 500;

export function draftOf({ agendas }: Prep, faction: string): string {
  return agendas.find((draft) => draft.faction === faction)?.text ?? "";
}

/** A blank text removes the draft. */
export function putDraft({ prep }: Drafting, faction: string, text: string): void {
  prep.agendas = prep.agendas.filter((draft) => draft.faction !== faction);
  if (text) prep.agendas.push({ faction, text });
}

/** The Factions that have a draft, and a line on the open card that is blank and the GM's to write. */
export function waitingDrafts(situation: Drafting): string[] {
  const lines = cardIsDue(situation) ? [] : agendaLines(situation);
  return lines
    .filter(({ faction, text, claimer }) => !text && !claimer && draftOf(situation.prep, faction))
    .map(({ faction }) => faction);
}

/** Puts a draft on the open card. The words that it replaces become the draft. */
function putOnCard(move: Drafting, faction: string): void {
  const [own, text] = [lineOf(move, faction), draftOf(move.prep, faction)];
  putDraft(move, faction, own.text);
  own.text = text;
  if (move.prep.focus !== faction) return;
  for (const line of move.table.agenda.lines) line.focus = line.faction === faction;
  move.prep.focus = "";
}

export function fillBlankAgendas(move: Drafting): void {
  for (const faction of waitingDrafts(move)) putOnCard(move, faction);
}

/** Whether a move goes on from a new Agenda card to the episode's scenes. */
export function beginsPlay(before: TableSituation, after: TableSituation): boolean {
  const wasAhead = before.table.phase === "advancing" || cardIsDue(before);
  return wasAhead && isScenePhase(after.table.phase) && !cardIsDue(after);
}

export const DRAFTS = {
  writeNotes: command({
    fields: (is) => ({ text: is.notes }),
    play({ prep }, { text }) {
      prep.notes = text;
    },
  }),

  draftAgenda: command({
    fields: (is) => ({ faction: is.reference, text: is.text }),
    play: (move, { faction, text }) => putDraft(move, requireAnyFaction(move, faction).id, text),
  }),

  /** A second press undoes it. */
  useAgenda: command({
    fields: (is) => ({ faction: is.reference }),
    play(move, { faction }) {
      const { name, isHidden } = requireAnyFaction(move, faction);
      const line = agendaLines(move).find((each) => each.faction === faction);
      if (!draftOf(move.prep, faction)) throw new Refusal("Prep.Refusal.NoDraft");
      if (isHidden) throw new Refusal("Prep.Refusal.StillHidden", { name });
      if (cardIsDue(move)) throw new Refusal("Prep.Refusal.CardIsDue");
      if (line?.claimer) throw new Refusal("Prep.Refusal.Claimed", { name: line.claimer.name });
      putOnCard(move, faction);
    },
  }),

  /** Fills every blank line that has a draft. */
  useAgendas: command({
    fields: () => ({}),
    play(move) {
      if (cardIsDue(move)) throw new Refusal("Prep.Refusal.CardIsDue");
      fillBlankAgendas(move);
    },
  }),

  /** Takes a fact off the page, such as a Mystery that has been answered. */
  dismissFact: command({
    fields: (is) => ({ fact: is.reference }),
    play({ prep }, { fact }) {
      prep.dismissed = [...new Set([...prep.dismissed, fact])].slice(-MOST_DISMISSED);
    },
  }),

  restoreFacts: command({
    fields: () => ({}),
    play({ prep }) {
      prep.dismissed = [];
    },
  }),
};
