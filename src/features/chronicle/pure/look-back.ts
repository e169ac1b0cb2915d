/** A season in review: how each Belief fared, what each Faction won, and what is still open. */
import { block, type Block, type Row } from "../../../rules/chronicle/blocks";
import type { Episode, Page } from "../../../rules/chronicle/episodes";
import { hasEnded, isIn, type Season } from "../../../rules/chronicle/seasons";
import type { TableRecord } from "../../../rules/table/records";
import { succeeded } from "../../../rules/table/state";
import type { Translate } from "../../../util/text";
import type { LookBack, Person, Reader } from "./book";
import { pictured } from "./chapters";
import { livesOf, type Living } from "./lives";
import { peopleOf, withoutInfluence } from "./people";

export function seasonTitleOf(t: Translate, { number, name }: Season): string {
  return t(name ? "Season.Named" : "Season.Numbered", { number, name });
}

export function spanOf(t: Translate, season: Season): string {
  const { first, last } = season;
  if (!hasEnded(season)) return t("Season.Since", { first });
  return first === last ? t("Summary.Episode", { number: first }) : t("Season.Episodes", { first, last });
}

/** The wordings that a record gives for one Belief, oldest first. */
function wordingsIn(record: TableRecord, actor: string, belief: string): string[] {
  const isIt = (held: { actor: string; belief: string }): boolean =>
    held.actor === actor && held.belief === belief;
  if (record.kind === "belief") return isIt(record) ? [record.before, record.after] : [];
  return record.kind === "scene" ? record.claims.filter(isIt).map(({ wording }) => wording) : [];
}

/** Someone with their Beliefs as a season that is over left them. */
function atTheEnd(person: Living, records: TableRecord[], { last }: Season): Living {
  const beliefs = person.beliefs.map(({ id, wording }) => {
    const told = (isWanted: (episode: number) => boolean): string[] =>
      records.flatMap((record) => (isWanted(record.episode) ? wordingsIn(record, person.actor, id) : []));
    const then = told((episode) => episode <= last).at(-1) ?? told((episode) => episode > last)[0];
    return { id, wording: then ?? wording };
  });
  return { ...person, beliefs };
}

function withUntested(t: Translate, wordings: Person["beliefs"][number]): Person["beliefs"][number] {
  if (wordings.length > 1) return wordings;
  return wordings.map(({ text, remark }) => ({ text, remark: remark || t("Season.Untested") }));
}

/** Those who had a scene in a season, as that season knew them. */
export function peopleInSeason(
  reader: Reader,
  season: Season,
  episodes: Episode[],
  living: Living[],
): Person[] {
  const records = episodes
    .flatMap(({ pages }) => pages)
    .filter((page) => page.kind === "scene" || page.kind === "belief");
  const own = records.filter(({ episode }) => isIn(season, episode));
  const present = new Set(
    own.flatMap((record) => (record.kind === "scene" ? record.influence.map(({ actor }) => actor) : [])),
  );
  const then = living
    .filter(({ actor }) => present.has(actor))
    .map((person) => (hasEnded(season) ? atTheEnd(person, records, season) : person));
  return peopleOf(reader, livesOf(own, then))
    .filter(({ beliefs }) => beliefs.length > 0)
    .map((person) => ({
      ...person,
      beliefs: person.beliefs.map((wordings) => withUntested(reader.t, wordings)),
    }));
}

/** Every written Agenda. One on the card in play is still open, unless a scene has settled it. */
function agendasIn(pages: Page[]) {
  return pages.flatMap((page) =>
    page.kind === "agenda"
      ? page.lines
          .filter(({ text }) => text)
          .map((line) => ({
            ...line,
            episode: page.episode,
            isPending: page.isOpen === true && !line.inPlay,
          }))
      : [],
  );
}

function winsIn(t: Translate, pages: Page[]): Block[] {
  const settled = agendasIn(pages).filter(({ isPending }) => !isPending);
  const names = new Map(settled.map(({ faction, name }) => [faction, name]));
  const rows = [...names].flatMap(([actor, name]): Row[] => {
    const whose = { lead: t("Chronicle.Lead.said", { name }), who: { actor, name } };
    const wins = settled.filter((line) => line.faction === actor && succeeded(line));
    if (wins.length === 0) return [{ ...whose, text: t("Season.WonNothing"), tone: "faint" }];
    return wins.map(({ text, episode }) => ({ ...whose, text, note: t("Season.When", { number: episode }) }));
  });
  return block("succeeded", "list", "", rows);
}

function openIn(t: Translate, pages: Page[], mysteries: string[]): Block[] {
  const questions = pages.flatMap((page) =>
    page.kind === "scene" && !page.answer?.text
      ? { text: page.question.text, note: t("Season.When", { number: page.episode }) }
      : [],
  );
  const agendas = agendasIn(pages)
    .filter(({ isPending }) => isPending)
    .map(({ faction, name, text }) => ({
      lead: t("Chronicle.Lead.said", { name }),
      who: { actor: faction, name },
      text,
    }));
  return [
    ...block("note", "list", t("Season.Unanswered"), questions),
    ...block("note", "list", t("Season.Pending"), agendas),
    ...block(
      "note",
      "list",
      t("Season.Mysteries"),
      mysteries.map((text) => ({ text })),
    ),
  ];
}

/** It is read from the records each time, so it follows corrections, and hides what they hide. */
export function lookBackOf(
  reader: Reader,
  season: Season,
  episodes: Episode[],
  living: Living[],
  mysteries: string[] = [],
): LookBack {
  const { t } = reader;
  const pages = episodes.filter(({ number }) => isIn(season, number)).flatMap((episode) => episode.pages);
  const parts = [
    { title: t("Season.Won"), blocks: winsIn(t, pages) },
    { title: t("Season.Open"), blocks: openIn(t, pages, mysteries) },
  ];
  return {
    season: seasonTitleOf(t, season),
    title: t(hasEnded(season) ? "Season.LookBack" : "Season.SoFar"),
    peopleTitle: t("Season.Beliefs"),
    people: peopleInSeason(reader, season, episodes, living).map(withoutInfluence),
    parts: parts
      .filter(({ blocks }) => blocks.length > 0)
      .map(({ title, blocks }) => ({ title, blocks: blocks.map((each) => pictured(reader, each)) })),
  };
}
