/** In one room, the faces that everyone rolled for Framing or Advancing. The last tap sends them all. */
import { facesOf, type DieFace } from "../../../campaign/people/dice";
import { isSharedScreen, titled } from "../../../campaign/people/people";
import { TableViewer } from "../../../campaign/table/viewer";
import { nextToWrite } from "../../../rules/table/framing";
import { physicalSoFar, type PhysicalRoll } from "../../../rules/table/order";
import { presentPcs, presentPeople } from "../../../rules/table/people";
import type { OrderRoll } from "../../../rules/table/state";
import type { CommandButton } from "../../../ui/forms/command";
import { keepChoices, keptChoices } from "../../../ui/forms/draft-store";
import { redrawWindows } from "../../../ui/windows/live-window";
import { portraitOf } from "../../../campaign/table/waiting";

interface Tap extends DieFace {
  /** All the faces so far, with this one, as JSON. */
  rolls: string;
  send: CommandButton | false;
}

/** For `table/physical-dice.hbs`. */
export interface PhysicalDiceContext {
  rollers: (OrderRoll & { img: string; isTied: boolean; taps: Tap[] })[];
  hasBegun: boolean;
}

/** The faces that were tapped so far. They are a draft, so they outlast a reload. */
interface Tapped {
  /** Names the roll that they belong to. */
  roll: string;
  rolls: PhysicalRoll[];
}

const draftKey = ({ setting }: TableViewer): string => `physical dice ${setting.uuid}`;
const rollName = (viewer: TableViewer): string =>
  [viewer.table.episode, viewer.table.closings, physicalRollOf(viewer)].join();

export function tapFace({ rolls = "[]" }: DOMStringMap): void {
  const viewer = TableViewer.now();
  if (!viewer) return;
  const tapped: Tapped = { roll: rollName(viewer), rolls: JSON.parse(rolls) as PhysicalRoll[] };
  keepChoices(draftKey(viewer), tapped);
  redrawWindows();
}

/** The faces of a roll that is over are forgotten, so that it starts afresh if the GM restarts it. */
function tappedRolls(viewer: TableViewer): PhysicalRoll[] {
  const tapped = keptChoices(draftKey(viewer)) as Tapped | undefined;
  if (tapped?.roll === rollName(viewer)) return tapped.rolls;
  if (tapped) keepChoices(draftKey(viewer));
  return [];
}

/** The roll that this screen should ask the faces of, if one is due. */
function physicalRollOf(viewer: TableViewer): "rollFraming" | "rollAdvancing" | undefined {
  if (!isSharedScreen()) return undefined;
  const { table, situation } = viewer;
  if (table.phase === "framing" && !nextToWrite(situation)) return undefined;
  return (["rollFraming", "rollAdvancing"] as const).find((type) => viewer.allows({ type }));
}

export function physicalDiceOf(viewer: TableViewer): PhysicalDiceContext | undefined {
  const type = physicalRollOf(viewer);
  const tapped = tappedRolls(viewer);
  if (!type) return undefined;
  const people = (type === "rollFraming" ? presentPeople : presentPcs)(viewer.situation);
  const soFar = physicalSoFar(people, tapped);
  const tapOf = (roller: string, option: DieFace): Tap => {
    const rolls = soFar.map(({ actor, faces }) => ({
      actor,
      faces: actor === roller ? [...faces, option.face] : faces,
    }));
    const isLast = physicalSoFar(people, rolls).every(({ isDue }) => !isDue);
    const send = isLast && viewer.button({ type, rolls }, option.label, option);
    return { ...option, rolls: JSON.stringify(rolls), send };
  };
  return {
    hasBegun: soFar.some(({ faces }) => faces.length > 0),
    rollers: soFar.map(({ isDue, ...roll }) => {
      const named = { ...roll, name: titled(roll) };
      return {
        ...named,
        img: portraitOf(roll.actor),
        isTied: isDue && roll.faces.length > 0,
        taps: isDue ? facesOf(roll.die, named).map((option) => tapOf(roll.actor, option)) : [],
      };
    }),
  };
}
