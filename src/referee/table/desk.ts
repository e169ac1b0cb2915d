import type { SettingData } from "../../data/stored";
import { withGrammar } from "../../rules/grammar";
import { prepAfter } from "../../rules/prep/following";
import { setupAfter } from "../../rules/setup/opening";
import { play, TABLE_COMMANDS, type TableCommand } from "../../rules/table/play";
import { changesBetween } from "../changes";
import type { Desk } from "../desk";
import { endsOpeningTalk, withDialogue } from "../dialogue/recording";
import { commandReader } from "../read";
import { effectsOf } from "./effects";
import { situationOf } from "./situation";

export const tableDesk: Desk<TableCommand, SettingData> = {
  serves: "setting",
  read: commandReader(TABLE_COMMANDS, (is) => ({ closings: is.optional(is.count) })),

  decide(setting, command, context) {
    const { sender, world, roll, newId } = context;
    const situation = situationOf(world, setting);
    const { table, changes } = play(
      situation,
      { isGM: sender.isGM, plays: sender.owns, character: sender.character, roll, newId },
      command,
    );
    if (command.type === "setTerms") table.terms = withGrammar(table.terms, world.language);
    const { setup } = setting.system;
    const prep = prepAfter(setting.system.prep, situation, { ...situation, table });
    if (endsOpeningTalk(context, setting, table)) table.scene.serial += 1;
    const update = {
      ...changesBetween("system.table", setting.system.table, table),
      ...changesBetween(
        "system.setup",
        setup,
        sender.isGM ? setupAfter(setup, situation.table, table) : setup,
      ),
      ...changesBetween("system.prep", setting.system.prep, prep),
    };
    // An Attribute that is switched off can't stay the GM's strong or weak one on the worksheet.
    for (const rank of setup.stage === "worksheet" ? (["strong", "weak"] as const) : []) {
      if (table.terms.off.some((attribute) => attribute === setup[rank])) update[`system.setup.${rank}`] = "";
    }
    const effects = withDialogue(context, setting, table, changes).flatMap((change) =>
      effectsOf(context, setting, change),
    );
    return { update, effects };
  },
};
