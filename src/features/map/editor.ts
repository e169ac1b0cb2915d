/** The form for a tie between Factions, which goes to the Table, or for a link, which goes to the map's desk. */
import { t } from "../../foundry/i18n";
import { send } from "../../foundry/sync/referee";
import { sendTable } from "../../campaign/table/commands";
import { world } from "../../foundry/world";
import { mapSituationOf } from "../../referee/map/desk";
import { nextToAdvance } from "../../rules/table/advancing";
import type { TableCommand } from "../../rules/table/play";
import { sentencesOf } from "./graph";
import type { Graph, MapEdge, MapNode } from "./pure/graph";
import { playMap, type MapCommand, type MapSituation } from "../../rules/map/play";
import type { TableViewer } from "../../campaign/table/viewer";
import { playsHere } from "../../campaign/people/people";
import { TYPED, type CommandButton } from "../../ui/forms/command";
import { Viewer } from "../../ui/viewer";
import { joins, type Pair, type Tie } from "../../rules/tie";

/** What the form holds. Its words and its direction are the user's, whichever ends they then choose. */
export interface TieForm extends Tie {
  /** The tie that the form was opened on. */
  began?: MapEdge;
  /** The ends that it was opened on. Unsent words belong to them. */
  opened: string;
}

interface EditorButtons {
  save: CommandButton;
  remove: CommandButton | false;
}

/** What `map/editor` draws. */
export interface Editor extends TieForm, EditorButtons {
  nodes: MapNode[];
  /** What saving does to the ties that are there already. */
  notes: string[];
}

export async function sendCommand(command: MapCommand | TableCommand): Promise<void> {
  if (command.type === "tie" || command.type === "untie") await sendTable(command);
  else await send("map", world.setting()?.uuid ?? "", command);
}

export function mapViewer({ setting, sender }: TableViewer): Viewer<MapSituation, MapCommand> {
  return new Viewer(mapSituationOf(world, setting), {
    play: (situation, _caller, command) => playMap(situation, sender, command),
  });
}

/** The PC whose pick in Advancing this player can spend on a tie. The GM's ties use up nobody's. */
export function pickOf({ situation }: TableViewer): string | undefined {
  const next = nextToAdvance(situation)?.actor;
  return next && playsHere(next) ? next : undefined;
}

const SAVE = { look: "is-primary", key: "save" };
const REMOVE = { look: "is-quiet", icon: "delete" };

function tieButtons(viewer: TableViewer, { from, to }: TieForm, exists: boolean): EditorButtons {
  const actor = pickOf(viewer);
  const label = t(actor ? "Map.SpendPick" : exists ? "Map.Alter" : "Tie.Save");
  const save = viewer.button({ type: "tie", actor, from, to, text: TYPED, mutual: false }, label, SAVE);
  return {
    save: actor || viewer.sender.isGM ? save : { ...save, reason: t("Map.Refusal.NotYourPick") },
    remove: exists && viewer.forGM({ type: "untie", from, to }, t("Common.Remove"), REMOVE),
  };
}

function linkButtons(viewer: TableViewer, { from, to }: TieForm, exists: boolean): EditorButtons {
  const label = t(exists ? "Map.Alter" : "Map.SaveLink");
  const map = mapViewer(viewer);
  return {
    save: map.button({ type: "link", from, to, text: TYPED, mutual: false }, label, SAVE),
    remove: exists && map.button({ type: "unlink", from, to }, t("Common.Remove"), REMOVE),
  };
}

function tieBetween({ edges }: Graph, ends: Pair): MapEdge | undefined {
  return edges.find((edge) => edge.kind !== "history" && joins(edge, ends));
}

/** The form as it opens. With no second end it offers one that is free, and a tied pair keeps its tie. */
export function formFor(graph: Graph, from: string, wanted?: string): TieForm {
  const others = graph.nodes.map(({ id }) => id).filter((id) => id !== from);
  const isFree = (to: string): boolean => !tieBetween(graph, { from, to });
  const to = others.find((id) => id === wanted) ?? others.find(isFree) ?? others[0] ?? "";
  const began = tieBetween(graph, { from, to });
  const opened = [from, to].sort().join();
  return began ? { ...began, began, opened } : { from, to, text: "", mutual: false, opened };
}

export function editorOf(viewer: TableViewer, graph: Graph, form: TieForm): Editor | undefined {
  const { nodes } = graph;
  const [from, to] = [form.from, form.to].map((end) => nodes.find(({ id }) => id === end));
  if (!from || !to) return undefined;
  const sentenceOf = sentencesOf(graph);
  const replaced = tieBetween(graph, form);
  const began = form.began && tieBetween(graph, form.began);
  const notes = [
    ...(replaced ? [t("Map.Replaces", { tie: sentenceOf(replaced) })] : []),
    ...(began && began !== replaced ? [t("Map.Stays", { tie: sentenceOf(began) })] : []),
  ];
  const isTie = from.kind === "faction" && to.kind === "faction";
  // A hidden tie is changed in the prep: saving it here would show it to everyone.
  if (isTie && (from.isHidden || to.isHidden || replaced?.isHidden)) {
    const save = { ...tieButtons(viewer, form, false).save, reason: t("Map.Refusal.Hidden") };
    return { ...form, nodes, notes: [], save, remove: false };
  }
  const buttons = isTie ? tieButtons : linkButtons;
  return { ...form, nodes, notes, ...buttons(viewer, form, replaced !== undefined) };
}
