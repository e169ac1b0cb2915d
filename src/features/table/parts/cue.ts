/** The bar between the stage and the seats: whose move it is, and the one next step. */
import { fittingMoves } from "../../../campaign/table/waiting";
import { t } from "../../../foundry/i18n";
import { playStyle } from "../../../foundry/settings";
import { isDueBack, isSharedScreen, isUnattended, playsAs } from "../../../campaign/people/people";
import { setupTask } from "../../../campaign/table/setup-task";
import { hasBegun } from "../../../rules/setup/opening";
import { nextToAdvance } from "../../../rules/table/advancing";
import { cardIsDue } from "../../../rules/table/agendas";
import { sceneIsOpen } from "../../../rules/table/closing";
import { nextToPick, nextToWrite } from "../../../rules/table/framing";
import { inOrder } from "../../../rules/table/order";
import { presentPcs, presentPeople, sharesClosing } from "../../../rules/table/people";
import { evolutionIsDue } from "../../../rules/table/reflecting";
import { framersOf, PARTS, type TablePhase } from "../../../rules/table/state";
import { LARGE, MAIN, QUIET, SMALL, type CommandButton } from "../../../ui/forms/command";
import type { TableViewer } from "../../../campaign/table/viewer";
import { hasCardToUse } from "../../prep";
import { phrasesOf, type Phrase } from "../phrases";
import { showsHint } from "../state";
import type { TableStatus } from "../status";
import { npcPlayerOf } from "./cast";
import { owedReminder } from "./choices";
import { outlookOf } from "./reflecting";
import { isBeingPlayed } from "./scene";

interface Steps {
  /** The lesser ones first, and the next step last. */
  buttons: (CommandButton | false | undefined)[];
  /** A second line, under the status. */
  note?: string | false;
  offersConflict?: boolean;
  offersTie?: boolean;
}

export interface CueContext extends Steps {
  tone: TableStatus["tone"];
  icon: string;
  status: Phrase[];
  hint: Phrase[] | false;
  owed: string | false;
  offersCard: boolean;
  needsGM: boolean;
  /** How many moves wait for a GM. */
  held: number;
  /** The label of a button that leads to the set-up window, when this user is wanted there. */
  toSetup: string | false;
  isSetupNext: boolean;
  mayChangeCharacter: boolean;
  mayShowOpening: boolean;
}

const ICONS = { yours: "play", waiting: "wait", done: "check" };

const firstScene = (viewer: TableViewer): CommandButton | false =>
  viewer.forGM({ type: "goTo", phase: "framing" }, t("Table.FirstScene"), { ...MAIN, icon: "next" });

/** Only the GM ends the opening, so until then a player's next step is to go back to it. */
const waitsForOpening = ({ situation, sender }: TableViewer): boolean =>
  situation.isInOpening && !sender.isGM;

/** In one room the physical dice come first. */
function rollButton(
  viewer: TableViewer,
  type: "rollAdvancing" | "rollFraming",
  label: string,
): CommandButton {
  return playStyle() === "room"
    ? viewer.button({ type }, t("Room.RollOnScreen"), { icon: "roll" })
    : viewer.button({ type }, label, { ...MAIN, icon: "roll" });
}

function passButton(
  viewer: TableViewer,
  type: "passAdvancing" | "passFraming",
  actor: string,
): CommandButton | false {
  return (
    viewer.sender.owns(actor) &&
    viewer.button({ type, actor }, t("Conflict.Pass"), isDueBack(actor) ? QUIET : {})
  );
}

function advancing(viewer: TableViewer): Steps {
  const { situation, table, sender } = viewer;
  if (!cardIsDue(situation)) return { buttons: [firstScene(viewer)] };
  const next = nextToAdvance(situation);
  const isRolled = table.advancing.order.length > 0;
  const isDone = (isRolled && !next) || presentPcs(situation).length === 0;
  const restart = isRolled && viewer.forGM({ type: "restart" }, t("Table.Restart"), QUIET);
  if (isDone) return { buttons: [restart, viewer.forGM({ type: "settleAgendas" }, t("Table.Settle"), MAIN)] };
  return {
    offersTie: next && sender.owns(next.actor) && situation.factions.length > 1,
    buttons: [
      restart,
      viewer.forGM({ type: "settleAgendas" }, t(isRolled ? "Table.SettleEarly" : "Table.SkipPicks"), QUIET),
      next && passButton(viewer, "passAdvancing", next.actor),
      !isRolled && viewer.isHere && rollButton(viewer, "rollAdvancing", t("Table.RollAdvancing")),
    ],
  };
}

function framing(viewer: TableViewer): Steps {
  const { situation, table } = viewer;
  const onward = { type: "goTo", phase: "collaborating" } as const;
  if (!nextToWrite(situation)) return { buttons: [viewer.forGM(onward, t("Table.PlayScene"), MAIN)] };
  const skip = viewer.forGM(onward, t("Table.SkipFraming"), QUIET);
  if (table.scene.order.length === 0) {
    const end = viewer.forGM({ type: "goTo", phase: "reflecting" }, t("Table.EndEpisode"));
    const roll = rollButton(viewer, "rollFraming", t("Table.RollFraming"));
    return {
      buttons: [skip, table.scene.number > 1 && end, viewer.isHere && !waitsForOpening(viewer) && roll],
    };
  }
  const picker = nextToPick(situation);
  const framesNothing = npcPlayerOf(viewer);
  const saidAloud = isSharedScreen() && !picker && viewer.button(onward, t("Room.FramedAloud"), MAIN);
  return {
    note: framesNothing && t("Table.FramesNothing"),
    buttons: [
      !saidAloud && skip,
      viewer.forGM({ type: "restart" }, t("Table.Restart"), QUIET),
      saidAloud,
      picker && passButton(viewer, "passFraming", picker.actor),
    ],
  };
}

function collaborating(viewer: TableViewer): Steps {
  if (!viewer.own) return { buttons: [] };
  return {
    note: t("Table.Compromise"),
    offersConflict: true,
    buttons: [viewer.button({ type: "moveOn" }, t("Table.MoveOn"), { ...LARGE, icon: "next" })],
  };
}

function closing(viewer: TableViewer): Steps {
  const { situation, table } = viewer;
  const mine = presentPcs(situation).filter(({ actor }) => playsAs(actor) && sharesClosing(situation, actor));
  const finish = mine.map(({ actor, name }) => {
    const isDone = table.scene.done.includes(actor);
    const label = mine.length > 1 ? t("Table.DoneAs", { name }) : t("Table.Done");
    const options = { ...(isDone ? LARGE : MAIN), icon: "check", pressed: isDone };
    return viewer.button({ type: "done", actor, done: !isDone }, label, options);
  });
  return {
    note: table.reopened?.nextIsUnderWay && t("Table.NextSceneKept", { number: table.reopened.next.number }),
    buttons: [
      ...finish,
      viewer.forGM({ type: "goTo", phase: "collaborating" }, t("Table.BackToScene"), QUIET),
      viewer.forGM({ type: "endScene" }, t("Table.EndScene"), { ...MAIN, icon: "check" }),
    ],
  };
}

function reflecting(viewer: TableViewer): Steps {
  const { situation, table } = viewer;
  const isOpen = sceneIsOpen(situation);
  const look = evolutionIsDue(situation) || isOpen ? LARGE : MAIN;
  return {
    note: isOpen ? t("Table.SceneOpen", { number: table.scene.number }) : outlookOf(viewer),
    buttons: [
      isOpen && viewer.forGM({ type: "endScene" }, t("Table.EndScene"), MAIN),
      !table.oneShot &&
        viewer.forGM({ type: "nextEpisode" }, t("Table.NextEpisode"), { ...look, icon: "next" }),
    ],
  };
}

const STEPS: Record<TablePhase, (viewer: TableViewer) => Steps> = {
  setup: (viewer) => ({ buttons: [!viewer.situation.isUnbuilt && firstScene(viewer)] }),
  advancing,
  framing,
  collaborating,
  closing,
  reflecting,
};

/** A player whose PC is marked absent can say that they are here. */
function arrivals(viewer: TableViewer): CommandButton[] {
  const away = viewer.table.roster.filter(({ actor, present }) => !present && playsAs(actor));
  return (viewer.own ? [] : away).map(({ actor, name }) =>
    viewer.button({ type: "seat", actor }, t("Table.JoinAs", { name }), SMALL),
  );
}

function toSetup({ sender, setting, situation, table }: TableViewer): string | false {
  const { stage } = setting.system.setup;
  if (situation.isInOpening) return t("Opening.Back");
  if (stage !== "done" && table.phase === "setup") return t("Table.OpenSetup");
  const isSeated = table.roster.some(({ actor }) => sender.owns(actor));
  return !sender.isGM && (setupTask() !== "" || !isSeated) && t("Table.GetCharacter");
}

/** Whether the GM rolled high enough for a part of this scene, and has none yet. */
function hasPickToCome({ situation, table, setting }: TableViewer): boolean {
  const framers = inOrder(table.scene.order, presentPeople(situation)).slice(0, PARTS.length);
  return (
    table.phase === "framing" &&
    nextToPick(situation) !== undefined &&
    framers.some(({ actor }) => actor === setting.uuid) &&
    !framersOf(table.scene).includes(setting.uuid)
  );
}

/** Tells the GM when the table waits only for people whose players aren't connected. */
function standInNote(viewer: TableViewer, { tone, awaited }: TableStatus): string | false {
  const { sender, setting } = viewer;
  const isAway = (actor: string): boolean => actor !== setting.uuid && isUnattended(actor);
  const isHeldUp = sender.isGM && tone === "waiting" && awaited.length > 0 && awaited.every(isAway);
  const post = t(hasPickToCome(viewer) ? "PlayStyle.WriteAhead" : "PlayStyle.NextVisit");
  return isHeldUp && { online: t("Table.StandIn"), post, room: "" }[playStyle()];
}

export function undoButton(viewer: TableViewer): CommandButton | false {
  const options = { ...QUIET, icon: "undo" };
  return (
    viewer.table.lastClosing !== null &&
    viewer.forGM({ type: "undoClosing" }, t("Table.UndoClosing"), options)
  );
}

/** Whether nothing of a scene has been played since the last Closing, or since the game began. */
function isBetweenScenes(viewer: TableViewer): boolean {
  return viewer.situation.conflicts.length === 0 && !isBeingPlayed(viewer);
}

export function cueOf(viewer: TableViewer, status: TableStatus, isCorrecting: boolean): CueContext {
  const { tone, text, isOpen } = status;
  const { table, sender, setting } = viewer;
  const { phase } = table;
  // Once the next scene is rolled for, the undo moves under Correct.
  const offersUndo = !isCorrecting && isBetweenScenes(viewer) && table.scene.order.length === 0;
  const steps = STEPS[phase](viewer);
  return {
    ...steps,
    note: standInNote(viewer, status) || steps.note,
    buttons: [offersUndo && undoButton(viewer), ...arrivals(viewer), ...steps.buttons],
    tone,
    icon: isOpen ? "speak" : ICONS[tone],
    status: phrasesOf(text),
    // Reflecting's hint is about Inspiration, which a one-shot leaves out.
    hint:
      showsHint(phase) && !(table.oneShot && phase === "reflecting") && phrasesOf(t(`Table.Hint.${phase}`)),
    owed: owedReminder(viewer),
    offersCard: hasCardToUse(viewer),
    needsGM: !game.users.activeGM,
    held: fittingMoves().length,
    toSetup: toSetup(viewer),
    mayChangeCharacter:
      tone !== "yours" &&
      !sender.isGM &&
      table.closings === 0 &&
      isBetweenScenes(viewer) &&
      setting.system.setup.chairs.length > 0,
    mayShowOpening:
      sender.isGM && setting.system.setup.stage === "done" && phase === "framing" && !hasBegun(table),
    isSetupNext: viewer.situation.isUnbuilt || !viewer.own || waitsForOpening(viewer),
  };
}
