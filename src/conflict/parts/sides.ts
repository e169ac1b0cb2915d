import { t } from "../../foundry/i18n";
import { isUnattended, playsAs } from "../../foundry/people";
import { actorAt } from "../../foundry/world";
import { canBoost } from "../../rules/conflict/flow";
import { bonusOf, boostOf, dieOf, leaders, scoreOf } from "../../rules/conflict/score";
import { isOpen, nameOf, sideOf, supportedBy, wordsOf, type Side } from "../../rules/conflict/state";
import { odds } from "../../rules/odds";
import type { CommandButton } from "../../ui/command";
import { button } from "../buttons";
import { draftOf } from "../drafts";
import type { Viewer } from "../viewer";
import { actingPerson } from "./composer";
import { controlsOf } from "./controls";
import { reasonsOf } from "./reasons";

const COLOURS = 6;

/** Never rounds a chance to certainty. */
function percent(chance: number): string {
  const format = (value: number): string => value.toLocaleString(game.i18n.lang, { style: "percent" });
  if (chance > 0 && chance < 0.005) return `<${format(0.01)}`;
  return chance >= 0.995 && chance < 1 - 1e-9 ? `>${format(0.99)}` : format(chance);
}

export interface Chance {
  name: string;
  colour: number | "tie";
  share: number;
  percent: string;
}

/** Each side's chance, then a tie's, until the last die is rolled. A die that is rolled counts as it fell. */
export function chancesOf({ conflict: { phase, sides } }: Viewer): Chance[] {
  if ((phase !== "declaring" && phase !== "rolling") || sides.length < 2) return [];
  const throws = sides.map((side) => {
    const score = scoreOf(side);
    return score === null ? { die: dieOf(side), bonus: bonusOf(side) } : { die: 1, bonus: score - 1 };
  });
  const { win, tie } = odds(throws);
  const chance = (name: string, colour: Chance["colour"], value = 0): Chance => {
    return { name, colour, share: Math.round(value * 1000) / 10, percent: percent(value) };
  };
  const wins = sides.map((side, index) => chance(nameOf(side), (index % COLOURS) + 1, win[index]));
  return [...wins, chance(t("Conflict.Tie"), "tie", tie)];
}

function badgeOf(viewer: Viewer, side: Side): { text: string; tone: string; icon: string } | undefined {
  const { phase, sides, winner } = viewer.conflict;
  if (side.actor === winner) return { text: t("Conflict.Badge.Wins"), tone: "good", icon: "crown" };
  if (phase !== "boosting") return undefined;
  const top = leaders(sides);
  if (top.length === 1 && top[0] === side)
    return { text: t("Conflict.Badge.Leads"), tone: "good", icon: "crown" };
  if (side.passed) return { text: t("Conflict.Badge.Passed"), tone: "plain", icon: "pass" };
  if (!canBoost(viewer.at, side)) return { text: t("Conflict.Badge.Spent"), tone: "plain", icon: "pass" };
  return top.includes(side) ? { text: t("Conflict.Badge.Tied"), tone: "ember", icon: "conflict" } : undefined;
}

function supportButton(viewer: Viewer, side: Side): CommandButton | undefined {
  const { conflict } = viewer;
  if (side.face !== null || !isOpen(conflict) || conflict.winner) return undefined;
  const person = actingPerson(viewer);
  if (!person || person.takenOut) return undefined;
  const own = sideOf(conflict, person.actor);
  const backed = supportedBy(conflict, person.actor);
  if (own === side || backed === side || ((own ?? backed)?.face ?? null) !== null) return undefined;

  const command = { type: "support", actor: person.actor, target: side.actor } as const;
  const label = t(own ? "Conflict.SupportInstead" : "Conflict.Support");
  const spoken = `${label}: ${nameOf(side)}`;
  return button(viewer, command, label, {
    icon: "support",
    look: own ? "is-small is-quiet" : "is-wide",
    spoken,
  });
}

export function sidesOf(viewer: Viewer, chances: Chance[]): object[] {
  const { conflict, sender, at } = viewer;
  return conflict.sides.map((side, index) => {
    const person = at.person(side.actor);
    const mayAct = person && sender.owns(side.actor) && conflict.phase !== "cancelled";
    // The GM's controls for a player who is here stay folded away.
    const standsIn = mayAct && isOpen(conflict) && !playsAs(side.actor) && !isUnattended(side.actor);
    const isUnfolded = draftOf(viewer.message).unfolded.has(side.actor);
    const bonus = bonusOf(side) + boostOf(side);
    return {
      actor: side.actor,
      name: nameOf(side),
      player: side.npcName && side.name,
      img: (actorAt(side.npc) ?? actorAt(side.actor))?.img,
      colour: (index % COLOURS) + 1,
      words: wordsOf(side),
      die: dieOf(side),
      face: side.face,
      bonus: bonus !== 0 && bonus,
      score: scoreOf(side),
      chance: chances[index]?.percent,
      badge: badgeOf(viewer, side),
      lost: conflict.winner !== "" && conflict.winner !== side.actor,
      reasons: reasonsOf(side),
      support: supportButton(viewer, side),
      controls: mayAct && (isUnfolded || !standsIn) && controlsOf(viewer, side, person, isUnfolded),
      standsIn,
    };
  });
}
