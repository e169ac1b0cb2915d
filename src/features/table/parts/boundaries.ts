/** The Soft or Hard game, the lines and veils, and the topics that all have opted into (E11). */
import { t } from "../../../foundry/i18n";
import type { TableCommand } from "../../../rules/table/play";
import { GAMES } from "../../../rules/table/state";
import { TYPED, type CommandButton } from "../../../ui/forms/command";
import type { TableViewer } from "../../../campaign/table/viewer";
import { ICON, SMALL } from "../looks";

type Kind = "line" | "veil" | "welcome";

interface ListContext {
  kind: Kind;
  title: string;
  hint: string;
  prompt: string;
  topics: { topic: string; drop: CommandButton }[];
  add: CommandButton | false;
}

export interface BoundariesContext {
  game: string;
  games: (CommandButton | false)[];
  lists: ListContext[];
}

function commandFor(kind: Kind, topic: string, on: boolean): TableCommand {
  return kind === "welcome"
    ? { type: "setTopic", topic, welcome: on }
    : { type: "setLimit", kind, topic, on };
}

function listOf(viewer: TableViewer, kind: Kind, topics: string[]): ListContext {
  const title = t(`Table.Limit.${kind}.Title`);
  const add = { ...SMALL, spoken: `${t("Safety.Add")}: ${title}` };
  const drop = (topic: string): CommandButton => {
    // Someone else may be relying on a line or a veil. Narrowing the game needs no second thought.
    const confirm = kind === "welcome" ? undefined : t("Table.Limit.LiftQuestion", { topic });
    const options = { ...ICON, icon: "close", confirm };
    return viewer.button(commandFor(kind, topic, false), t("Safety.Drop", { topic }), options);
  };
  const mayAdd = kind !== "welcome" || viewer.sender.isGM;
  return {
    kind,
    title,
    hint: kind === "welcome" ? t("Safety.Topics") : t(`Table.Limit.${kind}.Hint`),
    prompt: kind === "welcome" ? t("Safety.Topic") : t(`Table.Limit.${kind}.Prompt`),
    topics: topics.map((topic) => ({ topic, drop: drop(topic) })),
    add: mayAdd && viewer.button(commandFor(kind, TYPED, true), t("Safety.Add"), add),
  };
}

export function boundariesDrawer(viewer: TableViewer): BoundariesContext {
  const { game: chosen, lines, veils, topics } = viewer.table.boundaries;
  return {
    game: chosen,
    games: GAMES.map((game) =>
      viewer.forGM({ type: "setGame", game }, t(`Safety.Game.${game}`), {
        ...SMALL,
        pressed: game === chosen,
      }),
    ),
    lists: [listOf(viewer, "line", lines), listOf(viewer, "veil", veils), listOf(viewer, "welcome", topics)],
  };
}

/** One line for the Table's foot. */
export function boundariesLine({ table }: TableViewer): string {
  const { game, lines, veils, topics } = table.boundaries;
  const told = (kind: Kind, list: string[]): string[] =>
    list.length > 0
      ? [t("Table.Limit.Listed", { kind: t(`Table.Limit.${kind}.Title`), topics: list.join(", ") })]
      : [];
  return [
    t(`Safety.Game.${game}`),
    ...told("line", lines),
    ...told("veil", veils),
    ...told("welcome", topics),
  ].join(" · ");
}
