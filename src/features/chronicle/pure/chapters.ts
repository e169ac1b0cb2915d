import { rowsOf, type Block } from "../../../rules/chronicle/blocks";
import { inShort, type Length } from "../../../rules/chronicle/lengths";
import { passageOf } from "../../../rules/chronicle/passages";
import type { Episode, Page } from "../../../rules/chronicle/episodes";
import type { AgendaCard } from "../../../rules/table/state";
import type { Translate } from "../../../util/text";
import type { Article, Chapter, Figure, Reader, SetBlock } from "./book";

/** The open card reaches the journal only when the next Advancing settles it. Until then it is told from here. */
export function withOpenCard(recorded: Episode[], { episode: number, lines }: AgendaCard): Episode[] {
  const written = lines.filter(({ text }) => text).map((line) => ({ ...line, blocker: null }));
  const card: Page = {
    kind: "agenda",
    isOpen: true,
    episode: number,
    lines: written,
    picks: [],
    uuid: "",
    time: 0,
    isHidden: false,
  };
  const own = recorded.find((episode) => episode.number === number) ?? {
    number,
    title: "",
    uuid: "",
    pages: [],
  };
  return [
    ...recorded.filter((episode) => episode !== own),
    { ...own, pages: [...own.pages, ...(written.length > 0 ? [card] : [])] },
  ]
    .filter(({ pages }) => pages.length > 0)
    .sort((a, b) => a.number - b.number);
}

export function fullTitleOf(t: Translate, { number, title }: Episode): string {
  return title ? t("Chronicle.Titled", { number, title }) : t("Summary.Episode", { number });
}

/** The days on which these scenes were played. An Agenda card is filed a game night later. */
export function datesOf({ dates }: Reader, pages: Page[]): string {
  const times = pages.filter(({ kind, time }) => kind === "scene" && time > 0).map(({ time }) => time);
  return times.length > 0 ? dates(Math.min(...times), Math.max(...times)) : "";
}

function peopleIn({ portrait }: Reader, { pages }: Episode): Figure[] {
  // Each scene lists the Setting first.
  const present = pages.flatMap((page) => (page.kind === "scene" ? page.influence.slice(1) : []));
  const names = new Map(present.map(({ actor, name }) => [actor, name]));
  return [...names].map(([actor, name]) => ({ name, img: portrait(actor) })).filter(({ img }) => img);
}

export function pictured({ portrait }: Reader, block: Block): SetBlock {
  const { style, label, rows } = block;
  const isPictured = style === "list" || style === "quotations" || style === "dialogue";
  const goesOn = (index: number): boolean =>
    style === "dialogue" && rows[index - 1]?.who?.name === rows[index]?.who?.name;
  return {
    ...block,
    label: style === "list" || style === "answer" ? label : "",
    rows: rows.map((row, index) => ({
      ...row,
      img: isPictured && row.who && !goesOn(index) ? portrait(row.who.actor) : "",
    })),
  };
}

/** Nothing for a page with nothing to tell at this length, such as a blank Agenda card. */
export function articleOf(reader: Reader, page: Page, length: Length = "full"): Article | undefined {
  const { t, listed, portrait } = reader;
  if (length === "short" && page.kind === "note" && page.pc) return undefined;
  const { title, picture, place = "", cast = [], blocks: all } = passageOf(t, page);
  const blocks = length === "short" ? inShort(all) : all;
  if (blocks.length === 0) return undefined;
  const { kind, uuid, isHidden } = page;
  const names = kind === "scene" ? cast.map(({ name }) => name) : [];
  return {
    kind: page.kind === "note" && page.isPrologue ? "prologue" : kind,
    uuid,
    isHidden,
    title,
    place,
    headline: rowsOf(blocks, "question")[0]?.text ?? "",
    picture: picture ? reader.picture(picture, title) : "",
    figures: cast.map(({ actor, name }) => ({ name, img: portrait(actor) })),
    cast: names.length > 0 ? t("Chronicle.With", { names: listed(names) }) : "",
    blocks: blocks.filter(({ style }) => style !== "headline").map((block) => pictured(reader, block)),
  };
}

/** Tells an episode, or only some of its pages. */
export function chapterOf(
  reader: Reader,
  episode: Episode,
  length: Length = "full",
  pages = episode.pages,
): Chapter {
  const { number, uuid, title } = episode;
  return {
    number,
    uuid,
    label: reader.t("Summary.Episode", { number }),
    title,
    fullTitle: fullTitleOf(reader.t, episode),
    dates: datesOf(reader, episode.pages),
    figures: peopleIn(reader, episode),
    passages: pages.flatMap((page) => articleOf(reader, page, length) ?? []),
  };
}
