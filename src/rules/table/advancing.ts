import { Refusal } from "../refusal";
import { agendaLines, cardIsDue, lineOf, putTie, requireFaction, tieBetween } from "./agendas";
import { sceneIsOpen } from "./closing";
import { command, type TableMove, type Participant, type TableSituation } from "./move";
import { inOrder, physicalRolls, rollOrder } from "./order";
import { named } from "../person";
import { actingAs, presentPcs, requireAtTable, requireGM, requirePhase } from "./people";
import {
  type AdvancingPick,
  IN_PLAY,
  isScenePhase,
  newAgendaLine,
  type TableState,
  type TableTie,
} from "./state";

/** The players who are here, and haven't had their pick. */
function yetToPick(situation: TableSituation): Participant[] {
  const { picks } = situation.table.advancing;
  return presentPcs(situation).filter((pc) => !picks.some((pick) => pick.actor === pc.actor));
}

/** The player whose pick it is in Advancing, if anyone's. */
export function nextToAdvance(situation: TableSituation): Participant | undefined {
  if (situation.table.phase !== "advancing" || !cardIsDue(situation)) return undefined;
  return inOrder(situation.table.advancing.order, yetToPick(situation))[0];
}

/** The tie that a pick made, unless it has been altered since. */
export function tieOf(
  { ties }: TableState,
  { kind, faction, otherName, text }: Pick<AdvancingPick, "kind" | "faction" | "otherName" | "text">,
): TableTie | undefined {
  if (kind !== "tie") return undefined;
  return ties.find((tie) => tie.from === faction && tie.toName === otherName && tie.text === text);
}

function requireDueCard(move: TableMove): void {
  requirePhase(move, "advancing");
  if (!cardIsDue(move)) throw new Refusal("Table.Refusal.NothingToAdvance");
}

/** Uses up a player's pick, and returns it for the details to be filled in. */
function takeTurn(move: TableMove, actor: string, kind: AdvancingPick["kind"]): AdvancingPick {
  const person = actingAs(move, actor);
  requireDueCard(move);
  if (nextToAdvance(move) !== person) throw new Refusal("Table.Refusal.NotYourTurn", { name: person.name });
  const blanks = { faction: "", factionName: "", otherName: "", text: "", why: "" };
  const pick = { ...named(person), kind, ...blanks, mutual: false, replaced: null };
  move.table.advancing.picks.push(pick);
  return pick;
}

/** Who has claimed a Faction's next Agenda in this Advancing. */
export function claimerOf({ table }: TableSituation, faction: string): AdvancingPick | undefined {
  return table.advancing.picks.find((pick) => pick.kind === "claim" && pick.faction === faction);
}

/** Forgets the roll. Each player has one pick, so those that were made stand. */
export function restartAdvancing(move: TableMove): void {
  requireDueCard(move);
  move.table.advancing.order = [];
}

/** Every Agenda that was neither blocked nor foiled succeeds. The card goes to the journal, and this episode's is opened (E3). */
export function settleCard(move: TableMove): void {
  const { table } = move;
  const { picks } = table.advancing;
  for (const { name } of yetToPick(move))
    move.consequences.push({ key: "Consequence.PickSkipped", data: { name } });
  const card = { episode: table.agenda.episode, lines: agendaLines(move).filter((line) => line.text) };
  if (card.lines.length > 0 || picks.length > 0) {
    const id = move.newId();
    move.changes.push(
      { type: "record", id, record: { kind: "agenda", ...card, picks } },
      { type: "notice", id, notice: { kind: "advanced", card, picks } },
    );
  }
  const lines = move.factions.map(({ id, name }) => {
    const claimer = claimerOf(move, id);
    return { ...newAgendaLine(id, name), claimer: claimer ? named(claimer) : null };
  });
  table.settledAgenda = card;
  table.agenda = { episode: table.episode, lines };
  table.renumbered = 0;
  table.advancing = { order: [], picks: [] };
}

/**
 * Settles a card that the GM has walked away from, so that the new one can be written (E3). While picks
 * remain, she can still go back to them, until the table plays on. An Advancing that was forgotten
 * altogether waits until a scene has ended.
 */
export function settleIfLeft(move: TableMove): void {
  const { phase, scene, advancing, lastClosing } = move.table;
  if (phase === "advancing" || !cardIsDue(move)) return;
  const allPicked = yetToPick(move).length === 0;
  const playsOn = isScenePhase(phase) && (phase !== "framing" || scene.order.length > 0 || sceneIsOpen(move));
  if (advancing.picks.length > 0 ? allPicked || playsOn : lastClosing) settleCard(move);
}

/** Undoes what a pick did. A tie that has been altered since stays as it is. */
function takeBack(move: TableMove, pick: AdvancingPick): void {
  const { table } = move;
  table.advancing.picks = table.advancing.picks.filter((each) => each !== pick);
  for (const line of table.agenda.lines) if (line.blocker?.actor === pick.actor) line.blocker = null;
  const tie = tieOf(table, pick);
  if (tie) table.ties = table.ties.flatMap((each) => (each === tie ? (pick.replaced ?? []) : each));
}

function requirePick({ table }: TableSituation, actor: string): AdvancingPick {
  const pick = table.advancing.picks.find((each) => each.actor === actor);
  if (!pick) throw new Refusal("Table.Refusal.NoPick");
  return pick;
}

export const ADVANCING = {
  /** The GM writes the card, and a claimer their line, at any time before the next Advancing (E3). */
  writeAgenda: command({
    fields: (is) => ({ faction: is.reference, text: is.text }),
    play(move, { faction, text }) {
      if (move.table.phase !== "advancing" && cardIsDue(move)) settleCard(move);
      const line = lineOf(move, faction);
      const claimed = line.claimer !== null && move.plays(line.claimer.actor) && !cardIsDue(move);
      if (!move.isGM && !claimed) throw new Refusal("Table.Refusal.NotYourLine", { name: line.name });
      line.text = text;
      if (!text) line.inPlay = "";
    },
  }),

  /** The GM marks an Agenda of the open card as won or foiled in play. With no `inPlay`, she takes that back (E3). */
  markAgenda: command({
    gmOnly: true,
    fields: (is) => ({ faction: is.reference, inPlay: is.optional(is.oneOf(IN_PLAY)) }),
    play(move, { faction, inPlay }) {
      const line = lineOf(move, faction);
      if (inPlay && !line.text) throw new Refusal("Table.Refusal.NoAgenda", { name: line.name });
      if (inPlay && line.blocker) throw new Refusal("Table.Refusal.AlreadyBlocked", { name: line.name });
      line.inPlay = inPlay ?? "";
    },
  }),

  /** The players roll; the GM, who has no pick, doesn't (E2). */
  rollAdvancing: command({
    fields: (is) => ({ rolls: physicalRolls(is) }),
    play(move, { rolls }) {
      requireAtTable(move);
      requireDueCard(move);
      if (move.table.advancing.order.length > 0) throw new Refusal("Table.Refusal.AlreadyRolled");
      if (presentPcs(move).length === 0) throw new Refusal("Table.Refusal.NoPlayers");
      move.table.advancing.order = rollOrder(move, "advancing", presentPcs(move), rolls);
    },
  }),

  block: command({
    fields: (is) => ({ actor: is.reference, faction: is.reference, why: is.optional(is.text) }),
    play(move, { actor, faction, why = "" }) {
      const pick = takeTurn(move, actor, "block");
      const line = lineOf(move, faction);
      if (line.blocker) throw new Refusal("Table.Refusal.AlreadyBlocked", { name: line.name });
      if (line.inPlay) throw new Refusal("Table.Refusal.SettledInPlay", { name: line.name });
      line.blocker = named(pick);
      Object.assign(pick, { faction, factionName: line.name, why });
    },
  }),

  claimAgenda: command({
    fields: (is) => ({ actor: is.reference, faction: is.reference }),
    play(move, { actor, faction }) {
      const pick = takeTurn(move, actor, "claim");
      const { name } = requireFaction(move, faction);
      if (claimerOf(move, faction)) throw new Refusal("Table.Refusal.AlreadyClaimed", { name });
      Object.assign(pick, { faction, factionName: name });
    },
  }),

  /** With an `actor`, the tie is that player's pick. Without one it is the GM's, at any time. */
  tie: command({
    fields: (is) => ({
      actor: is.optional(is.reference),
      from: is.reference,
      to: is.reference,
      text: is.filled(is.name),
      mutual: is.withDefault(is.flag, false),
      why: is.optional(is.text),
    }),
    play(move, given) {
      if (given.actor === undefined) requireGM(move);
      const pick = given.actor === undefined ? undefined : takeTurn(move, given.actor, "tie");
      const replaced = tieBetween(move, given) ?? null;
      const { from, fromName, toName, text, mutual, why } = putTie(move, { why: "", ...given });
      if (pick)
        Object.assign(pick, {
          faction: from,
          factionName: fromName,
          otherName: toName,
          text,
          mutual,
          why,
          replaced,
        });
    },
  }),

  /** Says how and why after the pick, so that the next player needn't wait for the words (E12). */
  explain: command({
    fields: (is) => ({ actor: is.reference, why: is.text }),
    play(move, { actor, why }) {
      actingAs(move, actor);
      const pick = requirePick(move, actor);
      pick.why = why;
      const tie = tieOf(move.table, pick);
      if (tie) tie.why = why;
    },
  }),

  /** The GM gives a player their pick back. */
  unpick: command({
    gmOnly: true,
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      const pick = requirePick(move, actor);
      const text = [pick.text, pick.why].filter(Boolean).join(" / ");
      if (text) move.consequences.push({ key: "Consequence.PickWords", data: { name: pick.name, text } });
      takeBack(move, pick);
    },
  }),

  passAdvancing: command({
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      takeTurn(move, actor, "pass");
    },
  }),

  /** The GM may settle the card before everyone has picked. */
  settleAgendas: command({
    gmOnly: true,
    fields: () => ({}),
    play(move) {
      if (!cardIsDue(move)) throw new Refusal("Table.Refusal.NothingToAdvance");
      settleCard(move);
    },
  }),
};
