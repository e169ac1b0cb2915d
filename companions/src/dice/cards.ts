import type { ButtonOptions, CommandButton } from "../../../src/ui/forms/command";
import { other, SIDES, type SideIndex } from "../shared/rules/command";
import { deletedSide } from "../shared/rules/table";
import { Screen, type Definition } from "../shared/screen";
import { kit, t } from "../shared/spark";
import { isReadable } from "../shared/visibility";
import { sparkPicker } from "./picker";
import { adventurerCommands } from "./rules/adventurer";
import { fateRollCommands } from "./rules/fate-roll";
import type { Adventurer, Contest, FateRoll, Side, Struggle } from "./rules/state";
import { allRolled, behind, gritDue, struggleCommands } from "./rules/struggle";
import { mayExplode, resultOf, score } from "./rules/throws";

const TONES = { critical: "done", success: "done", twist: "yours", failure: "warning", disaster: "warning" };

/** What the partial `companions.dice.throw` draws. */
function throwOf(side: Side) {
  const sparks = side.face > 0 ? kit.listed(side.sparks.filter(Boolean)) : "";
  return { ...side, name: side.name || t("Dice.Fate"), score: score(side), sparks };
}

function scoreLine(side: Side): string | false {
  return side.face > 0 && t("Card.Scores", { name: side.name || t("Dice.Fate"), score: score(side) });
}

/** What 1 Grit can still do to the dice. */
function gritButtons<State extends Contest>(
  screen: Screen<State>,
  side: SideIndex,
  more: ButtonOptions = {},
): CommandButton[] {
  const { sides } = screen.state;
  const rerolls = (sides[side].rerolled ? [] : [side, other(side)]).map((die) => {
    const label = t(die === side ? "Dice.RerollOwn" : "Dice.RerollTheirs");
    return screen.button({ type: "reroll", side, die }, label, { icon: "refresh", ...more });
  });
  if (!mayExplode(screen.state, sides[side])) return rerolls;
  return [
    screen.button({ type: "explode", side }, t("Dice.Explode"), { icon: "spark", ...more }),
    ...rerolls,
  ];
}

export const fateRollCard: Definition<FateRoll> = {
  commands: fateRollCommands,
  template: "dice/fate-roll",
  partials: ["dice/throw"],
  lines: (roll) => [...roll.sides.map(scoreLine), t(`Dice.Outcome.${resultOf(roll)}`)],

  view(screen) {
    const { state: roll, table } = screen;
    const [{ actor }] = roll.sides;
    const adventurer = table.find<Adventurer>("adventurer", actor);
    const live = adventurer?.turn === roll.actorTurn;
    const isLastGrit = live && adventurer.grit + roll.charged === 1;
    const warning = isLastGrit ? { confirm: t("Dice.LastGritQuestion") } : {};
    return {
      live,
      sides: roll.sides.map(throwOf),
      outcome: resultOf(roll),
      tone: TONES[resultOf(roll)],
      out: live && adventurer.grit === 0 && adventurer.name,
      buttons: live && table.owns(actor) && gritButtons(screen, 0, warning),
    };
  },
};

function controlsOf(screen: Screen<Struggle>, side: SideIndex) {
  const { actor, face } = screen.state.sides[side];
  const own = Screen.ofOwn<Adventurer>(actor, adventurerCommands);
  if (!own) return undefined;
  if (allRolled(screen.state)) {
    // It stays once pressed, or a button that spends Grit would move under the pointer.
    const stand = screen.button({ type: "stand", side }, t("Dice.Accept"), { look: "is-primary" });
    return { buttons: [...gritButtons(screen, side), stand] };
  }
  if (face > 0) return {};
  const { picked, thrown, sparks } = sparkPicker(own);
  const label = t("Dice.RollRound", { dice: kit.throwName(thrown.die, thrown.bonus) });
  const giveUp = { look: "is-small is-quiet", confirm: t("Dice.GiveUpQuestion") };
  return {
    picker: sparks,
    buttons: [
      screen.button({ type: "roll", side, sparks: picked }, label, { look: "is-primary", key: "roll" }),
      screen.button({ type: "giveUp", side }, t("Dice.GiveUp"), giveUp),
    ],
  };
}

/** "Wren loses 1 Grit and the storm loses 1 Grit" */
function lossesIn({ sides }: Struggle, losses: readonly number[]): string {
  const losers = SIDES.filter((index) => losses[index]);
  return kit.listed(
    losers.map((index) => t("Dice.Loses", { name: sides[index].name, count: losses[index] ?? 0 })),
  );
}

/** What the round would come to, if nobody spent Grit. */
function forecast(struggle: Struggle): string {
  const losses = lossesIn(struggle, gritDue(struggle));
  if (!struggle.isQuick) return t("Dice.AsItStands", { losses });
  const [loser] = behind(struggle);
  if (loser === undefined) return t("Dice.Level");
  const name = struggle.sides[other(loser)].name;
  return losses ? t("Dice.LeadsWithDisaster", { name, losses }) : t("Dice.Leads", { name });
}

function endingOf({ isQuick, out, rounds, sides }: Struggle): string {
  if (isQuick && rounds.length > 0 && out.length === 0) return t("Dice.Ending.twist");
  const [loser = 0] = out;
  return t(`Dice.Ending.${out.length}`, { name: sides[other(loser)].name });
}

function roundLines(struggle: Struggle): string[] {
  const losses = struggle.rounds.map((round) => lossesIn(struggle, round.losses));
  if (struggle.isQuick)
    return losses.filter(Boolean).map((lost) => t("Dice.DisasterCosts", { losses: lost }));
  return losses.map((lost, index) => `${index + 1}. ${lost}`);
}

function statusOf({ state: struggle, table }: Screen<Struggle>) {
  const { isOver, sides } = struggle;
  if (isOver) return { tone: "done", text: endingOf(struggle) };
  const deleted = deletedSide(table, "adventurer", sides);
  if (deleted) return { tone: "warning", text: t("Card.Deleted", { name: deleted.name }) };
  const rolled = allRolled(struggle);
  const waiting = sides.filter(({ actor, face, stands }) => actor && (rolled ? !stands : face === 0));
  return {
    tone: waiting.some(({ actor }) => table.owns(actor)) ? "yours" : "waiting",
    text: rolled
      ? forecast(struggle)
      : t("Dice.ToRoll", { names: kit.listed(waiting.map(({ name }) => name)) }),
  };
}

function sideOf(screen: Screen<Struggle>, index: SideIndex, isPlaying: boolean) {
  const { state: struggle, table } = screen;
  const side = struggle.sides[index];
  const adventurer = table.find<Adventurer>("adventurer", side.actor);
  const showsGrit = !struggle.isQuick && (!side.actor || isReadable(side.actor));
  return {
    ...throwOf(side),
    grit: showsGrit && `${t("Dice.Grit")} ${(adventurer ?? side).grit}`,
    stands: isPlaying && side.stands,
    controls: isPlaying && controlsOf(screen, index),
  };
}

export const struggleCard: Definition<Struggle> = {
  commands: struggleCommands,
  template: "dice/struggle",
  partials: ["dice/throw", "dice/picker"],
  lines: (struggle) => [
    t("Card.Against", { name: struggle.sides[0].name, other: struggle.sides[1].name }),
    ...roundLines(struggle),
    ...(struggle.isOver && !struggle.isQuick ? [] : struggle.sides.map(scoreLine)),
    struggle.isOver && endingOf(struggle),
  ],

  view(screen) {
    const { state: struggle, table } = screen;
    const { isQuick, rounds } = struggle;
    const live = !struggle.isOver;
    const isStuck = live && deletedSide(table, "adventurer", struggle.sides) !== undefined;
    const callOff = isStuck
      ? { look: "is-primary" }
      : { look: "is-small is-quiet", confirm: t("Card.CallOffQuestion") };
    const title = live
      ? t("Dice.Round", { number: rounds.length + 1 })
      : kit.t("TYPES.ChatMessage.spark-companions.struggle");
    return {
      live,
      title: isQuick ? t("Dice.Quick") : title,
      status: statusOf(screen),
      sides: (live || isQuick ? SIDES : []).map((index) => sideOf(screen, index, live && !isStuck)),
      rounds: roundLines(struggle),
      callOff:
        live && (table.isGM || isStuck) && screen.button({ type: "callOff" }, t("Card.CallOff"), callOff),
    };
  },
};
