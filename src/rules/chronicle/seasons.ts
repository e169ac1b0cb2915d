/** A season is a few episodes on one arc (S8). It divides the chronicle, and no rule of play reads it. */
import { LIMITS } from "../limits";
import { Refusal } from "../refusal";
import type { StoredSeason, TableState } from "../table/state";

export interface Season extends StoredSeason {
  /** Counts from 1. */
  number: number;
  first: number;
}

type Seasoned = Pick<TableState, "seasons">;

export const hasEnded = ({ last }: StoredSeason): boolean => last > 0;

/** Every season that has ended, and then the one that is under way. */
export function seasonsOf({ seasons }: Seasoned): Season[] {
  const all = seasons.every(hasEnded) ? [...seasons, { name: "", last: 0 }] : seasons;
  return all.map((season, index) => ({
    ...season,
    number: index + 1,
    first: (all[index - 1]?.last ?? 0) + 1,
  }));
}

export function isIn(season: Season, episode: number): boolean {
  return episode >= season.first && (!hasEnded(season) || episode <= season.last);
}

/** There is none at a table that has never named or ended one. */
export function seasonOf(table: Seasoned, episode: number): Season | undefined {
  return table.seasons.length > 0 ? seasonsOf(table).find((season) => isIn(season, episode)) : undefined;
}

/** The number of the latest episode that has been played. The current one counts once a scene has ended. */
export function lastPlayed({ episode, phase, scene }: TableState): number {
  return scene.number > 1 || phase === "reflecting" ? episode : episode - 1;
}

/** Nothing is stored of a season that is under way and has no name. */
function store(table: TableState, seasons: Season[]): void {
  table.seasons = seasons
    .filter((season) => hasEnded(season) || season.name)
    .map(({ name, last }) => ({ name, last }));
}

function requireSeason(season: Season | undefined): Season {
  if (!season) throw new Refusal("Season.Refusal.Gone");
  return season;
}

export function nameSeason(table: TableState, number: number, name: string): void {
  const seasons = seasonsOf(table);
  requireSeason(seasons[number - 1]).name = name;
  store(table, seasons);
}

export function endSeason(table: TableState, number: number, episode = lastPlayed(table)): void {
  const seasons = seasonsOf(table);
  const season = requireSeason(number === seasons.length ? seasons.at(-1) : undefined);
  if (number >= LIMITS.list) throw new Refusal("Season.Refusal.Full", { limit: LIMITS.list });
  if (episode < season.first || episode > lastPlayed(table))
    throw new Refusal("Season.Refusal.Outside", { first: season.first });
  season.last = episode;
  store(table, seasons);
}

/** Only the season that ended last can be reopened. It takes in the episodes that were played since. */
export function reopenSeason(table: TableState, number: number): void {
  const seasons = seasonsOf(table);
  const next = seasons.pop();
  const season = requireSeason(number === seasons.length ? seasons.at(-1) : undefined);
  if (next?.name) throw new Refusal("Season.Refusal.NextIsNamed", { name: next.name });
  season.last = 0;
  store(table, seasons);
}
