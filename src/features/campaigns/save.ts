import { SYSTEM_ID } from "../../data/id";
import { requireSystem } from "../../data/system";
import { download, secretTitle } from "../../campaign/files/download";
import { t } from "../../foundry/i18n";
import { explain } from "../../foundry/notify";
import { world } from "../../foundry/world";
import { isType } from "../../referee/world";
import { isRefusal, Refusal } from "../../rules/refusal";
import { importedFile } from "../../campaign/packs/imported";
import { actorsOf, foldersOf, journalOf } from "./documents";
import { writeCampaignFile, type CampaignFile } from "./file";
import { addOpenScenes } from "./open-scenes";
import { requireGM, requireSetting } from "./switching";

interface Source {
  flags: Record<string, unknown> & { [SYSTEM_ID]?: object };
  _stats?: { createdTime?: number | null; compendiumSource?: string | null };
  items?: Source[];
  pages?: Source[];
}

/** Foundry dates a page anew when it is restored, so its own date goes in a flag. */
function dated(page: Source): Source {
  const flags = { ...page.flags, [SYSTEM_ID]: { time: page._stats?.createdTime, ...page.flags[SYSTEM_ID] } };
  return { ...page, flags };
}

/** Drops `_stats`, which the server sets, except for the compendium source. */
function saved({ _stats, items, pages, ...source }: Source): Source {
  return {
    ...source,
    ...(_stats?.compendiumSource && { _stats: { compendiumSource: _stats.compendiumSource } }),
    ...(items && { items: items.map(saved) }),
    ...(pages && { pages: pages.map(dated).map(saved) }),
  };
}

const dataOf = (document: { toObject(): object }): Source => saved(document.toObject() as Source);

function inFolders(entry: Source, folders: string[] = []): Source {
  if (folders.length === 0) return entry;
  return { ...entry, flags: { ...entry.flags, [SYSTEM_ID]: { ...entry.flags[SYSTEM_ID], folders } } };
}

/** Downloads a whole campaign, and returns the file's text. */
export function saveCampaign(uuid: string): string {
  requireGM();
  const setting = requireSetting(uuid);
  const { pending, setup } = requireSystem(setting, "setting");
  if (pending) throw new Refusal("Referee.Refusal.Unsettled");
  // An Assistant GM may play a PC. A full GM owns every actor that she made, which says nothing of who plays it.
  const players = game.users
    .filter(({ role }) => role < CONST.USER_ROLES.GAMEMASTER)
    .map(({ id, name }): [string, string] => [id, name]);
  const journal = journalOf(setting).map((entry) => inFolders(dataOf(entry), foldersOf(entry, setting)));
  const stored = world.get(uuid);
  if (isType(stored, "setting")) addOpenScenes(journal, stored);
  const campaign: unknown = {
    notice: t("Campaigns.Secrets"),
    players: Object.fromEntries(players),
    setting: dataOf(setting),
    actors: actorsOf(setting).map(dataOf),
    journal,
    source: importedFile(setup.source),
  };
  try {
    // Writing reads it back, which checks its shape.
    const text = writeCampaignFile(campaign as CampaignFile);
    download(text, secretTitle("Campaigns.FileName", setting.name), "json");
    return text;
  } catch (error) {
    throw isRefusal(error) ? new Refusal("Campaigns.Refusal.NotSaved", { cause: explain(error) }) : error;
  }
}
