import type { Schema } from "../../../src/data/fields";
import { addActor, addCard } from "../shared/register";
import { MODULE_ID, spark, t, withKit } from "../shared/spark";
import { EXPLOSIONS, MAX_GRIT, STARTING_DICE, STARTING_GRIT } from "./rules/state";
import { takeSample } from "./samples";

const showOracle = async (): Promise<void> => (await withKit(() => import("./oracle"))).showOracle();

/** Gives the GM an Oracle button above the chat, whichever game is being played. */
function offerOracle(chat: HTMLElement): void {
  if (!game.user.isGM || chat.querySelector(".sc-oracle-bar")) return;
  const bar = Object.assign(document.createElement("div"), { className: "spark sc-oracle-bar" });
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "sp-button is-small is-wide",
    textContent: t("Oracle.Title"),
    onclick: showOracle,
  });
  bar.append(button);
  (chat.querySelector(".window-content") ?? chat).prepend(bar);
}

export function registerDice(): void {
  const { choice, count, flag, group, list, text } = spark().extension.fields;
  const die = () => count(4, { min: 4, max: 20 });
  const contest = (): Schema => ({
    explosion: choice(EXPLOSIONS),
    sides: list(
      group({
        actor: text(),
        name: text(),
        sparks: list(text()),
        die: die(),
        bonus: count(),
        face: count(),
        extra: count(),
        rerolled: flag(),
        stands: flag(),
        grit: count(),
      }),
    ),
  });

  addActor("adventurer", {
    subtitle: "concept",
    portrait: "pc",
    conflicts: "struggle",
    actions: {
      sample({ name = "" }) {
        return takeSample(this.actor, name);
      },
      oracle: showOracle,
    },
    schema: () => ({
      sparks: new foundry.data.fields.ArrayField(group({ id: text(), name: text(), die: die() }), {
        initial: () => STARTING_DICE.map((faces) => ({ id: "", name: "", die: faces })),
      }),
      grit: count(STARTING_GRIT, { min: 0, max: MAX_GRIT }),
      advances: count(),
    }),
    load: async () => (await import("./sheet")).adventurerSheet,
  });
  addCard("fateRoll", {
    schema: () => ({ ...contest(), actorTurn: count(), charged: count() }),
    load: async () => (await import("./cards")).fateRollCard,
  });
  addCard("struggle", {
    schema: () => ({
      ...contest(),
      rounds: list(group({ losses: list(count()) })),
      isQuick: flag(),
      isOver: flag(),
      out: list(count()),
    }),
    load: async () => (await import("./cards")).struggleCard,
  });

  game.settings.register(MODULE_ID, "explosion", {
    name: "COMPANIONS.Dice.Explosion.Name",
    hint: "COMPANIONS.Dice.Explosion.Hint",
    scope: "world",
    config: true,
    type: String,
    choices: Object.fromEntries(EXPLOSIONS.map((key) => [key, `COMPANIONS.Dice.Explosion.${key}`])),
    default: "none",
  });
  Hooks.on("renderChatLog", (_log, element) => offerOracle(element));
}
