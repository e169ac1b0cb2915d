import type { Option, Definition, Screen } from "../shared/screen";
import { kit, t } from "../shared/spark";
import { sparkName, sparkPicker } from "./picker";
import { adventurerCommands } from "./rules/adventurer";
import { DICE, MAX_GRIT, STARTING_GRIT, type Adventurer } from "./rules/state";
import { explosionAt, oddsOf, OUTCOMES } from "./rules/throws";
import { sampleSparks } from "./samples";

const USUAL_DIE = 6;

function dieOptions(chosen: number): Option[] {
  return DICE.map((value) => ({ value, label: kit.throwName(value), selected: value === chosen }));
}

function threatOptions(): Option[] {
  return dieOptions(USUAL_DIE).map((option) => ({
    ...option,
    label: `${option.label} ${t(`Dice.Difficulty.${option.value}`)}`,
  }));
}

function rolling(screen: Screen<Adventurer>) {
  const { picked, thrown, sparks } = sparkPicker(screen);
  const [fate = USUAL_DIE] = screen.kept("fate");
  const odds = oddsOf(thrown, fate, explosionAt(screen.table));
  const percent = new Intl.NumberFormat(game.i18n.lang, { style: "percent" });
  const label = t("Dice.Roll", { dice: kit.throwName(thrown.die, thrown.bonus), fate: kit.throwName(fate) });
  return {
    picker: sparks,
    fates: DICE.map((die) => ({ die, ...screen.pick("fate", [die], die === fate) })),
    odds: OUTCOMES.map((outcome) => ({ outcome, chance: percent.format(odds[outcome]) })),
    roll: screen.button({ type: "roll", sparks: picked, fate }, label, {
      look: "is-primary is-large",
      key: "roll",
    }),
  };
}

function advancing(screen: Screen<Adventurer>) {
  return {
    raises: screen.state.sparks.map(({ name }, spark) =>
      screen.button({ type: "raise", spark }, t("Dice.Raise", { name: sparkName(name, spark) }), {
        icon: "up",
      }),
    ),
    learn: screen.button({ type: "learn", spark: "…" }, t("Dice.Learn"), { icon: "add" }),
  };
}

export const adventurerSheet: Definition<Adventurer> = {
  commands: adventurerCommands,
  template: "dice/sheet",
  partials: ["dice/picker"],

  view(screen) {
    const { state } = screen;
    const rivals = screen.rivals("adventurer");
    const quickSwitch = screen.toggle("quick", screen.kept("quick"));
    const quick = quickSwitch.pressed;
    const threat = { threat: "…", die: USUAL_DIE, grit: STARTING_GRIT, quick };
    return {
      ...rolling(screen),
      maxGrit: MAX_GRIT,
      sparks: screen.rows("sparks", state.sparks).map(({ id, path, entry: { name, die } }, index) => {
        return { id, path, name, die, shownName: sparkName(name, index), dice: dieOptions(die) };
      }),
      samples: sampleSparks().filter((sample) => !state.sparks.some(({ name }) => name === sample)),
      quickSwitch,
      advancing: state.advances > 0 && advancing(screen),
      detail: screen.button({ type: "detail", detail: "…" }, t("Dice.AddDetail"), {
        ...(state.grit === 1 && { confirm: t("Dice.LastGritQuestion") }),
      }),
      holdOn: screen.button({ type: "holdOn" }, t("Dice.HoldOn")),
      rest: screen.button({ type: "rest" }, t("Dice.Rest")),
      endAdventure: screen.button({ type: "endAdventure" }, t("Dice.EndAdventure"), {
        confirm: t("Dice.EndAdventureQuestion"),
      }),
      threat: { grit: threat.grit, dice: threatOptions() },
      face: screen.button({ type: "face", ...threat }, t("Dice.Face"), { icon: "conflict", key: "face" }),
      rivals,
      challenge: screen.againstRival(rivals, { type: "challenge", quick }, t("Dice.Challenge"), {
        icon: "conflict",
        key: "challenge",
      }),
    };
  },
};
