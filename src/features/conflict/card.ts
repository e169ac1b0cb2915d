import { fittingMoves } from "../../campaign/table/waiting";
import { requireSystem, systemOf } from "../../data/system";
import { activeSetting } from "../../foundry/active-setting";
import { t } from "../../foundry/i18n";
import { isOpen, type ConflictPhase } from "../../rules/conflict/state";
import type { CommandButton } from "../../ui/forms/command";
import type { CardKind } from "../../ui/cards/live-card";
import type { Status } from "../../ui/viewer";
import { loadPartials, loadTemplate } from "../../ui/templates";
import { memoizeAsync } from "../../util/memoize";
import { actions, onUnfold } from "./actions";
import { onInput } from "./choices";
import { composerOf, type ComposerContext } from "./parts/composer";
import type { FormContext } from "./parts/form";
import { chancesOf, oddsOf, type OddsContext } from "./parts/odds";
import { outcomeOf, type OutcomeContext } from "./parts/outcome";
import type { RoomContext } from "./parts/room";
import { beatenContextOf, sideContextOf, type BeatenContext, type SideContext } from "./parts/sides";
import { lateTakeBacks } from "./parts/take-back";
import { toolsOf, type ToolsContext } from "./parts/tools";
import { headCountOf, isUncontested, statusOf } from "./status";
import type { ConflictViewer } from "./viewer";

type Message = ChatMessage.Implementation;

/** For `conflict/card.hbs`. */
export interface CardContext {
  phase: ConflictPhase;
  isOpen: boolean;
  round: number;
  price: number;
  isEscalated: boolean;
  /** Says why there is another round. */
  escalation?: string;
  status: Status & { icon?: string };
  headCount?: string;
  /** Nobody has declared against anybody yet, so there is still time to agree. */
  mayCompromise: boolean;
  isUncontested: boolean;
  needsGM: boolean;
  /** How many moves wait for a GM. */
  held: number;
  odds?: OddsContext;
  sides: SideContext[];
  /** This user spends for several sides, as a GM does for players who are away. */
  isCrowded: boolean;
  beaten: BeatenContext[];
  takeBacks: CommandButton[];
  composer?: ComposerContext;
  /** Only where words can be typed. */
  form?: FormContext;
  room?: RoomContext;
  offer: ConflictViewer["offer"];
  outcome?: OutcomeContext;
  tools?: ToolsContext;
}

export function cardContextOf(viewer: ConflictViewer): CardContext {
  const { conflict } = viewer;
  const { phase, round, price } = conflict;
  const open = isOpen(conflict);
  const status = statusOf(viewer);
  const chances = chancesOf(viewer);
  const { sides, beaten } = phase === "cancelled" ? { sides: [], beaten: [] } : conflict;
  const tied = phase === "declaring" ? conflict.ties.at(-1) : undefined;
  const drawn = sides.map((side, index) => sideContextOf(viewer, side, index, chances[index]));
  return {
    phase,
    isOpen: open,
    round,
    price,
    isEscalated: price > 1,
    escalation: tied === undefined ? undefined : t("Conflict.Escalated", { score: tied }),
    status: { ...status, icon: { done: "crown", yours: "play", waiting: open ? "wait" : "" }[status.tone] },
    headCount: headCountOf(viewer),
    mayCompromise: phase === "declaring" && sides.length < 2,
    isUncontested: isUncontested(viewer),
    needsGM: open && !game.users.activeGM,
    held: open ? fittingMoves().length : 0,
    odds: oddsOf(chances),
    sides: drawn,
    isCrowded: drawn.filter(({ controls }) => controls?.moves?.spending).length > 1,
    beaten: beaten.map((each) => beatenContextOf(viewer, each)),
    takeBacks: lateTakeBacks(viewer),
    composer: composerOf(viewer),
    offer: viewer.offer,
    outcome: outcomeOf(viewer),
    tools: toolsOf(viewer),
  };
}

/** A card's buttons depend on the sheets until its scene has closed, and once more just after. */
function isLive(message: Message): boolean {
  const { phase, closings } = requireSystem(message, "conflict");
  const now = systemOf(activeSetting(), "setting")?.table.closings ?? 0;
  return phase !== "cancelled" && (phase !== "settled" || closings >= now - 1);
}

const PARTIALS = [
  "odds",
  "side",
  "words",
  "controls",
  "moves",
  "face",
  "spending",
  "standing",
  "composer",
  "outcome",
  "tools",
];

export const cardTemplate = memoizeAsync(async (): Promise<(context: CardContext) => string> => {
  const [template] = await Promise.all([loadTemplate("conflict/card"), loadPartials("conflict", PARTIALS)]);
  return template;
});

/** What a card does in the chat and in a window alike. */
export const BEHAVIOUR: Omit<CardKind, "html"> = { isLive, actions, onInput, onUnfold };
