import type { Episode, Page } from "../../rules/chronicle/episodes";
import { t } from "../../foundry/i18n";
import { LIMITS } from "../../rules/limits";
import type { CommandButton } from "../../ui/forms/command";
import type { Recap } from "../../campaign/records/recap";
import type { Length } from "../../rules/chronicle/lengths";
import { isIn, seasonsOf } from "../../rules/chronicle/seasons";
import type { Chronicle, Edition } from "./chronicle";
import { ownLines, type Correction, type CorrectionField } from "./correction";
import type { Article, Chapter, Cover, Front, Person } from "./pure/book";
import { pcsToPrint } from "./next-time";
import { seasonTitleOf } from "./pure/look-back";
import type { SeasonContext } from "./seasons";
import { articleOf, chapterOf, fullTitleOf } from "./pure/chapters";
import { readingOf, type Bookmark, type Reading } from "./reading";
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
  hasSeasons?: boolean;
  hasNextTime?: boolean;
  /** The choices for a book, while they are shown. */
  saving?: {
    hasPlots: boolean;
    isShort: boolean;
    seasons: { number: number; title: string; isChosen: boolean }[];
  };
  cover?: Cover;
  front?: Front;
  seasons?: SeasonContext[];
  people?: Person[];
  story?: Bookmark & {
    isShort: boolean;
    /** The episodes by season. With no seasons there is one group, which has no title. */
    contents: { title: string; episodes: ChapterLink[] }[];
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

function contentsOf({ table, episodes }: Chronicle): { title: string; episodes: ChapterLink[] }[] {
  return seasonsOf(table)
    .map((season) => ({
      title: table.seasons.length > 0 ? seasonTitleOf(t, season) : "",
      episodes: episodes.filter(({ number }) => isIn(season, number)).map(linkTo),
    }))
    .filter((group) => group.episodes.length > 0);
}

function shownPassage(
  chronicle: Chronicle,
  page: Page,
  length: Length,
  { corrections }: Editing,
): ShownPassage | undefined {
  const passage = articleOf(chronicle, page, corrections.has(page.uuid) ? "full" : length);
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

function shownChapter(
  chronicle: Chronicle,
  { episode, pages }: Reading["shown"][number],
  length: Length,
  editing: Editing,
): ShownChapter {
  const save = {
    command: { type: "title", episode: episode.number },
    label: t("Chronicle.SaveTitle"),
    look: "is-primary",
  };
  return {
    ...chapterOf(chronicle, episode, length, []),
    passages: pages.flatMap((page) => shownPassage(chronicle, page, length, editing) ?? []),
    titling: editing.titling === episode.number ? { save, limit: LIMITS.name } : undefined,
  };
}

export function storyContext(
  chronicle: Chronicle,
  bookmark: Bookmark,
  length: Length,
  editing: Editing,
): ChronicleContext {
  const { shown, previous, next, ...reading } = readingOf(chronicle, bookmark);
  const isSearch = reading.found !== undefined;
  // What a search finds may be in any part of a passage.
  const chapters = shown.map((each) =>
    isSearch
      ? shownChapter(chronicle, each, "full", editing)
      : { ...shownChapter(chronicle, each, length, editing), ...chronicle.seasonMarks(each.episode) },
  );
  return {
    ...(!isSearch && bookmark.episode === undefined && { cover: chronicle.cover, front: chronicle.front() }),
    story: {
      ...bookmark,
      ...reading,
      isShort: length === "short",
      contents: contentsOf(chronicle),
      subjects: subjectGroups(chronicle),
      chapters,
      previous: previous && linkTo(previous),
      next: next && linkTo(next),
    },
  };
}

/** With an `edition`, the choices for a book are shown. */
export function toolbarContext(chronicle: Chronicle, edition?: Edition): ChronicleContext {
  const { table, episodes } = chronicle;
  const { isGM } = game.user;
  const seasons = table.seasons.length > 0 ? seasonsOf(table) : [];
  return {
    isGM,
    hasSeasons: isGM || seasons.length > 0,
    hasNextTime: pcsToPrint(chronicle).length > 0,
    saving: edition && {
      hasPlots: edition.hasPlots,
      isShort: edition.length === "short",
      seasons: seasons
        .filter((season) => episodes.some(({ number }) => isIn(season, number)))
        .map((season) => ({
          number: season.number,
          title: seasonTitleOf(t, season),
          isChosen: season.number === edition.season,
        })),
    },
  };
}
