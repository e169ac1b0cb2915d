import { other, SIDES, type SideIndex } from "../shared/rules/move";
import type { Piece, Screen } from "../shared/screen";
import { kit, t } from "../shared/spark";
import { sparkPicker } from "./picker";
import { fateRollMoves } from "./rules/fate-roll";
import type { Adventurer, Contest, FateRoll, Side, Struggle } from "./rules/state";
import { allRolled, LOSSES, struggleMoves } from "./rules/struggle";
import { mayExplode, resultOf, score } from "./rules/throws";

const TONES = { critical: "done", success: "done", twist: "yours", failure: "warning", disaster: "warning" };

/** What the partial `companions.dice.throw` draws. */
function throwOf(side: Side): object {
  const sparks = side.face > 0 ? kit.listed(side.sparks.filter(Boolean)) : "";
  return { ...side, name: side.name || t("Dice.Fate"), score: score(side), sparks };
}

/** What 1 Grit can still do to the dice. */
function gritButtons<State extends Contest>(screen: Screen<State>, side: SideIndex): object[] {
  const { sides } = screen.state;
  const rerolls = (sides[side].rerolled ? [] : [side, other(side)]).map((die) => {
    const label = t(die === side ? "Dice.RerollOwn" : "Dice.RerollTheirs", {
      name: sides[die].name || t("Dice.Fate"),
    });
    return screen.button({ type: "reroll", side, die }, label, { icon: "refresh" });
  });
  if (!mayExplode(screen.state, sides[side])) return rerolls;
  return [screen.button({ type: "explode", side }, t("Dice.Explode"), { icon: "spark" }), ...rerolls];
}

export const fateRollCard: Piece<FateRoll> = {
  moves: fateRollMoves,
  template: "dice/fate-roll",
  partials: ["dice/throw"],

  view(screen) {
    const { state: roll, table } = screen;
    const [{ actor }] = roll.sides;
    const adventurer = table.find<Adventurer>("adventurer", actor);
    const live = adventurer?.turn === roll.actorTurn;
    return {
      live,
      sides: roll.sides.map(throwOf),
      outcome: resultOf(roll),
      tone: TONES[resultOf(roll)],
      out: live && adventurer.grit === 0 && adventurer.name,
      buttons: live && table.owns(actor) && gritButtons(screen, 0),
    };
  },
};

function controlsOf(screen: Screen<Struggle>, side: SideIndex, adventurer: Adventurer): object {
  const { face, stands } = screen.state.sides[side];
  if (allRolled(screen.state)) {
    const stand = !stands && screen.button({ type: "stand", side }, t("Card.Stand"), { look: "is-primary" });
    return { buttons: [...gritButtons(screen, side), stand] };
  }
  if (face > 0) return {};
  const { picked, thrown, sparks } = sparkPicker(screen, `side${side}`, adventurer);
  const label = t("Dice.RollRound", { dice: kit.throwName(thrown.die, thrown.bonus) });
  const giveUp = { look: "is-small is-quiet", confirm: t("Dice.GiveUpQuestion") };
  return {
    picker: sparks,
    buttons: [
      screen.button({ type: "roll", side, sparks: picked }, label, { look: "is-primary" }),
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

function statusOf({ state: struggle, table }: Screen<Struggle>): object {
  const { isOver, out, sides } = struggle;
  if (isOver) {
    const [loser = 0] = out;
    return { tone: "done", text: t(`Dice.Ending.${out.length}`, { name: sides[other(loser)].name }) };
  }
  const rolled = allRolled(struggle);
  const waiting = sides.filter(({ actor, face, stands }) => actor && (rolled ? !stands : face === 0));
  return {
    tone: waiting.some(({ actor }) => table.owns(actor)) ? "yours" : "waiting",
    text: rolled
      ? t("Dice.AsItStands", { losses: lossesIn(struggle, LOSSES[resultOf(struggle)]) })
      : t("Dice.ToRoll", { names: kit.listed(waiting.map(({ name }) => name)) }),
  };
}

export const struggleCard: Piece<Struggle> = {
  moves: struggleMoves,
  template: "dice/struggle",
  partials: ["dice/throw", "dice/picker"],

  view(screen) {
    const { state: struggle, table } = screen;
    const live = !struggle.isOver;
    const callOff = { look: "is-small is-quiet", confirm: t("Card.CallOffQuestion") };
    return {
      live,
      round: struggle.rounds.length + 1,
      status: statusOf(screen),
      sides: (live ? SIDES : []).map((index) => {
        const side = struggle.sides[index];
        const adventurer = table.find<Adventurer>("adventurer", side.actor);
        return {
          ...throwOf(side),
          grit: (adventurer ?? side).grit,
          controls: adventurer && table.owns(side.actor) && controlsOf(screen, index, adventurer),
        };
      }),
      rounds: struggle.rounds.map(({ losses }, index) => `${index + 1}. ${lossesIn(struggle, losses)}`),
      callOff: live && table.isGM && screen.button({ type: "callOff" }, t("Card.CallOff"), callOff),
    };
  },
};
