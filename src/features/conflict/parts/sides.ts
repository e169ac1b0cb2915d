import { signed, t } from "../../../foundry/i18n";
import { isSharedScreen } from "../../../campaign/people/people";
import { canBoost } from "../../../rules/conflict/flow";
import { bonusOf, boostOf, dieOf, leaders, scoreOf } from "../../../rules/conflict/score";
import {
  nameOf,
  rewordedOf,
  sideOf,
  standingBidOf,
  supportedBy,
  wordsOf,
  type Conflict,
  type Side,
} from "../../../rules/conflict/state";
import type { CommandButton } from "../../../ui/forms/command";
import { actingPerson } from "../speaker";
import type { ConflictViewer } from "../viewer";
import { controlsOf, controlsOfBeaten, type ControlsContext } from "./controls";
import { colourOf, type Chance } from "./odds";
import { boostsOf, reasonsOf, type Reason } from "./reasons";

export interface Badge {
  text: string;
  tone: string;
  icon: string;
}

interface DeclarationContext {
  text: string;
  isReworded: boolean;
}

/** For `conflict/words.hbs`: someone's declarations. */
export interface WordsContext {
  /** Those of earlier rounds, which are folded away. */
  earlier: DeclarationContext[];
  latest: DeclarationContext[];
}

export interface BeatenContext {
  actor: string;
  label: string;
  words: WordsContext;
  controls?: ControlsContext;
}

/** A side's die and its score. */
export interface SideThrow {
  /** 0 while the chosen Attribute has no die left. */
  die: number;
  face: number | null;
  /** With its sign, or blank. */
  bonus: string;
  score: number | null;
}

/** For `conflict/side.hbs`. */
export interface SideContext extends SideThrow {
  actor: string;
  name: string;
  /** Who speaks for the NPC, if the side is one. */
  playedBy: string;
  isSetting: boolean;
  img: string;
  colour: number;
  isLost: boolean;
  isRolling: boolean;
  /** A move of theirs, or of a supporter, waits for a GM. */
  isWaiting: boolean;
  hasStandingBid: boolean;
  chance?: string;
  badge?: Badge;
  words: WordsContext;
  reasons: Reason[];
  boosts: Reason[];
  controls?: ControlsContext;
  support?: CommandButton;
}

function badgeOf(viewer: ConflictViewer, side: Side): Badge | undefined {
  const { phase, sides, winner } = viewer.conflict;
  const badge = (text: string, tone: string, icon: string): Badge => ({ text, tone, icon });
  if (viewer.isRolling(side.actor)) return badge(t("Conflict.Badge.Rolling"), "ember", "roll");
  if (side.actor === winner) return badge(t("Conflict.Badge.Wins"), "good", "crown");
  if (phase !== "boosting") return undefined;
  const top = leaders(sides);
  if (top.length === 1 && top[0] === side) return badge(t("Conflict.Badge.Leads"), "good", "crown");
  if (side.passed) return badge(t("Conflict.Badge.Passed"), "plain", "pass");
  if (!canBoost(viewer.situation, side)) return badge(t("Conflict.Badge.Spent"), "plain", "pass");
  return top.includes(side) ? badge(t("Conflict.Badge.Tied"), "ember", "conflict") : undefined;
}

function supportButton(viewer: ConflictViewer, side: Side): CommandButton | undefined {
  const { conflict } = viewer;
  // A shared screen has these buttons beside each person.
  if (!viewer.isBeforeDice || (viewer.hasFields && isSharedScreen())) return undefined;
  const person = actingPerson(viewer);
  if (!person || person.takenOut || person.departed) return undefined;
  const own = sideOf(conflict, person.actor);
  if (own === side || supportedBy(conflict, person.actor) === side) return undefined;

  const command = { type: "support", actor: person.actor, target: side.actor } as const;
  const label = t(own ? "Conflict.SupportInstead" : "Conflict.Support");
  const spoken = `${label}: ${nameOf(side)}`;
  return viewer.button(command, label, {
    icon: "support",
    look: own ? "is-small is-quiet" : "is-wide",
    spoken,
  });
}

/** How many of someone's declarations stay in view. A winner shows all, as all come true. */
const UNFOLDED = 2;

function wordsContextOf({ conflict }: ConflictViewer, actor: string, texts: string[]): WordsContext {
  const reworded = rewordedOf(conflict, actor);
  const words = texts.map((text, index) => ({
    text: text || t("Room.SaidAloud"),
    isReworded: reworded.includes(index),
  }));
  if (actor === conflict.winner) return { earlier: [], latest: words };
  return { earlier: words.slice(0, -UNFOLDED), latest: words.slice(-UNFOLDED) };
}

export function beatenContextOf(viewer: ConflictViewer, beaten: Conflict["beaten"][number]): BeatenContext {
  const { actor, name, declarations } = beaten;
  return {
    actor,
    label: t("Conflict.Beaten", { name }),
    words: wordsContextOf(viewer, actor, declarations),
    controls: controlsOfBeaten(viewer, beaten),
  };
}

export function throwOf(side: Side): SideThrow {
  const bonus = bonusOf(side) + boostOf(side);
  return {
    die: side.level > 0 || side.face ? dieOf(side) : 0,
    face: side.face,
    bonus: bonus ? signed(bonus) : "",
    score: scoreOf(side),
  };
}

export function sideContextOf(
  viewer: ConflictViewer,
  side: Side,
  index: number,
  chance?: Chance,
): SideContext {
  const { actor } = side;
  const { winner } = viewer.conflict;
  const isGM = viewer.situation.person(actor)?.isSetting ?? false;
  return {
    actor,
    name: nameOf(side),
    playedBy: side.npcName && t("Conflict.PlayedBy", { name: isGM ? t("Table.TheGM") : side.name }),
    isSetting: isGM && !side.npcName,
    img: viewer.sheets.shown(side.npc || actor).img,
    colour: colourOf(index),
    isLost: winner !== "" && winner !== actor,
    isRolling: viewer.isRolling(actor),
    isWaiting: [side, ...side.supporters].some((each) => viewer.hasWaitingMove(each.actor)),
    hasStandingBid: !winner && standingBidOf(viewer.conflict, actor) !== undefined,
    chance: chance?.percent,
    badge: badgeOf(viewer, side),
    ...throwOf(side),
    words: wordsContextOf(viewer, actor, wordsOf(side)),
    reasons: reasonsOf(side),
    boosts: boostsOf(side),
    controls: controlsOf(viewer, side),
    support: supportButton(viewer, side),
  };
}
