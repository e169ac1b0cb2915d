import { playStyle } from "../../foundry/settings";
import { listed, t } from "../../foundry/i18n";
import { called, isSharedScreen, playsHere, titled } from "../../campaign/people/people";
import type { Named } from "../../rules/person";
import { nextToAdvance } from "../../rules/table/advancing";
import { cardIsDue } from "../../rules/table/agendas";
import { stillAdrift } from "../../rules/table/evolution";
import { nextToPick, writerOf } from "../../rules/table/framing";
import { isPresent, presentPcs, sharesClosing } from "../../rules/table/people";
import { evolutionIsDue } from "../../rules/table/reflecting";
import { PARTS, type Part } from "../../rules/table/state";
import type { Status } from "../../ui/viewer";
import type { TableViewer } from "../../campaign/table/viewer";

export interface TableStatus extends Status {
  /** Tells one move of a scene from the next, whatever people are called. */
  step: string;
  /** The UUIDs of those for whom the table waits. */
  awaited: string[];
  /** It waits for nobody in particular. */
  isOpen?: boolean;
}

/** A step that waits for these people. */
function turn(viewer: TableViewer, step: string, people: Named[], part = ""): TableStatus {
  const mine = people.filter(({ actor }) => playsHere(actor));
  const tone = mine.length > 0 ? "yours" : "waiting";
  const names = tone === "yours" ? mine.map(titled) : people.map(called);
  return {
    tone,
    step: [step, ...mine.map(({ actor }) => actor)].join(),
    awaited: people.map(({ actor }) => actor),
    text: t(`Table.Status.${step}.${tone}`, { name: listed([...new Set(names)]), part }),
  };
}

const gmTurn = (viewer: TableViewer, step: string): TableStatus => ({
  ...turn(viewer, step, [viewer.situation.setting]),
  awaited: [],
});

/** In one room, everyone rolls their own die. */
function rollTurn(viewer: TableViewer, step: string): TableStatus {
  const status = gmTurn(viewer, step);
  if (playStyle() !== "room") return status;
  return { ...status, text: t(isSharedScreen() ? `Room.Status.${step}` : "Room.Status.TellFace") };
}

/** A step that waits for nobody in particular. */
function openStep(step: string, part = ""): TableStatus {
  return { tone: "waiting", step, awaited: [], isOpen: true, text: t(`Table.Status.${step}`, { part }) };
}

function advancing(viewer: TableViewer): TableStatus {
  const { situation, table } = viewer;
  const next = nextToAdvance(situation);
  if (!cardIsDue(situation)) return gmTurn(viewer, "WriteAgendas");
  if (presentPcs(situation).length === 0) return gmTurn(viewer, "NobodyToPick");
  if (table.advancing.order.length === 0) return rollTurn(viewer, "RollAdvancing");
  return next ? turn(viewer, "Advance", [next]) : gmTurn(viewer, "Settle");
}

const partNames = (parts: Part[]): string => listed(parts.map((part) => t(`Table.ThePart.${part}`)));

/** The framers write at once, and each may start while the next one picks. */
function framing(viewer: TableViewer): TableStatus {
  const { situation, table } = viewer;
  const blank = PARTS.filter((part) => !table.scene[part].text);
  if (blank.length === 0) return gmTurn(viewer, "Collaborate");
  if (table.scene.order.length === 0) return rollTurn(viewer, "RollFraming");

  const due = blank.flatMap((part) => {
    const by = writerOf(situation, part);
    return by ? [{ part, by }] : [];
  });
  const mine = due.filter(({ by }) => playsHere(by.actor));
  const picker = nextToPick(situation);
  if (picker && (playsHere(picker.actor) || mine.length === 0)) return turn(viewer, "Pick", [picker]);
  if (due.length === 0) return openStep("Unwritten", partNames(blank));
  const writers = due.map(({ by }) => by);
  const status = turn(
    viewer,
    "Write",
    writers,
    partNames((mine.length > 0 ? mine : due).map(({ part }) => part)),
  );
  if (!isSharedScreen() || mine.length === 0) return status;
  // Several framers share the screen, so each is named with their own part.
  const shares = mine.map(({ part, by }) =>
    t("Room.Status.Part", { name: called(by), part: partNames([part]) }),
  );
  return { ...status, text: t("Room.Status.Write", { parts: listed(shares) }) };
}

function collaborating({ own }: TableViewer): TableStatus {
  if (!own) return openStep("Watching");
  return openStep(own.takenOut ? "TakenOut" : "Collaborating");
}

function closing(viewer: TableViewer): TableStatus {
  const { situation, table, sender } = viewer;
  const claiming = presentPcs(situation).filter(
    ({ actor }) => sharesClosing(situation, actor) && !table.scene.done.includes(actor),
  );
  const status = claiming.length > 0 ? turn(viewer, "Claim", claiming) : gmTurn(viewer, "End");
  if (!sender.isGM || claiming.length === 0) return status;
  // `done` binds nobody, so the GM may end the scene at any time.
  const name = listed(claiming.map((pc) => pc.name));
  const key = isSharedScreen() ? "Room.Status.Claim" : "Table.Status.StillClaiming";
  return { ...status, tone: "yours", text: t(key, { name }) };
}

function reflecting(viewer: TableViewer): TableStatus {
  const { situation, table } = viewer;
  if (table.oneShot) return openStep("Epilogues");
  const offers = table.offers.filter(
    ({ accepted, target }) => !accepted && (isPresent(situation, target) || playsHere(target)),
  );
  const targets = offers.map(({ target, targetName }) => ({ actor: target, name: targetName }));
  if (evolutionIsDue(situation) && !targets.some(({ actor }) => playsHere(actor)))
    return gmTurn(viewer, "Evolve");
  if (viewer.sender.isGM && stillAdrift(situation).length > 0)
    return { ...openStep("Realign"), tone: "yours" };
  if (targets.length > 0) return turn(viewer, "Answer", targets);
  const mayInspire = (viewer.own?.influence ?? 0) >= situation.options.inspirationCost;
  return openStep(mayInspire ? "Reflecting" : "LookingBack");
}

/** Whose move it is. The text marks the game's words, as `phrases.ts` reads them. */
export function statusOf(viewer: TableViewer): TableStatus {
  if (viewer.situation.conflictOpen) return openStep("Conflict");
  switch (viewer.table.phase) {
    case "setup":
      return gmTurn(viewer, viewer.situation.isUnbuilt ? "SetUp" : "Begin");
    case "advancing":
      return advancing(viewer);
    case "framing":
      return framing(viewer);
    case "collaborating":
      return collaborating(viewer);
    case "closing":
      return closing(viewer);
    case "reflecting":
      return reflecting(viewer);
  }
}
