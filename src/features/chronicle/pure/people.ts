import type { Translate } from "../../../util/text";
import type { Person, Reader } from "./book";
import type { Life, Wording } from "./lives";
import { plotter } from "./plot";

function remarkOn(t: Translate, { change, challenges }: Wording): string {
  const cause =
    change &&
    t(change.inspirer ? "Chronicle.Inspired" : "Chronicle.Evolved", {
      episode: change.episode,
      name: change.inspirer ?? "",
    });
  return [cause, challenges && t("Chronicle.Challenges", { count: challenges })].filter(Boolean).join(" · ");
}

function influenceOf(t: Translate, { readings, influence }: Life): string {
  const ends = new Map(readings.map((reading) => [reading.episode, reading.influence]));
  const figures = [...ends].map(([episode, count]) => t("Chronicle.Reading", { episode, count })).join(", ");
  return [
    figures && t("Chronicle.Readings", { figures }),
    influence !== null && t("Chronicle.Now", { count: influence }),
  ]
    .filter(Boolean)
    .join(" ");
}

export function peopleOf({ t, portrait }: Reader, lives: Life[]): Person[] {
  const plotOf = plotter(lives);
  return lives.map((life) => ({
    name: life.name,
    img: portrait(life.actor),
    beliefs: life.beliefs.map((wordings) =>
      wordings.map((each) => ({ text: each.text, remark: remarkOn(t, each) })),
    ),
    influence: influenceOf(t, life),
    plot: plotOf(life),
  }));
}

export function withoutInfluence({ name, img, beliefs }: Person): Person {
  return { name, img, beliefs, influence: "" };
}
