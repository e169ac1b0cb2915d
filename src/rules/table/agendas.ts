import { Refusal } from "../refusal";
import { command, type TableMove, type TableSituation } from "./move";
import { type AgendaLine, newAgendaLine, type TableTie } from "./state";
import { joins, type Pair } from "../tie";

/** Whether the open card is an earlier episode's, which Advancing has yet to settle. */
export function cardIsDue({ table }: TableSituation): boolean {
  return table.agenda.episode + table.renumbered < table.episode;
}

/** The open card's lines, with a blank one for each Faction that has come since it was written. */
export function agendaLines({ table, factions }: TableSituation): AgendaLine[] {
  const { lines } = table.agenda;
  const added = factions.filter((faction) => !lines.some((line) => line.faction === faction.id));
  return [...lines, ...added.map((faction) => newAgendaLine(faction.id, faction.name))];
}

export function requireFaction({ factions }: TableSituation, id: string): TableSituation["factions"][number] {
  const faction = factions.find((each) => each.id === id);
  if (!faction) throw new Refusal("Table.Refusal.NoSuchFaction");
  return faction;
}

/** A Faction's line on the open card, ready to be changed. */
export function lineOf(situation: TableSituation, faction: string): AgendaLine {
  situation.table.agenda.lines = agendaLines(situation);
  const line = situation.table.agenda.lines.find((each) => each.faction === faction);
  if (!line) throw new Refusal("Table.Refusal.NoSuchFaction");
  return line;
}

export function tieBetween({ table }: TableSituation, pair: Pair): TableTie | undefined {
  return table.ties.find((tie) => joins(tie, pair));
}

function warnOfTie(move: TableMove, key: string, tie: TableTie | undefined): void {
  if (tie) move.consequences.push({ key, data: { from: tie.fromName, to: tie.toName, text: tie.text } });
}

/** Makes a tie, or alters the one that the pair has (S5). */
export function putTie(
  move: TableMove,
  { from, to, text, mutual, why }: Omit<TableTie, "fromName" | "toName">,
): TableTie {
  if (from === to) throw new Refusal("Table.Refusal.SelfTie");
  const names = { fromName: requireFaction(move, from).name, toName: requireFaction(move, to).name };
  const old = tieBetween(move, { from, to });
  const isReworded = old?.text !== text;
  if (isReworded) warnOfTie(move, "Consequence.TieReplaced", old);
  const tie = { from, to, ...names, text, mutual, why: why || (isReworded ? "" : old.why) };
  move.table.ties = [...move.table.ties.filter((each) => !joins(each, tie)), tie];
  return tie;
}

export const AGENDAS = {
  untie: command({
    gmOnly: true,
    fields: (is) => ({ from: is.reference, to: is.reference }),
    play(move, pair) {
      warnOfTie(move, "Consequence.TieRemoved", tieBetween(move, pair));
      move.table.ties = move.table.ties.filter((tie) => !joins(tie, pair));
    },
  }),
};
