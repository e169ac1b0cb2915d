import type { FaceLink } from "../../campaign/people/pictures";
import type { BeliefData, FactionData, TalentData } from "../../data/stored";
import { systemOf } from "../../data/system";
import { campaignActors } from "../../foundry/campaign";
import { sortedItems } from "../../campaign/people/people";
import { signed, t } from "../../foundry/i18n";
import { maySee } from "../../foundry/visibility";
import { actorAt } from "../../foundry/lookup";
import { SCOPES, TALENT_BONUS, type Scope } from "../../rules/person";
import { addEntry, attachEditing, prose, removeEntry, save, type Prose } from "../../ui/forms/editing";
import { rowsOf } from "../../ui/forms/rows";
import { checkItemName } from "./checks";
import { postItem } from "./post";
import { shownFace } from "./rows";
import { actionsOf, editActionsOf } from "../../ui/actions";
import { templatePath } from "../../ui/templates";
import { EditingMixin } from "./editing-mixin";
import { headerContext, type HeaderContext, type LinesContext, type SheetContext } from "./header";

const { ItemSheetV2 } = foundry.applications.sheets;

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;
type RenderOptions = foundry.applications.api.DocumentSheetV2.RenderOptions;

export interface FactionContext extends Pick<FactionData, "mandate" | "belief"> {
  faceLink?: FaceLink;
  faces: { uuid: string; name: string; isGone?: boolean; selected: boolean }[];
  /** The Setting's Beliefs, and the Faction's own words if they are none of them. Empty outside a Setting. */
  beliefs: { wording: string; selected: boolean }[];
  /** Only a GM is given these two. */
  agendaLines?: LinesContext;
  notes?: Prose;
}

/** It has one of `talent`, `belief` and `faction`. */
export interface ItemContext extends HeaderContext {
  hasNoLock: true;
  mayPost: boolean;
  isHidden?: boolean;
  description: Prose;
  scopes: { scope: Scope; bonus: string }[];
  talent?: TalentData;
  belief?: BeliefData;
  faction?: FactionContext;
}

export type ItemSheetContext = SheetContext<ItemContext>;

function faceChoices(current: FaceLink | undefined): FactionContext["faces"] {
  const shown = campaignActors().filter((actor) => actor.type === "face" && maySee(actor));
  const faces = shown.map(({ uuid, name }) => ({ uuid, name }));
  const known = current && !faces.some(({ uuid }) => uuid === current.uuid) ? [current, ...faces] : faces;
  return known.map((each) => ({ ...each, selected: each.uuid === current?.uuid }));
}

function beliefChoices({ actor }: Item.Implementation, current: string): FactionContext["beliefs"] {
  const beliefs = actor ? sortedItems(actor, "belief").map(({ name }) => name) : [];
  const wordings = beliefs.length > 0 && current ? new Set([...beliefs, current]) : beliefs;
  return [...wordings].map((wording) => ({ wording, selected: wording === current }));
}

async function factionContext(item: Item.Implementation, faction: FactionData): Promise<FactionContext> {
  const { mandate, belief, agendas } = faction;
  const faceLink = shownFace(faction);
  const shown = {
    mandate,
    belief,
    faceLink,
    faces: faceChoices(faceLink),
    beliefs: beliefChoices(item, belief),
  };
  if (!game.user.isGM) return shown;
  const list = "system.agendas";
  const rows = rowsOf(item, list, agendas);
  return {
    ...shown,
    agendaLines: { list, rows, limit: "text", icon: "agenda", label: t("Sheet.Agenda") },
    notes: await prose(item, "notes"),
  };
}

/** A post is spoken by the item's actor, so it takes an owner. Anyone may post an item that has no actor. */
function mayPost(item: Item.Implementation): boolean {
  return item.type !== "faction" && (item.isOwner || !item.actor);
}

async function itemContext(item: Item.Implementation, isEditable: boolean): Promise<ItemContext> {
  const faction = systemOf(item, "faction");
  return {
    ...headerContext(item, isEditable),
    hasNoLock: true,
    mayPost: mayPost(item),
    description: await prose(item, "description"),
    scopes: SCOPES.map((scope) => ({ scope, bonus: signed(TALENT_BONUS[scope]) })),
    talent: systemOf(item, "talent"),
    belief: systemOf(item, "belief"),
    faction: faction && (await factionContext(item, faction)),
    isHidden: faction?.hidden,
  };
}

/** The sheet of a Talent, a Belief or a Faction. */
export class SparkItemSheet extends EditingMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    position: { width: 500 },
    actions: {
      ...actionsOf<SparkItemSheet>({
        postItem() {
          return mayPost(this.item) && postItem(this.item);
        },
      }),
      ...editActionsOf<SparkItemSheet>({
        scope({ scope }) {
          return save(this.item, () => ({ "system.scope": scope }));
        },
        addEntry({ list = "" }) {
          return addEntry(this.item, list, "");
        },
        removeEntry(_data, button) {
          return removeEntry(this.item, button);
        },
      }),
    },
  };
  static override PARTS = { sheet: { template: templatePath("sheets/item") } };

  // Without this narrower type, the compiler gives up on the mixin with "excessive stack depth".
  declare protected _preRender: (context: object, options: object) => Promise<void>;

  /** A hidden Faction is an item of the Setting, which every player observes. */
  override get isVisible(): boolean {
    return super.isVisible && maySee(this.document);
  }

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<Context> {
    const context = await super._prepareContext(options);
    return { ...context, ...(await itemContext(this.item, this.isEditable)) };
  }

  protected override _attachFrameListeners(): void {
    attachEditing(
      this.element,
      () => (this.isEditable ? this.item : undefined),
      ({ dataset: { path } }, value) => {
        if (path === "name") checkItemName(this.item, String(value));
        // The Face's name is stored with its UUID, so that it still reads once the Face is gone.
        return path === "system.face" ? { "system.faceName": actorAt(String(value))?.name ?? "" } : {};
      },
    );
    super._attachFrameListeners();
  }
}
