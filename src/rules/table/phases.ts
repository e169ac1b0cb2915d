import { named } from "../person";
import { Refusal } from "../refusal";
import { restartAdvancing, settleCard } from "./advancing";
import { cardIsDue } from "./agendas";
import { restartFraming } from "./framing";
import { endScene, holdsAnything, sceneIsOpen } from "./closing";
import { recordInterlude } from "./conflicts";
import { command, type TableMove } from "./move";
import { findPerson, requireAtTable, requireNoConflict, requirePhase, seatedPcs, ownPerson } from "./people";
import { evolutionIsDue, offerStands, raisable } from "./reflecting";
import { newScene, PHASES, type Claim, type Owed } from "./state";

/** A choice lapses when its person is deleted, or has nothing left to choose from. */
function canBeMade(move: TableMove, { actor, kind }: Owed): boolean {
  const person = findPerson(move, actor);
  return person !== undefined && (kind !== "level" || raisable(person).length > 0);
}

function warnOfWhatIsLeft(move: TableMove): void {
  const { table, consequences } = move;
  if (sceneIsOpen(move))
    consequences.push({ key: "Consequence.SceneEnds", data: { number: table.scene.number } });
  if (evolutionIsDue(move)) consequences.push({ key: "Consequence.EvolutionSkipped" });
  for (const { claimer, text, name } of cardIsDue(move) ? [] : table.agenda.lines) {
    if (claimer && !text)
      consequences.push({ key: "Consequence.Unwritten", data: { name: claimer.name, faction: name } });
  }
}

/** Option O3. A token that this very move has taken is refilled too. */
function refillTokens(move: TableMove, claims: Claim[]): void {
  for (const { actor, beliefs } of [move.setting, ...seatedPcs(move)]) {
    for (const { id, token } of beliefs) {
      if (!token || claims.some((claim) => claim.actor === actor && claim.belief === id))
        move.changes.push({ type: "token", actor, belief: id, token: true });
    }
  }
}

/** Starts the next episode, on its Advancing. Offers and choices that are still open keep waiting. */
function nextEpisode(move: TableMove): void {
  requirePhase(move, "reflecting");
  requireNoConflict(move);
  const { table } = move;
  const { claims, number } = table.scene;
  // One move can't close two scenes, since the second Closing depends on what the first one pays.
  if (table.reopened && holdsAnything(table.reopened.next))
    throw new Refusal("Table.Refusal.TwoScenes", { number });
  warnOfWhatIsLeft(move);
  // Skipping the Closing must not cost anyone their words, their claims or their healing.
  if (sceneIsOpen(move)) endScene(move);
  else recordInterlude(move);
  // If this episode's Advancing was skipped, the old Agenda card is settled now.
  if (cardIsDue(move)) settleCard(move);
  table.episode += 1;
  table.phase = "advancing";
  table.scene = newScene(1, table.scene.serial + 1);
  // An offer that has words stays until someone calls it off, even if it can't be taken up.
  table.offers = table.offers.filter((offer) => !offer.accepted && (offer.story || offerStands(move, offer)));
  table.declined = [];
  table.owed = table.owed.filter((owed) => canBeMade(move, owed));
  table.lastClosing = null;
  if (move.options.refillEachEpisode) refillTokens(move, claims);
}

export const FLOW = {
  /** The GM may go to any phase, and nothing is lost on the way. After Reflecting, Advancing is the next episode's. */
  goTo: command({
    gmOnly: true,
    fields: (is) => ({ phase: is.oneOf(PHASES) }),
    play(move, { phase }) {
      if (move.isUnbuilt && phase !== "setup") throw new Refusal("Table.Refusal.Unbuilt");
      if (phase === "advancing" && move.table.phase === "reflecting") nextEpisode(move);
      else move.table.phase = phase;
    },
  }),

  /** "And we move on": anyone may say that the Question is answered (E6). */
  moveOn: command({
    sceneBound: true,
    fields: () => ({}),
    play(move) {
      requireAtTable(move);
      requirePhase(move, "collaborating", "closing");
      requireNoConflict(move);
      move.table.phase = "closing";
    },
  }),

  /** Anyone writes down the Question's answer, or changes it (E12). An answer brings the Closing (E6). */
  answer: command({
    sceneBound: true,
    fields: (is) => ({ text: is.text }),
    play(move, { text }) {
      requireAtTable(move);
      requirePhase(move, "collaborating", "closing");
      move.table.scene.answer = { ...named(ownPerson(move)), text };
      if (text && !move.conflictOpen) move.table.phase = "closing";
    },
  }),

  nextEpisode: command({
    gmOnly: true,
    fields: () => ({}),
    play: nextEpisode,
  }),

  /** The GM throws away the roll of Advancing or Framing, and nothing that anyone wrote. */
  restart: command({
    gmOnly: true,
    fields: () => ({}),
    play(move) {
      if (move.table.phase === "advancing") restartAdvancing(move);
      else restartFraming(move);
    },
  }),
};
