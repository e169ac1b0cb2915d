import type { FaceLink } from "../../campaign/people/pictures";
import { requireSystem } from "../../data/system";
import { activeSetting } from "../../foundry/active-setting";
import { bringFace } from "../../campaign/packs/add-faction";
import { sortedItems } from "../../campaign/people/people";
import { t } from "../../foundry/i18n";
import { attempt } from "../../foundry/notify";
import { maySee } from "../../foundry/visibility";
import { prose, save, type Prose } from "../../ui/forms/editing";
import { openCampaigns, switchCampaign } from "../campaigns";
import { exportSetting } from "../sharing";
import { openTerms } from "../terms";
import type { SheetContext, Subtitle } from "./header";
import { shownFace, type ItemRow } from "./rows";
import { actionsOf, editActionsOf } from "../../ui/actions";
import { templatePath } from "../../ui/templates";
import type { SheetOptions } from "./actor-sheet";
import { PersonSheet, type PersonContext } from "./person-sheet";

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

export class SettingSheet extends PersonSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    actions: {
      ...actionsOf<SettingSheet>({
        campaigns: () => openCampaigns(),
        export() {
          return exportSetting(this.actor.uuid);
        },
        exportNotes() {
          return exportSetting(this.actor.uuid, { as: "markdown" });
        },
        exportSecrets() {
          return exportSetting(this.actor.uuid, { secrets: true });
        },
      }),
      ...editActionsOf<SettingSheet>({
        activate() {
          return switchCampaign(this.actor.uuid);
        },
        addFaction() {
          return this.addItem("faction");
        },
        forgetFace(_data, control) {
          const faction = this.itemAt(control);
          return faction && save(faction, () => ({ "system.face": "", "system.faceName": "" }));
        },
        terms: () => openTerms(),
      }),
    },
  };
  static override PARTS = { sheet: { template: templatePath("sheets/setting") } };

  protected get isBlank(): boolean {
    return this.actor.items.size === 0;
  }

  protected async contents(isLimited: boolean): Promise<SettingContext | LimitedSettingContext> {
    const { actor } = this;
    const subtitle = {
      path: "system.genre",
      value: requireSystem(actor, "setting").genre,
      label: t("Sheet.Genre"),
    };
    const description = await prose(actor, "description");
    if (isLimited) return { subtitle, description };
    const isActive = activeSetting() === actor;
    return {
      ...this.personContext(),
      subtitle,
      description,
      isActive,
      mayActivate: !isActive && game.user.isGM && this.isEditable,
      mayRename: isActive && game.user.isGM,
      mayExport: game.user.isGM && !actor.pack,
      factions: sortedItems(actor, "faction")
        .filter((faction) => maySee(faction))
        .map(factionRow),
      notes: game.user.isGM && (await prose(actor, "notes")),
    } satisfies SettingContext;
  }

  /** A Face that is dropped on a Faction becomes that Faction's Face. */
  protected override async _onDropActor(
    event: DragEvent,
    face: Actor.Implementation,
  ): Promise<Actor.Implementation | null> {
    const faction = this.itemAt(event.target as HTMLElement);
    if (face.type !== "face" || faction?.type !== "faction") return null;
    const isBrought = await attempt(async () => {
      const { uuid, name } = await bringFace(face);
      await save(faction, () => ({ "system.face": uuid, "system.faceName": name }));
    });
    return isBrought ? face : null;
  }
}
