/** In one room, the faces that everyone rolled for Framing or Advancing. The last tap sends them all. */
import { isSharedScreen, titled } from "../../../campaign/people/people";
import type { TableViewer } from "../../../campaign/table/viewer";
import { nextToWrite } from "../../../rules/table/framing";
import { physicalSoFar, type PhysicalRoll } from "../../../rules/table/order";
import { presentPcs, presentPeople } from "../../../rules/table/people";
import type { OrderRoll } from "../../../rules/table/state";
import { facesOf, type DieFace } from "../../../ui/faces";
import type { CommandButton } from "../../../ui/forms/command";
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

let tapped: PhysicalRoll[] = [];
/** The roll that those faces belong to. */
let tappedFor = "";

export const PHYSICAL_DICE_ACTIONS = {
  face({ rolls = "[]" }: DOMStringMap): void {
    tapped = JSON.parse(rolls) as PhysicalRoll[];
    redrawWindows();
  },
};

/** The roll that this screen should ask the faces of, if one is due. */
function physicalRollOf(viewer: TableViewer): "rollFraming" | "rollAdvancing" | undefined {
  if (!isSharedScreen()) return undefined;
  const { table, situation } = viewer;
  if (table.phase === "framing" && !nextToWrite(situation)) return undefined;
  return (["rollFraming", "rollAdvancing"] as const).find((type) => viewer.allows({ type }));
}

export function physicalDiceOf(viewer: TableViewer): PhysicalDiceContext | undefined {
  const type = physicalRollOf(viewer);
  const { setting, table } = viewer;
  const now = [setting.uuid, table.episode, table.closings, type].join();
  if (now !== tappedFor) [tappedFor, tapped] = [now, []];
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
