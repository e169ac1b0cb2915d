import { requireSystem } from "../../data/system";
import { activeSetting, allSettings, isBeingRestored } from "../../foundry/active-setting";
import { t } from "../../foundry/i18n";
import { explain } from "../../foundry/notify";
import { actorAt } from "../../foundry/lookup";
import { refusalOf } from "../../rules/refusal";
import { unplacedActors } from "./documents";
import { ownersOf, pcsIn, type Casting } from "./copy";
import { FILE_LIMITS, type CampaignFile } from "./file";
import type { Destination, Progress } from "./restore";
import { requireNoConflict } from "./switching";

interface Pictured {
  uuid: string;
  name: string;
  img: string;
}

interface CampaignRow extends Pictured {
  where: string;
  /** Tells two campaigns of one setting apart. */
  since: string;
  cast: Pictured[];
  isActive: boolean;
  isCutOff: boolean;
}

interface CampaignList {
  campaigns: CampaignRow[];
  /** Why the campaign in play can't be left now, or blank. */
  reason: string;
  /** The actors that are in every campaign. */
  unplaced: Pictured[];
  activeName: string;
  megabytes: number;
}

interface Restoring {
  name: string;
  contents: string;
  note: string;
  pcs: {
    id: string;
    name: string;
    before: string;
    players: { id: string; name: string; isChosen: boolean }[];
  }[];
}

/** The window shows one of these at a time. */
export interface CampaignsContext {
  list?: CampaignList;
  restoring?: Restoring;
  progress?: Progress;
}

/** A file that has been checked, and waits for the GM to confirm the restore. */
export interface Chosen extends Destination {
  file: CampaignFile;
  casting: Casting;
}

const pictured = ({ uuid, name, img }: Actor.Implementation): Pictured => ({ uuid, name, img: img ?? "" });

/** Blank for a Setting that was stored without a date. */
function sinceOf({ _stats: { createdTime } }: Actor.Implementation): string {
  if (!createdTime) return "";
  const date = new Date(createdTime).toLocaleString(game.i18n.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return t("Campaigns.Since", { date });
}

function rowOf(setting: Actor.Implementation): CampaignRow {
  const { episode, phase, roster } = requireSystem(setting, "setting").table;
  return {
    ...pictured(setting),
    where:
      phase === "setup"
        ? t("Campaigns.SettingUp")
        : t("Campaigns.Where", { episode, phase: t(`Table.Phase.${phase}`) }),
    since: sinceOf(setting),
    cast: roster.flatMap(({ actor }) => actorAt(actor) ?? []).map(pictured),
    isActive: setting === activeSetting(),
    isCutOff: isBeingRestored(setting),
  };
}

export function campaignList(): CampaignList {
  const campaigns = allSettings().map(rowOf);
  const refusal = refusalOf(requireNoConflict);
  const active = activeSetting();
  return {
    campaigns,
    reason: refusal ? explain(refusal) : "",
    unplaced: campaigns.length > 1 && active ? unplacedActors().map(pictured) : [],
    activeName: active?.name ?? "",
    megabytes: FILE_LIMITS.megabytes,
  };
}

export function restoring({ file, casting, isCutOff, isRepeat }: Chosen): Restoring {
  const pcs = pcsIn(file).map((pc) => {
    const [before = ""] = ownersOf(file, pc).map((user) => file.players[user]);
    const options = game.users.map(({ id, name }) => ({ id, name, isChosen: casting[pc._id] === id }));
    return { id: pc._id, name: pc.name, before, players: options };
  });
  const counts = { pcs: pcs.length, npcs: file.actors.length - pcs.length, entries: file.journal.length };
  const note = isCutOff ? "Campaigns.GoesOn" : isRepeat ? "Campaigns.Again" : "Campaigns.OverwritesNothing";
  return { name: file.setting.name, contents: t("Campaigns.Contents", counts), note: t(note), pcs };
}
