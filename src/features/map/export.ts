import { download } from "../../campaign/files/download";
import type { Position } from "../../rules/map/state";
import { EmbeddedPictures, embeddedTypeface } from "../../campaign/files/embed";
import { renderTemplate } from "../../ui/templates";
import { inSlices } from "../../util/slices";
import { drawingOf } from "./drawing";
import { measureFor } from "./measure";
import type { Graph, MapNode } from "./pure/graph";
import { pictureOf } from "./pure/picture";

/** Saves the map as an SVG file that stands alone, in the light theme. */
export async function exportMap(title: string, graph: Graph, places: Position[]): Promise<void> {
  const pictures = new EmbeddedPictures();
  const withPictures = async (node: MapNode): Promise<MapNode> => ({
    ...node,
    img: await pictures.of(node.name, node.img),
    faceImg: await pictures.of(node.detail, node.faceImg),
  });
  const nodes = await Promise.all(graph.nodes.map(withPictures));
  const picture = await inSlices(pictureOf({ ...graph, nodes }, places, await measureFor(graph)));
  const fontRules = await embeddedTypeface(JSON.stringify(graph));

  const holder = Object.assign(document.createElement("div"), { className: "theme-light", hidden: true });
  const theme = getComputedStyle(document.body.appendChild(holder));
  const drawing = drawingOf(graph, picture, { title, colour: (name) => theme.getPropertyValue(name) });
  holder.remove();

  holder.innerHTML = await renderTemplate("map/picture", { ...drawing, file: { fontRules } });
  const svg = new XMLSerializer().serializeToString(holder.children[0] ?? holder);
  // XML has no way to write most control characters.
  download(svg.replace(/[^\P{Cc}\n]|[\p{Cs}\ufffe\uffff]/gu, " "), title, "svg");
  pictures.reportLeftOut();
}
