/** Chooses the few pages that the window shows, so that drawing it costs the same in a campaign of any length. */
import type { Episode, Page } from "../../rules/chronicle/episodes";
import { t } from "../../foundry/i18n";
import { episodesOf } from "../../campaign/records/journal";
import { recapOf, type Recap } from "../../campaign/records/recap";
import type { Chronicle } from "./chronicle";
import { search } from "./pure/search";
import { subjectAt } from "./subjects";
import { searchWords } from "../../util/text";

/** What the reader has asked for. With none of it, the latest episodes. */
export interface Bookmark {
  query: string;
  /** The UUID of a character, an NPC, a Faction or a Belief, or blank. */
  about: string;
  episode?: number;
  /** How many times they have asked for more. */
  more: number;
}

export interface Reading {
  shown: { episode: Episode; pages: Page[] }[];
  recap?: Recap;
  /** How many passages a search found, in words. */
  found?: string;
  hasMore: boolean;
  previous?: Episode;
  next?: Episode;
}

const AT_A_TIME = { episodes: 3, passages: 10 };

const whole = (episode: Episode): Reading["shown"][number] => ({ episode, pages: episode.pages });

function searched(episodes: Episode[], { query, about, more }: Bookmark): Reading {
  const found = search(episodes, searchWords(query), subjectAt(about));
  const first = found.slice(0, AT_A_TIME.passages * (more + 1));
  const shown = [...new Set(first.map(({ episode }) => episode))].map((episode) => ({
    episode,
    pages: first.filter((each) => each.episode === episode).map(({ page }) => page),
  }));
  const count = found.length;
  return {
    shown,
    hasMore: count > first.length,
    found: t(count > 0 ? "Chronicle.Found" : "Chronicle.NoneFound", { count }),
  };
}

export function readingOf({ episodes, setting, table }: Chronicle, bookmark: Bookmark): Reading {
  const index = episodes.findIndex(({ number }) => number === bookmark.episode);
  const chosen = episodes[index];
  if (bookmark.query.trim() || subjectAt(bookmark.about))
    return searched(chosen ? [chosen] : episodes, bookmark);
  if (chosen)
    return {
      shown: [whole(chosen)],
      hasMore: false,
      previous: episodes[index - 1],
      next: episodes[index + 1],
    };
  const latest = episodes.slice(-AT_A_TIME.episodes * (bookmark.more + 1)).reverse();
  return {
    shown: latest.map(whole),
    recap: recapOf(t, episodesOf(setting.uuid, "everyone"), table.episode),
    hasMore: episodes.length > latest.length,
  };
}
