import { sum } from "../shared/rules/table";
import { Screen, type Definition } from "../shared/screen";
import { MODULE_ID, t } from "../shared/spark";
import { actionCommands, fateCommands, isSuccess, succeeds, tally } from "./rules/action";
import { yieldOf } from "./rules/magic";
import { rebelCommands } from "./rules/rebel";
import {
  KINDS,
  PURCHASES,
  SETBACKS,
  type Action,
  type FateSpend,
  type Magic,
  type Rebel,
} from "./rules/state";
import { spendingOf } from "./spending";

const VETO = { look: "is-small", icon: "block" };

function memoryLine({ memory, added }: Action | Magic): string {
  return memory || (added === "none" ? "" : t(`Seeds.Added.${added}`));
}

function resultLine(action: Action): string {
  const isOwnPick = action.setback === "none" && action.bought.includes("choice");
  const result = succeeds(action) ? "success" : isOwnPick ? "choice" : action.setback;
  return t(`Seeds.Result.${result}`, { name: action.name });
}

function yieldLine(magic: Magic, isSpentAtOnce: boolean): string {
  const { kind, points } = yieldOf(magic);
  const key = points > 0 ? `${isSpentAtOnce ? "YieldAtOnce" : "Yield"}.${kind}` : "Yield.zero";
  return t(`Seeds.${key}`, { name: magic.name, count: points });
}

/** What can be done while it is the rebel's latest roll. */
function answersTo(screen: Screen<Action>) {
  const { state: action, table } = screen;
  const { doubted, bought, vetoed, setback } = action;
  const mayBuy = table.owns(action.actor) && !succeeds(action) && setback === "none" && bought.length === 0;
  return [
    !doubted &&
      succeeds(action) &&
      bought.length === 0 &&
      screen.button({ type: "doubt" }, t("Seeds.Doubt"), { icon: "help" }),
    ...PURCHASES.filter((purchase) => mayBuy && !vetoed.includes(purchase)).map((purchase) =>
      screen.button({ type: "buy", purchase }, t(`Seeds.Buy.${purchase}`)),
    ),
    bought.length > 0 && screen.button({ type: "veto" }, t("Seeds.Veto"), VETO),
  ];
}

export const actionCard: Definition<Action> = {
  commands: actionCommands,
  template: "seeds/action",
  lines: (action) => [
    t(`Seeds.Acts.${action.pool}`),
    memoryLine(action),
    action.dice.join(", "),
    action.doubted && t("Seeds.Doubted"),
    ...action.bought.map((purchase) => t(`Seeds.Bought.${purchase}`)),
    resultLine(action),
  ],

  view(screen) {
    const { state: action, table } = screen;
    const live = table.find<Rebel>("rebel", action.actor)?.rolled === action.number;
    const isDue = !succeeds(action) && action.setback === "none";
    const isOwnPick = action.bought.includes("choice");
    const picks = isDue && (isOwnPick ? table.owns(action.actor) : table.isGM);
    return {
      live: live || isDue,
      tally: t("Seeds.Tally", tally(action)),
      memoryLine: memoryLine(action),
      dice: action.dice.map((face, index) => ({
        face,
        kind: action.added !== "none" && index === action.dice.length - 1 ? action.added : action.pool,
        state: isSuccess(face) ? "free" : "empty",
      })),
      status: {
        tone: succeeds(action) ? "done" : picks ? "yours" : "warning",
        text: resultLine(action),
      },
      answers: live && answersTo(screen),
      setbacks: (picks ? SETBACKS.slice(1) : []).map((setback) =>
        screen.button({ type: "suffer", setback }, t(`Seeds.Setback.${setback}`), { look: "is-primary" }),
      ),
    };
  },
};

export const magicCard: Definition<Magic> = {
  commands: {},
  template: "seeds/magic",
  partials: ["seeds/spending"],
  lines: (magic) => [
    memoryLine(magic),
    ...KINDS.map((pool) => `${t(`Seeds.Currency.${pool}`)} ${magic[pool].join(", ")}`),
    yieldLine(magic, game.settings.get(MODULE_ID, "magic") === "atOnce"),
  ],

  view({ state: magic, table }) {
    const own = Screen.ofOwn<Rebel>(magic.actor, rebelCommands);
    const live = own?.state.rolled === magic.number;
    return {
      live,
      memoryLine: memoryLine(magic),
      pools: KINDS.map((pool) => ({ pool, dice: magic[pool], total: sum(magic[pool]) })),
      status: {
        tone: "done",
        text: yieldLine(magic, table.option("magic") === "atOnce"),
      },
      spending: live && spendingOf(own),
    };
  },
};

export const fateCard: Definition<FateSpend> = {
  commands: fateCommands,
  template: "seeds/fate",
  lines: ({ spend, name, cost, words, vetoed }) => [
    t(`Seeds.Spends.${spend}`, { name, count: cost }),
    words,
    vetoed && t("Seeds.Vetoed"),
  ],
  view: (screen) => ({
    // The card isn't redrawn when the GM comes or goes, so the referee gives any reason.
    veto: !screen.state.vetoed && screen.button({ type: "veto" }, t("Seeds.Veto"), { ...VETO, reason: "" }),
  }),
};
