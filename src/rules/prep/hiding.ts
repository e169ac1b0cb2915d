/** Hiding and revealing. Each is safe to repeat. */
import { Refusal } from "../refusal";
import type { TableTie } from "../table/state";
import { draftOf, putDraft } from "./drafts";
import { announce, command, requireAnyFaction, type PrepMove, type PrepNpc } from "./move";
import type { HiddenTie } from "./state";
import { joins } from "../tie";

const touches = (tie: TableTie, faction: string): boolean => tie.from === faction || tie.to === faction;

function requireNpc({ allNpcs }: PrepMove, actor: string): PrepNpc {
  const npc = allNpcs.find((each) => each.actor === actor);
  if (!npc) throw new Refusal("Table.Refusal.NoSuchNpc");
  return npc;
}

function setNpcHidden(move: PrepMove, actor: string, isHidden: boolean): void {
  if (move.allNpcs.some((npc) => npc.actor === actor))
    move.changes.push({ type: "setNpcHidden", actor, isHidden });
  if (!isHidden) return;
  const { scene } = move.table;
  scene.cast = scene.cast.filter(({ npc }) => npc !== actor);
  scene.stage = scene.stage.filter(({ npc }) => npc !== actor);
}

/** The name of a hidden Faction at either end, if there is one. */
function hiddenEnd(move: PrepMove, tie: TableTie): string | undefined {
  return move.allFactions.find(({ id, isHidden }) => isHidden && touches(tie, id))?.name;
}

function putInPlay(move: PrepMove, hidden: HiddenTie): TableTie {
  const { isSecret, ...stored } = hidden;
  const [from, to] = [requireAnyFaction(move, stored.from), requireAnyFaction(move, stored.to)];
  const tie = { ...stored, fromName: from.name, toName: to.name };
  move.prep.ties = move.prep.ties.filter((each) => each !== hidden);
  move.table.ties = [...move.table.ties.filter((each) => !joins(each, tie)), tie];
  return tie;
}

export const HIDING = {
  hideNpc: command({
    fields: (is) => ({ actor: is.reference }),
    play: (move, { actor }) => setNpcHidden(move, requireNpc(move, actor).actor, true),
  }),

  revealNpc: command({
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      const { name, isHidden } = requireNpc(move, actor);
      if (!isHidden) return;
      setNpcHidden(move, actor, false);
      announce(move, { kind: "npc", actor, name });
    },
  }),

  /** It leaves play with its Face and its ties, and its Agenda becomes a draft. */
  hideFaction: command({
    fields: (is) => ({ faction: is.reference }),
    play(move, given) {
      const { table, prep } = move;
      const { id, name, face } = requireAnyFaction(move, given.faction);
      const line = table.agenda.lines.find(({ faction }) => faction === id);
      const isPicked = table.advancing.picks.some((pick) => pick.faction === id || pick.otherName === name);
      if (isPicked || line?.claimer) throw new Refusal("Prep.Refusal.Picked");
      putDraft(move, id, [line?.text, draftOf(prep, id)].filter(Boolean).join("\n"));
      table.agenda.lines = table.agenda.lines.filter((each) => each !== line);
      prep.ties.push(
        ...table.ties.filter((tie) => touches(tie, id)).map((tie) => ({ ...tie, isSecret: false })),
      );
      table.ties = table.ties.filter((tie) => !touches(tie, id));
      move.changes.push({ type: "setFactionHidden", id, isHidden: true });
      setNpcHidden(move, face, true);
    },
  }),

  revealFaction: command({
    fields: (is) => ({ faction: is.reference }),
    play(move, given) {
      const { id, name, mandate, face, isHidden } = requireAnyFaction(move, given.faction);
      if (!isHidden) return;
      move.allFactions = move.allFactions.map((each) =>
        each.id === id ? { ...each, isHidden: false } : each,
      );
      for (const tie of move.prep.ties) if (!tie.isSecret && !hiddenEnd(move, tie)) putInPlay(move, tie);
      move.changes.push({ type: "setFactionHidden", id, isHidden: false });
      setNpcHidden(move, face, false);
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
      const names = {
        fromName: requireAnyFaction(move, from).name,
        toName: requireAnyFaction(move, to).name,
      };
      const tie = { from, to, ...names, text, mutual, why: "", isSecret: true };
      if (from === to) throw new Refusal("Table.Refusal.SelfTie");
      if (move.prep.ties.some((each) => joins(each, tie))) throw new Refusal("Prep.Refusal.HasHiddenTie");
      move.prep.ties.push(tie);
    },
  }),

  hideTie: command({
    fields: (is) => ({ from: is.reference, to: is.reference }),
    play({ table, prep }, pair) {
      const tie = table.ties.find((each) => joins(each, pair));
      if (!tie) return;
      if (prep.ties.some((each) => joins(each, pair))) throw new Refusal("Prep.Refusal.HasHiddenTie");
      table.ties = table.ties.filter((each) => each !== tie);
      prep.ties.push({ ...tie, isSecret: true });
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

  removeHiddenTie: command({
    fields: (is) => ({ from: is.reference, to: is.reference }),
    play({ prep }, pair) {
      prep.ties = prep.ties.filter((each) => !joins(each, pair));
    },
  }),
};
