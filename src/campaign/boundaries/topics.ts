/** The lines, the veils and the topics that all have opted into (E11), as the opening and the Table both show them. */
import { t } from "../../foundry/i18n";
import type { TableCommand } from "../../rules/table/play";
import type { TableState } from "../../rules/table/state";
import { TYPED, SMALL, ICON, type CommandButton } from "../../ui/forms/command";
import type { TableViewer } from "../table/viewer";

const LISTS = ["lines", "veils", "topics"] as const;
type List = (typeof LISTS)[number];

/** For the partial `ui/topics.hbs`. */
export interface TopicList {
  list: List;
  title: string;
  hint: string;
  prompt: string;
  topics: { topic: string; drop: CommandButton }[];
  add: CommandButton | false;
}

function commandFor(list: List, topic: string, on: boolean): TableCommand {
  if (list === "topics") return { type: "setTopic", topic, welcome: on };
  return { type: "setLimit", kind: list === "lines" ? "line" : "veil", topic, on };
}

function topicList(viewer: TableViewer, list: List): TopicList {
  const title = t(`Safety.List.${list}.Title`);
  const drop = (topic: string): CommandButton =>
    viewer.button(commandFor(list, topic, false), t("Safety.Drop", { topic }), {
      ...ICON,
      icon: "close",
      // Someone else may be relying on a line or a veil. Dropping a topic only makes the game safer, so that needs
      // no confirmation.
      confirm: list === "topics" ? undefined : t("Safety.LiftQuestion", { topic }),
    });
  const label = t("Safety.Add");
  const mayAdd = list !== "topics" || viewer.sender.isGM;
  return {
    list,
    title,
    hint: t(`Safety.List.${list}.Hint`),
    prompt: t(`Safety.List.${list}.Prompt`),
    topics: viewer.table.boundaries[list].map((topic) => ({ topic, drop: drop(topic) })),
    add:
      mayAdd &&
      viewer.button(commandFor(list, TYPED, true), label, { ...SMALL, spoken: `${label}: ${title}` }),
  };
}

export function topicLists(viewer: TableViewer): TopicList[] {
  return LISTS.map((list) => topicList(viewer, list));
}

/** The lists that hold anything, to be read only. */
export function agreedTopics({ boundaries }: TableState): { title: string; topics: string }[] {
  return LISTS.filter((list) => boundaries[list].length > 0).map((list) => ({
    title: t(`Safety.List.${list}.Title`),
    topics: boundaries[list].join(", "),
  }));
}
