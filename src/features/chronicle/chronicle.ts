/** Reads the chronicle from the world, for one audience. */
import { recordsOf } from "../../data/records";
import type { Episode } from "../../rules/chronicle/episodes";
import { requireSystem, systemOf } from "../../data/system";
import { isHidden } from "../../foundry/hidden";
import { listed, t } from "../../foundry/i18n";
import { sortedItems } from "../../campaign/people/people";
import { episodesOf, firstTitleOf } from "../../campaign/records/journal";
import { withLastWords } from "../../campaign/records/last-words";
import { mayRead, maySee, seenAs, type Audience } from "../../foundry/visibility";
import { actorAt } from "../../foundry/lookup";
import { settingLook } from "../../campaign/packs/setting-look";
import type { Length } from "../../rules/chronicle/lengths";
import { hasEnded, isIn, seasonOf, seasonsOf, type Season } from "../../rules/chronicle/seasons";
import { hasBegun } from "../../rules/setup/opening";
import type { TableState } from "../../rules/table/state";
import { plainText } from "../../util/html";
import type { Book, Chapter, Cover, Front, LookBack, Person, Reader } from "./pure/book";
import { chapterOf, datesOf, withOpenCard } from "./pure/chapters";
import { lookBackOf, peopleInSeason, seasonTitleOf, spanOf } from "./pure/look-back";
import { linesIn, withPrologue, type Prologue } from "./pure/prologue";
import { livesOf, type Living } from "./pure/lives";
import { peopleOf, withoutInfluence } from "./pure/people";

type Setting = Actor.Implementation;

/** What a saved book holds. */
export interface Edition {
  length: Length;
  /** The number of its one season, or 0 for the whole story. */
  season: number;
  hasPlots: boolean;
}

export const WHOLE: Edition = { length: "full", season: 0, hasPlots: false };

/** The templates that both the window and the saved pages use. */
export const PARTIALS = ["cover", "cast", "opening", "passage", "blocks", "picture", "person", "look-back"];

let dayFormat: Intl.DateTimeFormat | undefined;

/** One campaign's story, as much of it as an audience may see. */
export class Chronicle implements Reader {
  readonly t = t;
  readonly listed = listed;
  readonly table: TableState;
  /** The episodes as the journal has them. */
  readonly recorded: Episode[];
  /** Those, with what the journal has no page for: the prologue, the open Agenda card and talk in Reflecting. */
  readonly episodes: Episode[];

  constructor(
    readonly setting: Setting,
    readonly audience: Audience = game.user,
    readonly picture: Reader["picture"] = (path) => path,
  ) {
    this.table = requireSystem(setting, "setting").table;
    this.recorded = episodesOf(setting.uuid, audience);
    const { agenda } = this.table;
    const lines = agenda.lines.filter(({ faction }) => !isHidden(faction, audience, setting));
    const played = withOpenCard(withLastWords(this.recorded, setting, audience), { ...agenda, lines });
    this.episodes = withPrologue(t, played, this.#prologue).map((episode) =>
      episode.uuid ? episode : { ...episode, title: firstTitleOf(setting.uuid, episode.number) },
    );
  }

  /** The Catalyst waits for the first scene, so that nobody reads ahead of the opening. */
  get #prologue(): Prologue {
    const { catalyst } = requireSystem(this.setting, "setting").setup;
    const preludes = this.cast.map((pc) => ({
      actor: pc.uuid,
      name: pc.name,
      text: this.#sheetOf(pc)?.prelude ?? "",
    }));
    return { catalyst: hasBegun(this.table) ? catalyst : "", preludes };
  }

  /** Nothing for a PC whose sheet this audience may not read. */
  #sheetOf(pc: Actor.Implementation): { concept: string; prelude: string } | undefined {
    return mayRead(pc, this.audience) ? systemOf(pc, "pc") : undefined;
  }

  readonly dates = (first: number, last: number): string =>
    (dayFormat ??= new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "long" })).formatRange(first, last);

  readonly portrait = (reference: string): string => {
    const faction = this.setting.items.get(reference);
    if (!maySee(faction ?? actorAt(reference), this.audience)) return "";
    const { name, img } = faction ?? seenAs(actorAt(reference), this.audience);
    return img ? this.picture(img, name) : "";
  };

  /** The Setting, then the table's PCs. */
  get cast(): Actor.Implementation[] {
    const pcs = this.table.roster.flatMap(({ actor }) => actorAt(actor) ?? []);
    return [this.setting, ...pcs.filter((pc) => maySee(pc, this.audience))];
  }

  get cover(): Cover {
    const { name } = this.setting;
    const { picture } = settingLook(this.setting);
    const { genre } = requireSystem(this.setting, "setting");
    return { title: t("Summary.Folder", { name }), genre, picture: picture && this.picture(picture, name) };
  }

  get people(): Person[] {
    return peopleOf(this, livesOf(recordsOf(this.episodes), this.cast.map(livingOf)));
  }

  /** With `episodes`, the cast is those who had a scene in them. */
  front(episodes?: Episode[]): Front {
    const { description } = requireSystem(this.setting, "setting");
    const [lead = "", ...premise] = mayRead(this.setting, this.audience)
      ? linesIn(plainText(description))
      : [];
    const present = recordsOf(episodes ?? []).flatMap((record) =>
      record.kind === "scene" ? record.influence : [],
    );
    const cast = this.cast
      .slice(1)
      .filter(({ uuid }) => present.length === 0 || present.some(({ actor }) => actor === uuid))
      .map((pc) => ({
        name: pc.name,
        img: this.portrait(pc.uuid),
        concept: this.#sheetOf(pc)?.concept ?? "",
      }));
    return { lead, premise, cast };
  }

  lookBack(season: Season, mysteries?: string[]): LookBack {
    return lookBackOf(this, season, this.episodes, this.cast.map(livingOf), mysteries);
  }

  /** The season's heading for its first episode, and the look back for its last. */
  seasonMarks({ number }: Episode): Pick<Chapter, "opens" | "lookBack"> {
    const season = seasonOf(this.table, number);
    if (!season) return {};
    const own = this.episodes.filter((episode) => isIn(season, episode.number));
    return {
      opens:
        own[0]?.number === number ? { title: seasonTitleOf(t, season), span: spanOf(t, season) } : undefined,
      lookBack: hasEnded(season) && own.at(-1)?.number === number ? this.lookBack(season) : undefined,
    };
  }

  /** A book of one ended season closes on its look back, which has everyone's Beliefs already. */
  book({ length, season: number, hasPlots }: Edition): Book {
    const season = this.table.seasons.length > 0 ? seasonsOf(this.table)[number - 1] : undefined;
    const episodes = this.episodes.filter((episode) => !season || isIn(season, episode.number));
    const chapters = episodes.map((episode) => ({
      ...chapterOf(this, episode, length),
      ...this.seasonMarks(episode),
      ...(season && { opens: undefined }),
    }));
    const dates = datesOf(
      this,
      episodes.flatMap(({ pages }) => pages),
    );
    const people = season
      ? peopleInSeason(this, season, this.episodes, this.cast.map(livingOf))
      : this.people;
    const isLookedBackOn =
      chapters.findIndex(({ lookBack }) => lookBack) === Math.max(0, chapters.length - 1);
    const withoutPlots = isLookedBackOn ? [] : people.map(withoutInfluence);
    return {
      cover: { ...this.cover, season: season && seasonTitleOf(t, season), dates },
      front: this.front(episodes),
      hasPlots,
      chapters: chapters.filter(
        ({ passages, opens, lookBack }) => passages.length > 0 || (opens ?? lookBack),
      ),
      peopleTitle: t("Chronicle.People"),
      people: hasPlots ? people : withoutPlots,
    };
  }
}

/** The Table shows everyone's Beliefs and Influence, whoever may open their sheet. */
function livingOf(person: Actor.Implementation): Living {
  return {
    actor: person.uuid,
    name: person.name,
    influence: systemOf(person, "pc", "setting")?.influence ?? 0,
    beliefs: sortedItems(person, "belief").map(({ id, name }) => ({ id: id ?? "", wording: name })),
  };
}
