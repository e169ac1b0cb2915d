/** The picture of the place, and the headline over it. */
import { t } from "../../../foundry/i18n";
import { actorAt } from "../../../foundry/lookup";
import { rowsOf, sentenceOf } from "../../../rules/chronicle/blocks";
import { conflictBlocks } from "../../../rules/chronicle/passages";
import { cardIsDue } from "../../../rules/table/agendas";
import type { Part } from "../../../rules/table/state";
import type { Word } from "../../../ui/glossary";
import { settingLook } from "../../../campaign/packs/setting-look";
import type { TableViewer } from "../../../campaign/table/viewer";
import { partsOf, type PartContext } from "./framing";
import { pictureOf, placeOf } from "../../../rules/table/stage";
import { placeTool } from "../../places";

export interface SceneContext {
  picture: string;
  accent: string;
  /** The name of the place, or blank. */
  place: string;
  hasPlaceTool: boolean;
  headline: string;
  /** Whether the headline is the scene's Question. */
  isQuestion: boolean;
  /** What leads up to the headline. */
  lines: { word: Word; label: string; text: string; isWaiting: boolean }[];
  /** Whether the Question waits for a GM. */
  isWaiting: boolean;
}

export interface WordsDrawerContext {
  catalyst: string;
  parts: PartContext[];
  conflicts: string[][];
}

export const isBeingPlayed = ({ table }: TableViewer): boolean =>
  ["collaborating", "closing"].includes(table.phase);

function lookOf({ setting }: TableViewer): Pick<SceneContext, "picture" | "accent"> {
  const actor = actorAt(setting.uuid);
  return actor ? settingLook(actor) : { picture: "", accent: "" };
}

function titleOf({ table, setting, situation }: TableViewer): string {
  switch (table.phase) {
    case "setup":
      return setting.name;
    case "advancing":
      return t(cardIsDue(situation) ? "Table.Headline.Advancing" : "Table.Narrate");
    case "framing":
      return t("Table.Headline.Framing", { number: table.scene.number });
    case "reflecting":
      return t("Table.Headline.Reflecting", { number: table.episode });
    default:
      return t("Summary.Scene", { number: table.scene.number });
  }
}

const catalystOf = ({ table, setting }: TableViewer): string =>
  table.closings === 0 ? setting.system.setup.catalyst : "";

function linesOf(viewer: TableViewer): SceneContext["lines"] {
  const { table } = viewer;
  const part = (word: Part): SceneContext["lines"][number] => {
    const isWaiting = viewer.isWaiting(({ scene }) => scene[word]);
    return { word, label: t(`Table.Part.${word}`), text: table.scene[word].text, isWaiting };
  };
  if (isBeingPlayed(viewer)) return [part("platform"), part("tilt")];
  // The first scene is framed around the Catalyst, so it stays in view while the framers write.
  return [{ word: "catalyst", label: t("Table.Catalyst"), text: catalystOf(viewer), isWaiting: false }];
}

export function sceneOf(viewer: TableViewer): SceneContext {
  const { question } = viewer.table.scene;
  const look = lookOf(viewer);
  const isQuestion = isBeingPlayed(viewer) && question.text !== "";
  return {
    picture: pictureOf(viewer.table) || look.picture,
    place: placeOf(viewer.table)?.name ?? "",
    hasPlaceTool: placeTool(viewer),
    accent: look.accent,
    headline: isQuestion ? question.text : titleOf(viewer),
    isQuestion,
    isWaiting: viewer.isWaiting(({ scene }) => scene.question),
    lines: linesOf(viewer).filter(({ text }) => text),
  };
}

export function wordsDrawer(viewer: TableViewer): WordsDrawerContext {
  const conflicts = viewer.situation.conflicts.map((conflict) =>
    rowsOf(conflictBlocks(t, conflict)).map(sentenceOf),
  );
  return { catalyst: catalystOf(viewer), parts: partsOf(viewer), conflicts };
}
