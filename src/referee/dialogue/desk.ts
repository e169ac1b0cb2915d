/**
 * Copies lines from the chat to the journal, in two cases that the end of a scene doesn't cover: a cleared chat,
 * and a late line.
 */
import type { SettingData } from "../../data/stored";
import { commandsOf, playRule, type CommandOf } from "../../rules/command";
import { dialogueIn, mergedLines, openScenes, type SpokenLine } from "../../rules/dialogue/lines";
import { Refusal } from "../../rules/refusal";
import type { InterludeRecord } from "../../rules/table/records";
import type { Context, Desk, Effect } from "../desk";
import { commandReader } from "../read";
import type { Dialogue, SceneOfLines, Stored } from "../world";
import { pageSoFar } from "./recording";
import { writesToRewrite } from "../chronicle/rewriting";
import { writesToRecord } from "../table/journal";

interface Keeping {
  context: Context;
  setting: Stored<SettingData>;
  effects: Effect[];
}

/** Adds lines to the scene's page. If it has none yet, `recordOf` says what the new one holds. */
function keep(
  { context, setting, effects }: Keeping,
  { serial }: SceneOfLines,
  { page }: Dialogue,
  lines: SpokenLine[],
  recordOf: (lines: SpokenLine[]) => InterludeRecord,
): void {
  if (lines.length === 0) return;
  if (page) {
    const after = { ...page.record, dialogue: mergedLines(dialogueIn(page.record), lines) };
    effects.push(
      ...writesToRewrite(context, setting, { type: "rewrite", uuid: page.uuid, before: page.record, after }),
    );
  } else effects.push(...writesToRecord(context, setting, context.newId(), recordOf(lines), serial));
}

/** The lines of an ended scene that reached the server after its record was made. */
export function lateLines({ inChat, page }: Dialogue): SpokenLine[] {
  const recorded = new Set(page?.record.dialogue?.map(({ message }) => message));
  return inChat.filter(({ message }) => !recorded.has(message));
}

const command = commandsOf<Keeping>();

const COMMANDS = {
  /** The chat is about to lose its messages up to this time. */
  keepCleared: command({
    fields: (is) => ({ until: is.between(0, Number.MAX_SAFE_INTEGER) }),
    play(keeping, { until }) {
      const { table } = keeping.setting.system;
      for (const open of openScenes(table)) {
        const dialogue = keeping.context.world.dialogue(keeping.setting.uuid, open);
        const cleared = dialogue.inChat.filter(({ time }) => time <= until);
        keep(keeping, open, dialogue, cleared, (lines) => pageSoFar(table, open, lines));
      }
    },
  }),

  /** Someone spoke in this scene just as it ended. */
  keepLate: command({
    fields: (is) => ({ serial: is.count }),
    play(keeping, { serial }) {
      const { episode, scene, lastClosing } = keeping.setting.system.table;
      if (serial >= scene.serial) return;
      const ended = lastClosing?.scene.serial === serial ? lastClosing.scene : { serial, played: [] };
      const dialogue = keeping.context.world.dialogue(keeping.setting.uuid, ended);
      // Only the end of an episode leaves no page.
      keep(keeping, ended, dialogue, lateLines(dialogue), (lines) => {
        return { kind: "interlude", episode: Math.max(1, episode - 1), conflicts: [], dialogue: lines };
      });
    },
  }),
};

export type DialogueCommand = CommandOf<typeof COMMANDS>;

export const dialogueDesk: Desk<DialogueCommand, SettingData> = {
  serves: "setting",
  read: commandReader(COMMANDS),

  decide(setting, given, context) {
    if (!context.sender.isGM) throw new Refusal("Table.Refusal.GMOnly");
    const keeping: Keeping = { context, setting, effects: [] };
    playRule(COMMANDS[given.type], keeping, given);
    return { effects: keeping.effects };
  },
};
