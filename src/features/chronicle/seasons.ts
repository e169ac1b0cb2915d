/** The chronicle's page of seasons, where the GM names and ends them. */
import { library } from "../../campaign/packs/library";
import { requireSystem } from "../../data/system";
import { t } from "../../foundry/i18n";
import {
  endSeason,
  hasEnded,
  isIn,
  lastPlayed,
  reopenSeason,
  seasonsOf,
  type Season,
} from "../../rules/chronicle/seasons";
import { LIMITS } from "../../rules/limits";
import { factKey } from "../../rules/prep/state";
import { reasonAgainst, type CommandButton } from "../../ui/forms/command";
import type { Chronicle } from "./chronicle";
import type { LookBack } from "./pure/book";
import { seasonTitleOf, spanOf } from "./pure/look-back";

export interface SeasonContext {
  number: number;
  name: string;
  title: string;
  span: string;
  lookBack?: LookBack;
  /** Only the GM has these. */
  controls?: {
    limit: number;
    /** The episodes with which it could end, if there is a choice. */
    endings: { number: number; isChosen: boolean }[];
    end?: CommandButton;
    reopen?: CommandButton;
  };
}

function controlsOf({ table }: Chronicle, season: Season, ending?: number): SeasonContext["controls"] {
  const { number, first } = season;
  const latest = lastPlayed(table);
  const count = hasEnded(season) ? 0 : Math.max(0, latest - first + 1);
  const choices = Array.from({ length: count }, (_, index) => first + index);
  const episode = choices.find((each) => each === ending) ?? latest;
  const end = (): CommandButton => ({
    command: { type: "endSeason", season: number, episode },
    label: t("Season.End"),
    look: "is-primary",
    reason: reasonAgainst(() => endSeason({ ...table }, number, episode)),
  });
  const reopen = (): CommandButton => ({
    command: { type: "reopenSeason", season: number },
    label: t("Season.Reopen"),
    look: "is-quiet",
    icon: "undo",
    reason: reasonAgainst(() => reopenSeason({ ...table }, number)),
  });
  return {
    limit: LIMITS.name,
    endings: count > 1 ? choices.map((each) => ({ number: each, isChosen: each === episode })) : [],
    end: count > 0 ? end() : undefined,
    reopen: number === seasonsOf(table).length - 1 ? reopen() : undefined,
  };
}

/** The setting's Mysteries that the GM hasn't dismissed in her prep. Nobody else gets any, and no book has them. */
async function openMysteries({ setting }: Chronicle): Promise<string[]> {
  if (!game.user.isGM) return [];
  const { setup, prep } = requireSystem(setting, "setting");
  const { mysteries = [] } = (await library.readySetting(setup.source)) ?? {};
  return mysteries
    .map(({ question }) => question)
    .filter((text) => !prep.dismissed.includes(factKey({ about: "mystery", text })));
}

/** The latest comes first. `ending` is the episode that the GM has chosen to end it with. */
export async function seasonsContext(chronicle: Chronicle, ending?: number): Promise<SeasonContext[]> {
  const { table } = chronicle;
  const { isGM } = game.user;
  const mysteries = await openMysteries(chronicle);
  return seasonsOf(table)
    .toReversed()
    .flatMap((season) => {
      const { number, name, first } = season;
      const hasBegun = hasEnded(season) || first <= lastPlayed(table);
      if (!hasBegun && !name && !isGM) return [];
      return {
        number,
        name,
        title: seasonTitleOf(t, season),
        span: hasBegun ? spanOf(t, season) : t("Season.Coming", { first }),
        lookBack: hasBegun
          ? chronicle.lookBack(season, isIn(season, lastPlayed(table)) ? mysteries : [])
          : undefined,
        controls: isGM ? controlsOf(chronicle, season, ending) : undefined,
      };
    });
}
