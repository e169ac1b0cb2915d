/** A campaign file has no chat, so the dialogue of a scene that hasn't ended goes into its journal. */
import { SYSTEM_ID } from "../../data/id";
import type { SettingData } from "../../data/stored";
import { t } from "../../foundry/i18n";
import { world } from "../../foundry/world";
import { asShown } from "../../referee/chronicle/hidden";
import { rewrittenPage } from "../../referee/chronicle/page-text";
import { pageSoFar } from "../../referee/dialogue/recording";
import { writesToRecord } from "../../referee/table/journal";
import { idIn, type Stored } from "../../referee/world";
import { openScenes } from "../../rules/dialogue/lines";

interface Page {
  _id?: string;
  flags: Record<string, unknown>;
  text?: { content?: string };
}

interface Entry extends Page {
  pages?: Page[];
}

/** Adds to the saved `journal` the pages that clearing the chat would make. The world stays as it is. */
export function addOpenScenes(journal: Entry[], setting: Stored<SettingData>): void {
  const { table } = setting.system;
  const entryAt = (uuid: string): Entry | undefined => journal.find(({ _id }) => _id === idIn(uuid));
  for (const scene of openScenes(table)) {
    const { lines, inChat, page } = world.dialogue(setting.uuid, scene);
    if (inChat.length === 0) continue;
    const record = pageSoFar(table, scene, lines);
    const saved =
      page && journal.flatMap(({ pages = [] }) => pages).find(({ _id }) => _id === idIn(page.uuid));
    if (saved) {
      saved.text = {
        ...saved.text,
        content: rewrittenPage(
          t,
          saved.text?.content ?? "",
          page.record,
          asShown({ t, world }, setting, record),
        ),
      };
      saved.flags[SYSTEM_ID] = { ...(saved.flags[SYSTEM_ID] as object), record };
      continue;
    }
    for (const effect of writesToRecord(
      { t, world },
      setting,
      foundry.utils.randomID(),
      record,
      scene.serial,
    )) {
      if (effect.kind !== "create" || effect.documentName === "Folder") continue;
      const made = { flags: {}, ...effect.data };
      if (effect.parent) entryAt(effect.parent)?.pages?.push(made);
      else if (!entryAt(made._id)) journal.push({ ...made, pages: [] });
    }
  }
}
