/** The Catalyst and the preludes are kept on the Setting and the PCs. The chronicle tells them in their places. */
import type { Episode, Page } from "../../../rules/chronicle/episodes";
import type { Named } from "../../../rules/person";
import type { Translate } from "../../../util/text";

export interface Prologue {
  catalyst: string;
  preludes: (Named & { text: string })[];
}

export const linesIn = (text: string): string[] => text.split(/\s*\n\s*/).filter(Boolean);

function noteOf(title: string, text: string, pc?: Named): Page {
  return {
    kind: "note",
    isPrologue: true,
    title,
    lines: linesIn(text),
    pc,
    uuid: "",
    time: 0,
    isHidden: false,
  };
}

const hasSceneWith = ({ pages }: Episode, pc: string): boolean =>
  pages.some((page) => page.kind === "scene" && page.influence.some(({ actor }) => actor === pc));

/** The Catalyst opens the story. A prelude comes before its PC's first scene, or else in the latest episode. */
export function withPrologue(t: Translate, episodes: Episode[], { catalyst, preludes }: Prologue): Episode[] {
  const all = episodes.length > 0 ? episodes : [{ number: 1, title: "", uuid: "", pages: [] }];
  const placed = preludes
    .filter(({ text }) => text.trim())
    .map(({ text, ...pc }) => ({
      episode: all.find((episode) => hasSceneWith(episode, pc.actor)) ?? all.at(-1),
      page: noteOf(t("Book.PreludeOf", { name: pc.name }), text, pc),
    }));
  if (catalyst.trim()) placed.unshift({ episode: all[0], page: noteOf(t("Table.Catalyst"), catalyst) });
  return all
    .map((episode) => {
      const first = placed.filter((each) => each.episode === episode).map(({ page }) => page);
      return first.length > 0 ? { ...episode, pages: [...first, ...episode.pages] } : episode;
    })
    .filter(({ pages }) => pages.length > 0);
}
