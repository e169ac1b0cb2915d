import type { Episode, Page } from "../../rules/chronicle/episodes";
import { t } from "../../foundry/i18n";
import { LIMITS } from "../../rules/limits";
import type { CommandButton } from "../../ui/forms/command";
import type { Recap } from "../../campaign/records/recap";
import type { Chronicle } from "./book";
import { ownLines, type Correction, type CorrectionField } from "./correction";
import type { Article, Chapter, Cover, Person } from "./pure/book";
import { articleOf, chapterOf, fullTitleOf } from "./pure/chapters";
import { readingOf, type Bookmark } from "./reading";
import { subjectGroups, type SubjectGroup } from "./subjects";

interface ShownPassage extends Article {
  mayCorrect: boolean;
  fields?: CorrectionField[];
}

interface ShownChapter extends Chapter<ShownPassage> {
  /** While the GM is giving it a title. */
  titling?: { save: CommandButton; limit: number };
}

interface ChapterLink {
  number: number;
  fullTitle: string;
}

/** What `chronicle/chronicle` draws. With no Setting there is only `empty`. */
export interface ChronicleContext {
  empty?: string;
  isFile?: false;
  isGM?: boolean;
  cover?: Cover;
  people?: Person[];
  story?: Bookmark & {
    contents: ChapterLink[];
    subjects: SubjectGroup[];
    chapters: ShownChapter[];
    recap?: Recap;
    found?: string;
    hasMore: boolean;
    previous?: ChapterLink;
    next?: ChapterLink;
  };
}

/** The forms that are open. */
export interface Editing {
  /** By the UUID of their page. */
  corrections: Map<string, Correction>;
  /** The number of the episode whose title is being written. */
  titling?: number;
}

const linkTo = (episode: Episode): ChapterLink => ({
  number: episode.number,
  fullTitle: fullTitleOf(t, episode),
});

function shownPassage(chronicle: Chronicle, page: Page, { corrections }: Editing): ShownPassage | undefined {
  const passage = articleOf(chronicle, page);
  const correction = corrections.get(page.uuid);
  if (correction) correction.page = page;
  return (
    passage && {
      ...passage,
      mayCorrect: ownLines(page).length > 0,
      fields: correction?.fields,
    }
  );
}

function shownChapter(chronicle: Chronicle, episode: Episode, pages: Page[], editing: Editing): ShownChapter {
  const save = {
    command: { type: "title", episode: episode.number },
    label: t("Chronicle.SaveTitle"),
    look: "is-primary",
  };
  return {
    ...chapterOf(chronicle, episode, []),
    passages: pages.flatMap((page) => shownPassage(chronicle, page, editing) ?? []),
    titling: editing.titling === episode.number ? { save, limit: LIMITS.name } : undefined,
  };
}

export function storyContext(chronicle: Chronicle, bookmark: Bookmark, editing: Editing): ChronicleContext {
  const { shown, previous, next, ...reading } = readingOf(chronicle, bookmark);
  const isFront = reading.found === undefined && bookmark.episode === undefined;
  return {
    isGM: game.user.isGM,
    cover: isFront ? chronicle.cover : undefined,
    story: {
      ...bookmark,
      ...reading,
      contents: chronicle.episodes.map(linkTo),
      subjects: subjectGroups(chronicle),
      chapters: shown.map(({ episode, pages }) => shownChapter(chronicle, episode, pages, editing)),
      previous: previous && linkTo(previous),
      next: next && linkTo(next),
    },
  };
}
