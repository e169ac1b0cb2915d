import type { Option, Piece, Screen } from "../shared/screen";
import { kit, t } from "../shared/spark";
import { sparkPicker } from "./picker";
import { adventurerMoves } from "./rules/adventurer";
import { DICE, MAX_GRIT, STARTING_GRIT, type Adventurer } from "./rules/state";
import { explosionAt, oddsOf, OUTCOMES } from "./rules/throws";

const USUAL_DIE = 6;

function dieOptions(chosen: number): Option[] {
  return DICE.map((value) => ({ value, label: kit.throwName(value), selected: value === chosen }));
}

function rolling(screen: Screen<Adventurer>): object {
  const { picked, thrown, sparks } = sparkPicker(screen, "sparks", screen.state);
  const [fate = USUAL_DIE] = screen.picked("fate");
  const odds = oddsOf(thrown, fate, explosionAt(screen.table));
  const percent = new Intl.NumberFormat(game.i18n.lang, { style: "percent" });
  const label = t("Dice.Roll", { dice: kit.throwName(thrown.die, thrown.bonus), fate: kit.throwName(fate) });
  return {
    picker: sparks,
    fates: DICE.map((die) => ({ die, ...screen.pick("fate", [die], die === fate) })),
    odds: OUTCOMES.map((outcome) => ({ outcome, chance: percent.format(odds[outcome]) })),
    roll: screen.button({ type: "roll", sparks: picked, fate }, label, { look: "is-primary is-large" }),
  };
}

function advancing(screen: Screen<Adventurer>): object {
  return {
    raises: screen.state.sparks.map(({ name }, spark) =>
      screen.button({ type: "raise", spark }, t("Dice.Raise", { name }), { icon: "up" }),
    ),
    learn: screen.button({ type: "learn", spark: "…" }, t("Dice.Learn"), { icon: "add" }),
  };
}

export const adventurerSheet: Piece<Adventurer> = {
  moves: adventurerMoves,
  template: "dice/sheet",
  partials: ["dice/picker"],
  actions: { oracle: async () => (await import("./oracle")).showOracle() },

  view(screen) {
    const { state, table } = screen;
    const rivals = table.all<Adventurer>("Actor", "adventurer").filter((rival) => rival !== state);
    const threat = { threat: "…", die: USUAL_DIE, grit: STARTING_GRIT };
    return {
      ...rolling(screen),
      maxGrit: MAX_GRIT,
      sparks: state.sparks.map((spark) => ({ ...spark, dice: dieOptions(spark.die) })),
      advancing: state.advances > 0 && advancing(screen),
      detail: screen.button({ type: "detail", detail: "…" }, t("Dice.AddDetail")),
      holdOn: screen.button({ type: "holdOn" }, t("Dice.HoldOn")),
      rest: screen.button({ type: "rest" }, t("Dice.Rest")),
      endAdventure: screen.button({ type: "endAdventure" }, t("Dice.EndAdventure"), {
        confirm: t("Dice.EndAdventureQuestion"),
      }),
      threat: { grit: threat.grit, dice: dieOptions(threat.die) },
      face: screen.button({ type: "face", ...threat }, t("Dice.Face"), { icon: "conflict" }),
      rivals: rivals.map(({ uuid, name }) => ({ value: uuid, label: name })),
      // The rival is only known once the form is sent, so the referee gives any reason.
      challenge: screen.button({ type: "challenge" }, t("Dice.Challenge"), { icon: "conflict", reason: "" }),
    };
  },
};
