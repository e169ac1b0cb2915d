import type { SettingData } from "../../data/stored";
import { STARTER, type PrepSource } from "../../rules/prep/episodes";
import { playPrep, PREP_COMMANDS, type PrepCommand } from "../../rules/prep/play";
import type { Prep, SceneCard } from "../../rules/prep/state";
import { setupAfter } from "../../rules/setup/opening";
import type { Episode } from "../../rules/setup/starter";
import { changesBetween } from "../changes";
import { writesToTitleOnce } from "../chronicle/desk";
import type { Context, Desk, Effect } from "../desk";
import { commandReader } from "../read";
import { effectsOf } from "../table/effects";
import { writesToMakeEntry, writeToPreface } from "../table/journal";
import { situationOf } from "../table/situation";
import type { Stored } from "../world";
import { prepEffectsOf } from "./effects";
import { prepSituationOf } from "./situation";

/** Reads a published or imported setting, by its id. */
export type SourceOf = (id: string) => Promise<PrepSource | undefined>;

const READ_SOURCE: PrepCommand["type"][] = ["addUnusedFaction", "addEpisode", "useFirstFrame"];

/** The first card to be played of a ready-made episode after the starter. Its title then stops being a secret. */
function cardThatBegins({ cards }: Prep, command: PrepCommand): SceneCard | undefined {
  const card = command.type === "useCard" ? cards.find(({ id }) => id === command.card) : undefined;
  if (!card || card.episode <= STARTER) return undefined;
  return cards.some(({ episode, isUsed }) => isUsed && episode === card.episode) ? undefined : card;
}

/** Puts a ready-made episode's title and Catalyst in the journal. The Catalyst is left out if that episode is still ahead. */
function writesToBegin(context: Context, setting: Stored<SettingData>, ready: Episode): Effect[] {
  const { prep, table } = setting.system;
  const titling = writesToTitleOnce(context, setting, table.episode, ready.title);
  const picked = prep.episodes.find(({ number }) => number === ready.number);
  const catalyst = picked && ready.endings[picked.ending]?.catalyst;
  if (!catalyst || table.episode < ready.number) return titling;
  return [
    ...(titling.length > 0 ? titling : writesToMakeEntry(context, setting, table.episode)),
    writeToPreface(setting, table.episode, context.newId(), context.t("Table.Catalyst"), catalyst),
  ];
}

/** `moduleTypes` gives the sub-types of actor that modules have added. */
export const prepDesk = (
  sourceOf: SourceOf,
  moduleTypes: () => string[] = () => [],
): Desk<PrepCommand, SettingData> => ({
  serves: "setting",
  read: commandReader(PREP_COMMANDS),

  async decide(setting, command, context) {
    const { sender, world, roll, newId } = context;
    const card = cardThatBegins(setting.system.prep, command);
    const needsSource = READ_SOURCE.includes(command.type) || card !== undefined;
    const source = needsSource ? await sourceOf(setting.system.setup.source) : undefined;
    const atTable = situationOf(world, setting);
    const situation = prepSituationOf(world, setting, atTable, source ?? {}, moduleTypes());
    const outcome = playPrep(situation, { isGM: sender.isGM, plays: sender.owns, roll, newId }, command);
    const { setup } = setting.system;
    const update = {
      ...changesBetween("system.setup", setup, setupAfter(setup, situation.table, outcome.table)),
      ...changesBetween("system.table", situation.table, outcome.table),
      ...changesBetween("system.prep", situation.prep, outcome.prep),
    };
    const begun = source?.episodes?.find(({ number }) => number === card?.episode);
    const effects = [
      ...outcome.tableChanges.flatMap((change) => effectsOf(context, setting, change)),
      ...(begun ? writesToBegin(context, setting, begun) : []),
      ...outcome.changes.flatMap((change) => prepEffectsOf(context, setting, change)),
    ];
    return { update, effects };
  },
});
