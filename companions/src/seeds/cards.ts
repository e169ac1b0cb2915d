import { sum } from "../shared/rules/table";
import { Screen, type Piece } from "../shared/screen";
import { t } from "../shared/spark";
import { actionMoves, failsByDoubt, fateMoves, isSuccess, succeeds, tally } from "./rules/action";
import { yieldOf } from "./rules/magic";
import { rebelMoves } from "./rules/rebel";
import { KINDS, SETBACKS, type Action, type FateSpend, type Magic, type Rebel } from "./rules/state";
import { spendingOf } from "./spending";

const VETO = { look: "is-small", icon: "block" };

/** What can be done while it is the rebel's latest roll. */
function answersTo(screen: Screen<Action>): unknown[] {
  const { state: action, table } = screen;
  const { doubted, bought, vetoed, setback } = action;
  const mayBuy = table.owns(action.actor) && !succeeds(action) && setback === "none" && bought.length === 0;
  const purchases = failsByDoubt(action) ? (["success", "choice"] as const) : (["choice"] as const);
  return [
    !doubted && succeeds(action) && screen.button({ type: "doubt" }, t("Seeds.Doubt"), { icon: "help" }),
    ...purchases
      .filter((purchase) => mayBuy && !vetoed.includes(purchase))
      .map((purchase) => screen.button({ type: "buy", purchase }, t(`Seeds.Buy.${purchase}`))),
    bought.length > 0 && screen.button({ type: "veto" }, t("Seeds.Veto"), VETO),
  ];
}

export const actionCard: Piece<Action> = {
  moves: actionMoves,
  template: "seeds/action",

  view(screen) {
    const { state: action, table } = screen;
    const live = table.find<Rebel>("rebel", action.actor)?.rolled === action.number;
    const isDue = !succeeds(action) && action.setback === "none";
    const isOwnPick = action.bought.includes("choice");
    const picks = isDue && (isOwnPick ? table.owns(action.actor) : table.isGM);
    const result = succeeds(action) ? "success" : isDue && isOwnPick ? "choice" : action.setback;
    return {
      live: live || isDue,
      tally: t("Seeds.Tally", tally(action)),
      dice: action.dice.map((face) => ({ face, state: isSuccess(face) ? "free" : "empty" })),
      status: {
        tone: succeeds(action) ? "done" : picks ? "yours" : "warning",
        text: t(`Seeds.Result.${result}`, { name: action.name }),
      },
      answers: live && answersTo(screen),
      setbacks: (picks ? SETBACKS.slice(1) : []).map((setback) =>
        screen.button({ type: "suffer", setback }, t(`Seeds.Setback.${setback}`), { look: "is-primary" }),
      ),
    };
  },
};

export const magicCard: Piece<Magic> = {
  moves: {},
  template: "seeds/magic",
  partials: ["seeds/spending"],

  view({ state: magic }) {
    const own = Screen.ofOwn<Rebel>(magic.actor, rebelMoves);
    const live = own?.state.rolled === magic.number;
    const { kind, points } = yieldOf(magic);
    return {
      live,
      pools: KINDS.map((pool) => ({ pool, dice: magic[pool], total: sum(magic[pool]) })),
      status: {
        tone: "done",
        text: t(`Seeds.Yield.${points > 0 ? kind : "zero"}`, { name: magic.name, count: points }),
      },
      spending: live && spendingOf(own),
    };
  },
};

export const fateCard: Piece<FateSpend> = {
  moves: fateMoves,
  template: "seeds/fate",
  view: (screen) => ({
    // The card isn't redrawn when the GM comes or goes, so the referee gives any reason.
    veto: !screen.state.vetoed && screen.button({ type: "veto" }, t("Seeds.Veto"), { ...VETO, reason: "" }),
  }),
};
