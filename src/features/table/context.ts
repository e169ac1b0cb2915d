import { t } from "../../foundry/i18n";
import type { Named } from "../../rules/person";
import { nextToAdvance } from "../../rules/table/advancing";
import { nextToPick } from "../../rules/table/framing";
import { isScenePhase, PHASES, type TablePhase, type OrderRoll } from "../../rules/table/state";
import { SMALL, type CommandButton } from "../../ui/forms/command";
import type { Word } from "../../ui/glossary";
import { dataOf, openMessage } from "../../campaign/table/conflicts";
import type { TableViewer } from "../../campaign/table/viewer";
import type { DrawerContext } from "./drawers";
import { advancingOf, type AdvancingContext } from "./parts/agendas";
import { boundariesLine } from "./parts/boundaries";
import { castOf, type CastContext } from "./parts/cast";
import { choicesOf, inOrderOfNeed, type Choice } from "./parts/choices";
import { closingOf, type ClosingContext } from "./parts/closing";
import { cueOf, undoButton, type CueContext } from "./parts/cue";
import { partsOf, type PartContext } from "./parts/framing";
import { physicalDiceOf, type PhysicalDiceContext } from "./parts/physical-dice";
import { reflectingChoices, reflectingOf, type ReflectingContext } from "./parts/reflecting";
import { sceneOf, type SceneContext } from "./parts/scene";
import { seatsOf, type SeatsContext } from "./parts/seats";
import { showsHint, type WindowState } from "./state";
import { statusOf } from "./status";
import { isSharedScreen, titled } from "../../campaign/people/people";

interface Step {
  label: string;
  word: Word;
  isCurrent: boolean;
  goTo: CommandButton | false;
}

/** For `table/order.hbs`: who rolled what, highest first. */
type OrderContext = (OrderRoll & { isNext: boolean })[];

/** What lies on the stage in one phase. */
interface Panels {
  order?: OrderContext;
  advancing?: AdvancingContext;
  parts?: PartContext[];
  closing?: ClosingContext;
  reflecting?: ReflectingContext;
}

/** For `table/table.hbs`, once there is a Setting. */
export interface TableContext extends Panels {
  isGM: boolean;
  isCompact: boolean;
  /** A group in one room is offered the display at once. Others find it among the corrections. */
  offersDisplay: boolean;
  isCorrecting: boolean;
  name: string;
  img?: string;
  episode: number;
  sceneNumber: number;
  phase: TablePhase;
  isInScene: boolean;
  inConflict: boolean;
  /** Whether the place and the cast take the whole stage. */
  isShowing: boolean;
  /** Changes with each move that is new to this user. */
  move: string;
  /** Whether the Conflict's slot is drawn. Between Conflicts, it holds the latest result. */
  hasSlot: boolean;
  showsHint: boolean;
  steps: Step[];
  scene: SceneContext;
  cast: CastContext | false;
  choices: Choice[];
  physicalDice?: PhysicalDiceContext;
  cue: CueContext;
  seats: SeatsContext;
  drawer?: DrawerContext;
  boundaries: string;
  hasAgendas: boolean;
  undo: CommandButton | false;
  renumber: CommandButton | false;
}

function stepsOf(viewer: TableViewer): Step[] {
  const { phase: current, oneShot } = viewer.table;
  return PHASES.filter((phase) => phase !== "setup")
    .filter((phase) => phase !== "advancing" || !oneShot)
    .map((phase) => {
      const label = t(`Table.Phase.${phase}`);
      const endsEpisode = current === "reflecting" && phase === "advancing";
      const confirm = endsEpisode ? t("Table.NextEpisodeQuestion") : undefined;
      return {
        label,
        word: phase === "collaborating" ? "collaboration" : phase,
        isCurrent: phase === current,
        goTo: viewer.forGM({ type: "goTo", phase }, label, { look: "sp-step", confirm }),
      };
    });
}

function orderOf(order: OrderRoll[], next?: Named): OrderContext {
  return order.map((roll) => ({ ...roll, name: titled(roll), isNext: roll.actor === next?.actor }));
}

function panelsOf(viewer: TableViewer, { isCorrecting }: WindowState): Panels {
  const { situation, table } = viewer;
  switch (table.phase) {
    case "advancing":
      return {
        order: orderOf(table.advancing.order, nextToAdvance(situation)),
        advancing: advancingOf(viewer),
      };
    case "framing":
      return { order: orderOf(table.scene.order, nextToPick(situation)), parts: partsOf(viewer) };
    case "closing":
      return { closing: closingOf(viewer, isCorrecting) };
    case "reflecting":
      return { reflecting: reflectingOf(viewer) };
    default:
      return {};
  }
}

export function contextOf(viewer: TableViewer, state: WindowState): TableContext {
  const { table, setting, situation, sender } = viewer;
  const { phase } = table;
  const { isCompact, isCorrecting } = state;
  const status = statusOf(viewer);
  const isInScene = isScenePhase(phase);
  const card = openMessage();
  return {
    isGM: sender.isGM,
    isCompact,
    offersDisplay: isSharedScreen() || isCorrecting,
    isCorrecting,
    name: setting.name,
    img: setting.img,
    episode: table.episode,
    sceneNumber: table.scene.number,
    phase,
    isInScene,
    inConflict: situation.conflictOpen,
    isShowing: phase === "collaborating" && !situation.conflictOpen && !isCompact,
    move: [phase, status.step, status.tone, card && dataOf(card).phase].join(),
    hasSlot: situation.conflictOpen || phase === "collaborating",
    showsHint: showsHint(phase),
    steps: stepsOf(viewer),
    scene: sceneOf(viewer),
    cast: isInScene && castOf(viewer),
    choices: inOrderOfNeed([...reflectingChoices(viewer), ...choicesOf(viewer)]),
    ...panelsOf(viewer, state),
    physicalDice: physicalDiceOf(viewer),
    cue: cueOf(viewer, status, isCorrecting),
    seats: seatsOf(viewer, isCorrecting, status.awaited),
    boundaries: boundariesLine(viewer),
    hasAgendas: phase !== "advancing" && situation.factions.length + table.agenda.lines.length > 0,
    undo: isCorrecting && undoButton(viewer),
    renumber: isCorrecting && viewer.button({ type: "renumber" }, t("Table.Renumber"), SMALL),
  };
}
