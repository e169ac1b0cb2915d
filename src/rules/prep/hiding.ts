/** Hiding and revealing. Each is safe to repeat, and revealing undoes all that hiding did. */
import { Refusal } from "../refusal";
import type { TableTie } from "../table/state";
import { joins, touches, type Pair } from "../tie";
import { announce, command, requireAnyFaction, type PrepFaction, type PrepMove, type PrepNpc } from "./move";
import { hideActor, returnWithFaction, revealActor } from "./ownership";
import type { HiddenTie } from "./state";

export function requireNpc({ allNpcs }: PrepMove, actor: string): PrepNpc {
  const npc = allNpcs.find((each) => each.actor === actor);
  if (!npc) throw new Refusal("Table.Refusal.NoSuchNpc");
  return npc;
}

export function revealNpc(move: PrepMove, npc: PrepNpc): void {
  revealActor(move, npc);
  announce(move, { kind: "npc", actor: npc.actor, name: npc.name });
}

/** The name of a hidden Faction at either end, if there is one. */
function hiddenEnd(move: PrepMove, tie: Pair): string | undefined {
  return move.allFactions.find(({ id, isHidden }) => isHidden && touches(tie, id))?.name;
}

function hideTies({ table, prep }: PrepMove, isWanted: (tie: Pair) => boolean, isSecret: boolean): void {
  prep.ties.push(...table.ties.map((tie, index) => ({ ...tie, isSecret, index })).filter(isWanted));
  table.ties = table.ties.filter((tie) => !isWanted(tie));
}

function putInPlay(move: PrepMove, hidden: HiddenTie): TableTie {
  const { isSecret, index, ...stored } = hidden;
  const [from, to] = [requireAnyFaction(move, stored.from), requireAnyFaction(move, stored.to)];
  const tie = { ...stored, fromName: from.name, toName: to.name };
  move.prep.ties = move.prep.ties.filter((each) => each !== hidden);
  move.table.ties = move.table.ties.filter((each) => !joins(each, tie)).toSpliced(index, 0, tie);
  return tie;
}

function hideAgenda({ table: { agenda }, prep }: PrepMove, faction: string): void {
  const index = agenda.lines.findIndex((line) => line.faction === faction);
  const line = agenda.lines[index];
  if (!line) return;
  const { claimer, blocker, ...words } = line;
  prep.lines = prep.lines.filter((each) => each.faction !== faction);
  prep.lines.push({ ...words, episode: agenda.episode, index });
  agenda.lines.splice(index, 1);
}

/** An Agenda whose card has been settled since has missed its turn, and becomes one of the Faction's samples. */
function returnAgenda({ table: { agenda }, prep, changes }: PrepMove, { id, agendas }: PrepFaction): void {
  const hidden = prep.lines.find(({ faction }) => faction === id);
  if (!hidden) return;
  const { episode, index, ...line } = hidden;
  prep.lines = prep.lines.filter((each) => each !== hidden);
  if (episode === agenda.episode && !agenda.lines.some(({ faction }) => faction === id))
    agenda.lines.splice(index, 0, { ...line, claimer: null, blocker: null });
  else if (line.text && !agendas.includes(line.text))
    changes.push({ type: "editFaction", id, system: { agendas: [...agendas, line.text] } });
}

/** Drops what the prep holds for Factions and actors that have been deleted. */
export function dropDeleted({ prep, allFactions, allNpcs }: PrepMove): void {
  const factions = new Set(allFactions.map(({ id }) => id));
  const actors = new Set(
    [...allNpcs, ...allFactions.flatMap((each) => each.actors)].map(({ actor }) => actor),
  );
  prep.ties = prep.ties.filter(({ from, to }) => factions.has(from) && factions.has(to));
  prep.lines = prep.lines.filter(({ faction }) => factions.has(faction));
  prep.agendas = prep.agendas.filter(({ faction }) => factions.has(faction));
  prep.actors = prep.actors.filter(({ actor }) => actors.has(actor));
}

export const HIDING = {
  hideNpc: command({
    fields: (is) => ({ actor: is.reference }),
    play: (move, { actor }) => hideActor(move, requireNpc(move, actor)),
  }),

  revealNpc: command({
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      const npc = requireNpc(move, actor);
      if (npc.isHidden) revealNpc(move, npc);
    },
  }),

  /** It leaves play with its Agenda, its ties and the actors that stand for it. */
  hideFaction: command({
    fields: (is) => ({ faction: is.reference }),
    play(move, given) {
      const { advancing, agenda } = move.table;
      const { id, name, actors, isHidden } = requireAnyFaction(move, given.faction);
      if (isHidden) return;
      const isPicked = advancing.picks.some((pick) => pick.faction === id || pick.otherName === name);
      const isClaimed = agenda.lines.some(({ faction, claimer }) => faction === id && claimer);
      if (isPicked || isClaimed) throw new Refusal("Prep.Refusal.Picked");
      hideAgenda(move, id);
      hideTies(move, (tie) => touches(tie, id), false);
      move.changes.push({ type: "editFaction", id, system: { hidden: true } });
      for (const actor of actors) hideActor(move, actor, id);
    },
  }),

  revealFaction: command({
    fields: (is) => ({ faction: is.reference }),
    play(move, given) {
      const faction = requireAnyFaction(move, given.faction);
      const { id, name, mandate, actors, isHidden } = faction;
      if (!isHidden) return;
      move.allFactions = move.allFactions.map((each) =>
        each.id === id ? { ...each, isHidden: false } : each,
      );
      returnAgenda(move, faction);
      for (const tie of move.prep.ties) if (!tie.isSecret && !hiddenEnd(move, tie)) putInPlay(move, tie);
      move.changes.push({ type: "editFaction", id, system: { hidden: false } });
      for (const actor of actors) returnWithFaction(move, actor, id);
      announce(move, { kind: "faction", id, name, mandate });
    },
  }),

  /** Makes a tie that only the GM knows of. The pair may have another that the players know. */
  secretTie: command({
    fields: (is) => ({
      from: is.reference,
      to: is.reference,
      text: is.filled(is.name),
      mutual: is.withDefault(is.flag, false),
    }),
    play(move, { from, to, text, mutual }) {
      const [fromName, toName] = [requireAnyFaction(move, from).name, requireAnyFaction(move, to).name];
      const tie = { from, fromName, to, toName, text, mutual, why: "" };
      if (from === to) throw new Refusal("Table.Refusal.SelfTie");
      if (move.prep.ties.some((each) => joins(each, tie))) throw new Refusal("Prep.Refusal.HasHiddenTie");
      move.prep.ties.push({ ...tie, isSecret: true, index: move.table.ties.length });
    },
  }),

  hideTie: command({
    fields: (is) => ({ from: is.reference, to: is.reference }),
    play(move, pair) {
      if (!move.table.ties.some((each) => joins(each, pair))) return;
      if (move.prep.ties.some((each) => joins(each, pair))) throw new Refusal("Prep.Refusal.HasHiddenTie");
      hideTies(move, (tie) => joins(tie, pair), true);
    },
  }),

  /** It takes the place of any tie that the pair has (S5). */
  revealTie: command({
    fields: (is) => ({ from: is.reference, to: is.reference }),
    play(move, pair) {
      const hidden = move.prep.ties.find((each) => joins(each, pair));
      if (!hidden) return;
      const name = hiddenEnd(move, hidden);
      if (name !== undefined) throw new Refusal("Prep.Refusal.StillHidden", { name });
      announce(move, { kind: "tie", tie: putInPlay(move, hidden) });
    },
  }),

  /** A pair may have two: a secret one, and one that the players knew before one of its Factions was hidden. */
  removeHiddenTie: command({
    fields: (is) => ({ from: is.reference, to: is.reference, isSecret: is.withDefault(is.flag, true) }),
    play({ prep }, { isSecret, ...pair }) {
      prep.ties = prep.ties.filter((each) => !joins(each, pair) || each.isSecret !== isSecret);
    },
  }),

  /** Does nothing itself. Like every command of the prep, it drops what belonged to the deleted. */
  tidy: command({ fields: () => ({}), play: () => undefined }),
};
