import { dataOf, openMessage } from "../../campaign/table/conflicts";
import { seen } from "../../campaign/table/waiting";
import { listed, signed, t } from "../../foundry/i18n";
import { maySee } from "../../foundry/visibility";
import { situationOf } from "../../referee/conflict/situation";
import { bonusOf, boostOf, dieOf, leadsAlone, scoreOf } from "../../rules/conflict/score";
import { nameOf, wordsOf } from "../../rules/conflict/state";
import { current } from "../../rules/conflict/view";
import { falling } from "../conflict";

/** More sides than this have room only for their names and dice. */
const ROOMY = 4;

interface DisplayedSide {
  actor: string;
  name: string;
  img: string;
  words: string;
  supporters: string;
  /** 0 while the chosen Attribute has no die left. */
  die: number;
  face: number | null;
  bonus: string;
  score: number | null;
  isLeading: boolean;
}

export interface DisplayedConflict {
  round: number;
  price: number;
  sides: DisplayedSide[];
  isCrowded: boolean;
}

/** The Conflict under way, as everyone may see it. A roll is left out until its 3D die has landed. */
export function conflictOnDisplay(): DisplayedConflict | undefined {
  const message = openMessage();
  if (!message || !maySee(message, "everyone")) return undefined;
  const card = falling.get(message)?.[0]?.before ?? dataOf(message);
  const { round, price, sides, winner, phase } = current(situationOf(seen, card));
  return {
    round,
    price,
    isCrowded: sides.length > ROOMY,
    sides: sides.map((side) => {
      const bonus = bonusOf(side) + boostOf(side);
      const names = listed(side.supporters.map(({ name }) => name));
      return {
        actor: side.actor,
        name: nameOf(side),
        img: seen.shown(side.npc || side.actor).img,
        words: wordsOf(side).findLast(Boolean) ?? "",
        supporters: names && t("Display.With", { names }),
        die: side.level > 0 || side.face ? dieOf(side) : 0,
        face: side.face,
        bonus: bonus ? signed(bonus) : "",
        score: scoreOf(side),
        isLeading: winner ? winner === side.actor : phase === "boosting" && leadsAlone(sides, side),
      };
    }),
  };
}
