import { SYSTEM_ID } from "../../data/id";
import { requireSystem } from "../../data/system";
import { download } from "../../campaign/files/download";
import { t } from "../../foundry/i18n";
import { explain } from "../../foundry/notify";
import { isRefusal, Refusal } from "../../rules/refusal";
import { importedFile } from "../../campaign/packs/imported";
import { actorsOf, journalOf } from "./documents";
import { writeCampaignFile, type CampaignFile } from "../../data/campaign/file";
import { requireGM, requireSetting } from "./switching";

interface Source {
  flags: Record<string, object | undefined>;
  _stats?: { createdTime?: number | null; compendiumSource?: string | null };
  items?: Source[];
  pages?: Source[];
}

/** Foundry dates a page anew when it is restored, so its own date goes in a flag. */
function dated(page: Source): Source {
  const flags = { ...page.flags, [SYSTEM_ID]: { time: page._stats?.createdTime, ...page.flags[SYSTEM_ID] } };
  return { ...page, flags };
}

/** Who wrote a document, and when, is the server's to say. */
function saved({ _stats, items, pages, ...source }: Source): Source {
  return {
    ...source,
    ...(_stats?.compendiumSource && { _stats: { compendiumSource: _stats.compendiumSource } }),
    ...(items && { items: items.map(saved) }),
    ...(pages && { pages: pages.map(dated).map(saved) }),
  };
}

const dataOf = (document: { toObject(): object }): Source => saved(document.toObject() as Source);

/** Downloads a whole campaign, and resolves with the file's text. */
export function saveCampaign(uuid: string): string {
  requireGM();
  const setting = requireSetting(uuid);
  const { pending, setup } = requireSystem(setting, "setting");
  if (pending) throw new Refusal("Referee.Refusal.Unsettled");
  const players = game.users.filter(({ isGM }) => !isGM).map(({ id, name }): [string, string] => [id, name]);
  const campaign: unknown = {
    notice: t("Campaigns.Secrets"),
    players: Object.fromEntries(players),
    setting: dataOf(setting),
    actors: actorsOf(setting).map(dataOf),
    journal: journalOf(setting).map(dataOf),
    source: importedFile(setup.source),
  };
  try {
    // Writing reads it back, which checks its shape.
    const text = writeCampaignFile(campaign as CampaignFile);
    download(text, t("Campaigns.FileName", { name: setting.name }), "json");
    return text;
  } catch (error) {
    throw isRefusal(error) ? new Refusal("Sharing.Refusal.Unfit", { cause: explain(error) }) : error;
  }
}
