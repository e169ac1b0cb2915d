/** Reads the chronicle from the world, for one audience. */
import { recordsOf } from "../../data/episodes";
import type { Episode } from "../../rules/chronicle/episodes";
import { requireSystem, systemOf } from "../../data/system";
import { listed, t } from "../../foundry/i18n";
import { episodesOf } from "../../campaign/records/journal";
import { withLastWords } from "../../campaign/records/last-words";
import { maySee, seenAs, type Audience } from "../../foundry/visibility";
import { actorAt } from "../../foundry/world";
import { settingLook } from "../../campaign/packs/setting-look";
import type { Book, Cover, Person, Reader } from "./pure/book";
import { chapterOf, withOpenCard } from "./pure/chapters";
import { livesOf, type Living } from "./pure/lives";
import { peopleOf } from "./pure/people";

type Setting = Actor.Implementation;

let dayFormat: Intl.DateTimeFormat | undefined;

export function beliefsOf(person: Actor.Implementation): Item.Implementation[] {
  return person.items.filter(({ type }) => type === "belief").sort((a, b) => a.sort - b.sort);
}

/** One campaign's story, as much of it as an audience may see. */
export class Chronicle implements Reader {
  readonly t = t;
  readonly listed = listed;
  readonly episodes: Episode[];

  constructor(
    readonly setting: Setting,
    readonly audience: Audience = game.user,
    readonly picture: Reader["picture"] = (path) => path,
  ) {
    const { agenda } = requireSystem(setting, "setting").table;
    const lines = agenda.lines.filter(({ faction }) => !this.#isHidden(faction));
    this.episodes = withOpenCard(withLastWords(episodesOf(setting.uuid, audience), setting, audience), {
      ...agenda,
      lines,
    });
  }

  #isHidden(faction: string): boolean {
    const item = this.setting.items.get(faction);
    return systemOf(item, "faction")?.hidden === true && !maySee(item, this.audience);
  }

  readonly dates = (first: number, last: number): string =>
    (dayFormat ??= new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "long" })).formatRange(first, last);

  readonly portrait = (reference: string): string => {
    const faction = this.setting.items.get(reference);
    const { name, img, isHidden } = faction
      ? { name: faction.name, img: faction.img, isHidden: this.#isHidden(reference) }
      : seenAs(actorAt(reference), this.audience);
    return img && !isHidden ? this.picture(img, name) : "";
  };

  /** The Setting, then the table's PCs. */
  get cast(): Actor.Implementation[] {
    const pcs = requireSystem(this.setting, "setting").table.roster.flatMap(
      ({ actor }) => actorAt(actor) ?? [],
    );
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

  get book(): Book {
    const chapters = this.episodes.map((episode) => chapterOf(this, episode));
    return {
      cover: this.cover,
      chapters: chapters.filter(({ passages }) => passages.length > 0),
      peopleTitle: t("Chronicle.People"),
      people: this.people,
    };
  }
}

/** The Table shows everyone's Beliefs and Influence, whoever may open their sheet. */
function livingOf(person: Actor.Implementation): Living {
  return {
    actor: person.uuid,
    name: person.name,
    influence: systemOf(person, "pc", "setting")?.influence ?? 0,
    beliefs: beliefsOf(person).map(({ id, name }) => ({ id: id ?? "", wording: name })),
  };
}
