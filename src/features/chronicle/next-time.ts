/** A page for a player to take home: their Beliefs and tokens, their wish, and the rules in brief. */
import { playsAs, sortedItems } from "../../campaign/people/people";
import { recapOf, type Recap } from "../../campaign/records/recap";
import { recordsOf } from "../../data/records";
import { systemOf } from "../../data/system";
import { t } from "../../foundry/i18n";
import { lastPlayed } from "../../rules/chronicle/seasons";
import type { Chronicle } from "./chronicle";
import type { Figure } from "./pure/book";

type Pc = Actor.Implementation;

interface PlayerPage extends Figure {
  influence: string;
  beliefs: { text: string; token: boolean; remark: string }[];
  wish: string;
}

export interface NextTime {
  campaign: string;
  episode: string;
  picture: string;
  recap?: Recap;
  pages: PlayerPage[];
  rules: { word: string; means: string }[];
}

/** Words of the glossary, in the order of play. */
const RULES = [
  ...["advancing", "framing", "collaboration", "conflict", "boost"],
  ...["price", "harm", "claim", "refresh", "inspiration"],
];

/** A player prints their own page, and the GM everyone's. */
export function pcsToPrint({ cast }: Chronicle): Pc[] {
  return cast.filter((pc) => systemOf(pc, "pc")?.retired === false && (game.user.isGM || playsAs(pc.uuid)));
}

function beliefLines(pc: Pc): PlayerPage["beliefs"] {
  const beliefs = sortedItems(pc, "belief").map((belief) => ({
    text: belief.name,
    token: systemOf(belief, "belief")?.token ?? false,
  }));
  const isLast = beliefs.filter(({ token }) => token).length === 1;
  const held = t(isLast ? "NextTime.LastToken" : "NextTime.HasToken");
  return beliefs.map((belief) => ({ ...belief, remark: belief.token ? held : t("NextTime.NoToken") }));
}

export function nextTimeOf(chronicle: Chronicle): NextTime {
  const { setting, table, episodes } = chronicle;
  const number = lastPlayed(table) + 1;
  const wishes = recordsOf(episodes)
    .flatMap((record) => (record.kind === "feedback" ? record.lines : []))
    .filter(({ topic }) => topic === "wish");
  return {
    campaign: setting.name,
    episode: t("Summary.Episode", { number }),
    picture: chronicle.cover.picture,
    recap: recapOf(t, chronicle.recorded, number),
    pages: pcsToPrint(chronicle).map((pc) => ({
      name: pc.name,
      img: chronicle.portrait(pc.uuid),
      influence: t("Common.Influence", { count: systemOf(pc, "pc")?.influence ?? 0 }),
      beliefs: beliefLines(pc),
      wish: wishes.findLast(({ actor }) => actor === pc.uuid)?.text ?? "",
    })),
    rules: RULES.map((rule) => ({ word: t(`Glossary.${rule}.Word`), means: t(`Glossary.${rule}.Means`) })),
  };
}
