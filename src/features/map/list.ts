import { t } from "../../foundry/i18n";
import { touches } from "../../rules/tie";
import { sentencesOf } from "./graph";
import type { Graph, MapEdge, MapNode } from "./pure/graph";

/** A node with its ties in words. */
export interface MapEntry extends MapNode {
  /** Its Face, or what kind of person it is. */
  caption: string;
  agendaLine: string;
  count: number;
  /** Empty while the entry is folded. */
  edges: (MapEdge & { sentence: string })[];
  isOpen: boolean;
}

function captionOf({ kind, detail }: MapNode): string {
  if (kind === "faction") return detail && t("Map.Face", { name: detail });
  return [t(`TYPES.Actor.${kind}`), detail].filter(Boolean).join(" · ");
}

export function entriesOf(graph: Graph, isOpen: (id: string) => boolean): MapEntry[] {
  const sentenceOf = sentencesOf(graph);
  return graph.nodes.map((node) => {
    const own = graph.edges.filter((edge) => touches(edge, node.id));
    const edges = isOpen(node.id) ? own.map((edge) => ({ ...edge, sentence: sentenceOf(edge) })) : [];
    const agendaLine = t("Map.Agenda", { text: node.agenda });
    return {
      ...node,
      caption: captionOf(node),
      agendaLine,
      count: own.length,
      edges,
      isOpen: isOpen(node.id),
    };
  });
}
