import { TYPEFACE } from "../../campaign/files/embed";
import { memoize } from "../../util/memoize";
import type { Graph } from "./pure/graph";
import type { Measure } from "./pure/lettering";

export const FONT_FAMILY = `'${TYPEFACE}', Alegreya, 'Times New Roman', Times, serif`;

/** Measures with the browser, once it has the fonts that this graph's words need. */
export async function measureFor(graph: Graph): Promise<Measure> {
  const letters = [...new Set(JSON.stringify(graph))].join("");
  // A font that fails to load is measured, and drawn, in its stand-in.
  await Promise.allSettled(
    ["400", "700", "italic"].map((face) => document.fonts.load(`${face} 16px "${TYPEFACE}"`, letters)),
  );
  const inFont = memoize((font) => {
    const context = document.createElement("canvas").getContext("2d");
    if (!context) throw new Error("This browser can't measure text.");
    context.font = font;
    // As in the picture, whose text keeps its proportions at any zoom.
    context.textRendering = "geometricPrecision";
    return memoize((text) => context.measureText(text).width);
  });
  return ({ style, weight, size }) => inFont(`${style} ${weight} ${size}px ${FONT_FAMILY}`);
}
