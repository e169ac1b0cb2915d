import { t } from "../../foundry/i18n";
import { touches } from "../../rules/tie";
import { isolated } from "../../util/direction";
import { sentencesOf } from "./graph";
import { FONT_FAMILY } from "./measure";
import type { Graph } from "./pure/graph";
import type { Card, Picture, Stroke } from "./pure/picture";

export interface Look {
  title: string;
  /** Gives a colour of the theme, by its CSS variable. */
  colour: (variable: string) => string;
  /** A node whose own lines and neighbours stand out. */
  chosen?: string;
}

interface DrawnCard extends Card {
  isFaction: boolean;
  isChosen: boolean;
  isDim: boolean;
  border: string;
  weight: number;
  spoken: string;
}

interface DrawnStroke extends Stroke {
  isDim: boolean;
  colour: string;
  dashes: string;
  sentence: string;
}

/** What `map/picture` draws, on screen and in a file. */
export interface Drawing {
  title: string;
  fontFamily: string;
  paint: Record<"paper" | "card" | "ink" | "muted" | "edge" | "ember" | "people", string>;
  left: number;
  top: number;
  width: number;
  height: number;
  cards: DrawnCard[];
  strokes: DrawnStroke[];
  /** Only in a saved file. */
  file?: { fontRules: string };
}

const DASHES = { tie: "none", link: "8 5", history: "1 6" };

function spokenOf({ name, detail, agenda, isFocus, isHidden }: Card): string {
  const parts = [name, isHidden ? t("Map.Hidden") : "", detail, agenda, isFocus ? t("Table.Focus") : ""];
  return parts.filter(Boolean).map(isolated).join(". ");
}

export function drawingOf(graph: Graph, { frame, cards, strokes }: Picture, look: Look): Drawing {
  const { title, colour, chosen } = look;
  const paint = {
    paper: colour("--sp-paper"),
    card: colour("--sp-card"),
    ink: colour("--sp-ink"),
    muted: colour("--sp-muted"),
    edge: colour("--sp-edge"),
    ember: colour("--sp-ember"),
    people: colour("--sp-side-2"),
  };
  const isNear = (stroke: Stroke): boolean => !chosen || touches(stroke, chosen);
  const neighbours = new Set(strokes.filter(isNear).flatMap(({ from, to }) => [from, to]));
  const sentenceOf = sentencesOf(graph);
  return {
    title,
    fontFamily: FONT_FAMILY,
    paint,
    left: Math.round(frame.x - frame.width / 2),
    top: Math.round(frame.y - frame.height / 2),
    width: Math.round(frame.width),
    height: Math.round(frame.height),
    cards: cards.map((card) => ({
      ...card,
      isFaction: card.kind === "faction",
      isChosen: card.id === chosen,
      isDim: chosen !== undefined && card.id !== chosen && !neighbours.has(card.id),
      border: card.isFocus ? paint.ember : card.kind === "pc" ? paint.people : paint.edge,
      weight: card.isFocus || card.kind === "pc" ? 2.5 : 1,
      spoken: spokenOf(card),
    })),
    strokes: strokes.map((stroke) => ({
      ...stroke,
      isDim: !isNear(stroke),
      colour: stroke.kind === "tie" ? paint.muted : paint.people,
      dashes: DASHES[stroke.kind],
      sentence: stroke.kind === "history" ? stroke.text : sentenceOf(stroke),
    })),
  };
}
