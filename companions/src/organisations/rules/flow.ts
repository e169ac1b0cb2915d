/** How a conflict goes from one step to the next. */
import { other, type SideIndex } from "../../shared/rules/command";
import { actorOf, type Table } from "../../shared/rules/table";
import { tell } from "./chat";
import { shedMild } from "./organisation";
import { BOXES, type Clash, type Organisation, type Severity, type Side, type Track } from "./state";

export const POINTS = { mild: 1, moderate: 2, severe: 3 } as const;
export const CONSEQUENCES_TO_FALL = 3;

export function total({ rating, dice: [plus = 0, minus = 0], edge }: Side): number {
  return rating + plus - minus + edge;
}

export const margin = ({ sides }: Clash): number => Math.abs(total(sides[0]) - total(sides[1]));

/** The side with the higher total. With equal totals, it is the declarer. */
export const ahead = ({ sides }: Clash): SideIndex => (total(sides[1]) > total(sides[0]) ? 1 : 0);

export const BEAD_PHASES = ["dispute", "bidding"] as const;
export const takesBeads = ({ phase }: Clash): boolean => BEAD_PHASES.some((each) => each === phase);

/** The mildest Consequence that the last exchange allows. */
export function leastSeverity({ hits }: Clash): Severity {
  const overflow = hits.at(-1)?.overflow ?? 0;
  return overflow <= 2 ? "mild" : overflow <= 4 ? "moderate" : "severe";
}

export function nextToRoll({ sides, first }: Clash): SideIndex {
  return sides[first].dice.length === 0 ? first : other(first);
}

export function goTo(clash: Clash, phase: Clash["phase"]): void {
  clash.phase = phase;
  clash.declined = "";
  clash.turn++;
}

export function nextExchange(clash: Clash): void {
  for (const side of clash.sides) Object.assign(side, { dice: [], edge: 0, invoked: [], stands: false });
  clash.exchange++;
  goTo(clash, "rolling");
}

/** Once both sides stand. */
export function resolve(clash: Clash, table: Table): void {
  const winner = ahead(clash);
  if (clash.phase === "dispute") {
    clash.first = winner;
    return nextExchange(clash);
  }
  clash.loser = other(winner);
  const { skill } = clash.sides[winner];
  if (clash.track !== "any") strike(clash, clash.track, table);
  else if (skill === "force" || margin(clash) === 0) strike(clash, "order", table);
  else if (skill === "resources") strike(clash, "treasury", table);
  else goTo(clash, "aiming");
}

export function strike(clash: Clash, track: Track, table: Table): void {
  const { stress } = actorOf<Organisation>(table, "organisation", clash.sides[clash.loser]);
  const overflow = Math.max(0, stress[track] + margin(clash) - BOXES);
  stress[track] += margin(clash) - overflow;
  clash.hits.push({ side: clash.loser, stress: margin(clash), track, overflow });
  if (overflow > 0) goTo(clash, "consequence");
  else nextExchange(clash);
}

export function end(clash: Clash, ending: Clash["ending"], table: Table): void {
  for (const { actor } of clash.sides) {
    const organisation = table.find<Organisation>("organisation", actor);
    if (organisation) shedMild(organisation);
  }
  if (clash.concession) {
    // The offer was announced in the chat, so what became of it is too.
    const { side, terms } = clash.concession;
    const [offerer, rival] = [clash.sides[side], clash.sides[other(side)]];
    if (ending === "conceded") tell(table, "Concedes", [offerer, rival], { words: terms });
    else tell(table, "Lapses", [offerer]);
  }
  clash.ending = ending;
  clash.offer = null;
  if (ending !== "conceded") clash.concession = null;
  goTo(clash, "ended");
}
