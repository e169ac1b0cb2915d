import { openMessage } from "../../campaign/table/conflicts";
import { seen } from "../../campaign/table/waiting";
import { listed, t } from "../../foundry/i18n";
import { maySee } from "../../foundry/visibility";
import { situationOf } from "../../referee/conflict/situation";
import { leadsAlone } from "../../rules/conflict/score";
import { nameOf, wordsOf } from "../../rules/conflict/state";
import { current } from "../../rules/conflict/view";
import { shownData, throwOf, type SideThrow } from "../conflict";

/** More sides than this have room only for their names and dice. */
const ROOMY = 4;

interface DisplayedSide extends SideThrow {
  actor: string;
  name: string;
  img: string;
  words: string;
  supporters: string;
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
  const { round, price, sides, winner, phase } = current(situationOf(seen, shownData(message)));
  return {
    round,
    price,
    isCrowded: sides.length > ROOMY,
    sides: sides.map((side) => {
      const names = listed(side.supporters.map(({ name }) => name));
      return {
        actor: side.actor,
        name: nameOf(side),
        img: seen.shown(side.npc || side.actor).img,
        words: wordsOf(side).findLast(Boolean) ?? "",
        supporters: names && t("Display.With", { names }),
        ...throwOf(side),
        isLeading: winner ? winner === side.actor : phase === "boosting" && leadsAlone(sides, side),
      };
    }),
  };
}
