/** What kind of game it is: its length, Soft or Hard, and what stays out. The Table keeps all of it. */
import { topicLists, type TopicList } from "../../../campaign/boundaries/topics";
import { t } from "../../../foundry/i18n";
import type { TableCommand } from "../../../rules/table/play";
import { GAMES } from "../../../rules/table/state";
import type { CommandButton } from "../../../ui/forms/command";
import type { TableViewer } from "../../../campaign/table/viewer";
import { choosing } from "./parts";

interface OptionContext {
  title: string;
  meaning: string;
  isChosen: boolean;
  choose: CommandButton | false;
}

/** For `setup/boundaries.hbs`. */
export interface BoundariesContext {
  choices: { title: string; options: OptionContext[] }[];
  lists: TopicList[];
}

function option(
  viewer: TableViewer,
  command: TableCommand,
  isChosen: boolean,
  title: string,
  meaning: string,
): OptionContext {
  return { title, meaning, isChosen, choose: viewer.forGM(command, ...choosing(title, isChosen)) };
}

export function lengths(viewer: TableViewer): BoundariesContext["choices"][number] {
  const options = (["campaign", "oneShot"] as const).map((length) => {
    const oneShot = length === "oneShot";
    const [title, meaning] = [t(`Opening.Length.${length}.Title`), t(`Opening.Length.${length}.Meaning`)];
    return option(viewer, { type: "setOneShot", oneShot }, viewer.table.oneShot === oneShot, title, meaning);
  });
  return { title: t("Opening.HowLong"), options };
}

export function boundaries(viewer: TableViewer): BoundariesContext {
  const games = GAMES.map((game) => {
    const isChosen = viewer.table.boundaries.game === game;
    return option(
      viewer,
      { type: "setGame", game },
      isChosen,
      t(`Safety.Game.${game}`),
      t(`Safety.GameHint.${game}`),
    );
  });
  return {
    choices: [{ title: t("Opening.HowFar"), options: games }],
    // Only the GM notes what all have opted into, so until she has, the others have nothing to see there.
    lists: topicLists(viewer).filter(({ add, topics }) => add !== false || topics.length > 0),
  };
}
