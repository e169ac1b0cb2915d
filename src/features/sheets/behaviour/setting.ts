import { requireSystem } from "../../../data/system";
import { activeSetting } from "../../../foundry/active-setting";
import { bringFace } from "../../../campaign/packs/add-faction";
import type { FaceLink } from "../../../campaign/people/faces";
import { t } from "../../../foundry/i18n";
import { attempt } from "../../../foundry/notify";
import { maySee } from "../../../foundry/visibility";
import { prose, save, type Prose } from "../../../ui/forms/editing";
import { features } from "../../../ui/features";
import type { SheetAction } from "../load";
import type { PersonSheet } from "../person-sheet";
import type { SheetContext, Subtitle } from "./frame";
import { addItem, personContext, type PersonContext } from "./person";
import { shownFace, sortedItems, type ItemRow } from "./rows";

export interface FactionRow extends ItemRow {
  img?: string | null;
  mandate: string;
  isHidden: boolean;
  face?: FaceLink;
}

export interface LimitedSettingContext {
  subtitle: Subtitle;
  description: Prose;
}

export interface SettingContext extends LimitedSettingContext, PersonContext {
  isActive: boolean;
  mayActivate: boolean;
  mayExport: boolean;
  mayRename: boolean;
  factions: FactionRow[];
  notes: Prose | false;
}

export type SettingSheetContext = SheetContext<SettingContext>;

function factionRow(item: Item.Implementation): FactionRow {
  const faction = requireSystem(item, "faction");
  const { id, name, img } = item;
  return { id, name, img, mandate: faction.mandate, isHidden: faction.hidden, face: shownFace(faction) };
}

export async function settingContext(
  sheet: PersonSheet,
  isLimited: boolean,
): Promise<SettingContext | LimitedSettingContext> {
  const { actor } = sheet;
  const subtitle = {
    path: "system.genre",
    value: requireSystem(actor, "setting").genre,
    label: t("Sheet.Genre"),
  };
  const description = await prose(actor, "description");
  if (isLimited) return { subtitle, description };
  const isActive = activeSetting() === actor;
  return {
    ...personContext(sheet),
    subtitle,
    description,
    isActive,
    mayActivate: !isActive && game.user.isGM && sheet.isEditable,
    mayRename: isActive && game.user.isGM,
    mayExport: game.user.isGM && !actor.pack,
    factions: sortedItems(actor, "faction")
      .filter((faction) => maySee(faction))
      .map(factionRow),
    notes: game.user.isGM && (await prose(actor, "notes")),
  } satisfies SettingContext;
}

/** A Face that is dropped on a Faction becomes its own. */
export async function dropFace(
  faction: Item.Implementation | undefined,
  face: Actor.Implementation,
): Promise<Actor.Implementation | null> {
  if (face.type !== "face" || faction?.type !== "faction") return null;
  const isBrought = await attempt(async () => {
    const { uuid, name } = await bringFace(face);
    await save(faction, () => ({ "system.face": uuid, "system.faceName": name }));
  });
  return isBrought ? face : null;
}

export const settingActions = {
  activate: ({ actor }) => features.switchCampaign(actor.uuid),
  campaigns: () => features.openCampaigns(),
  addFaction: (sheet) => addItem(sheet, "faction"),
  forgetFace(sheet, _data, target) {
    const faction = sheet.itemAt(target);
    return faction && save(faction, () => ({ "system.face": "", "system.faceName": "" }));
  },
  terms: () => features.openTerms(),
  export: ({ actor }) => features.exportSetting(actor.uuid),
} satisfies Record<string, SheetAction<PersonSheet>>;
