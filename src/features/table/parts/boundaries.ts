/** The Soft or Hard game, the lines and veils, and the topics that all have opted into (E11). */
import { agreedTopics, topicLists, type TopicList } from "../../../campaign/boundaries/topics";
import { t } from "../../../foundry/i18n";
import { GAMES } from "../../../rules/table/state";
import { SMALL, type CommandButton } from "../../../ui/forms/command";
import type { TableViewer } from "../../../campaign/table/viewer";

export interface BoundariesContext {
  game: string;
  games: (CommandButton | false)[];
  lists: TopicList[];
}

export function boundariesDrawer(viewer: TableViewer): BoundariesContext {
  const chosen = viewer.table.boundaries.game;
  return {
    game: chosen,
    games: GAMES.map((game) =>
      viewer.forGM({ type: "setGame", game }, t(`Safety.Game.${game}`), {
        ...SMALL,
        pressed: game === chosen,
      }),
    ),
    lists: topicLists(viewer),
  };
}

/** One line for the Table's foot. */
export function boundariesLine({ table }: TableViewer): string {
  const lists = agreedTopics(table).map(({ title, topics }) =>
    t("Table.Limit.Listed", { kind: title, topics }),
  );
  return [t(`Safety.Game.${table.boundaries.game}`), ...lists].join(" · ");
}
