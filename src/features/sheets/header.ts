/** The context of the partials that every sheet shares. */
import { PEOPLE } from "../../data/portrait";
import { t } from "../../foundry/i18n";
import type { LIMITS } from "../../rules/limits";
import type { Row } from "../../ui/forms/rows";
import { isWord, type Word } from "../../ui/glossary";

/** What a sheet may add to its header. */
export interface HeaderParts {
  subtitle?: Subtitle;
  pronounsLine?: { value: string };
  hasNoLock?: boolean;
  hasConflict?: boolean;
  isActive?: boolean;
  isHidden?: boolean;
  takenOut?: boolean;
  retired?: boolean;
  lastScene?: boolean;
  marked?: boolean;
  mayActivate?: boolean;
  mayExport?: boolean;
  mayRename?: boolean;
  mayPost?: boolean;
}

export interface HeaderContext {
  name: string;
  nameLimit: keyof typeof LIMITS;
  img?: string | null;
  type: string;
  /** The word of the glossary for this kind of document. */
  kindWord?: Word;
  limited: boolean;
  unlocked: boolean;
  /** Why this user can't change the picture. */
  noPicture: string | false;
  hasGallery: boolean;
  hasEmblem: boolean;
}

/** What a sheet's template gets. A limited viewer is given only a part of `Contents`. */
export type SheetContext<Contents> = HeaderContext & HeaderParts & Partial<Contents> & { editable: boolean };

/** The line under the name. */
export interface Subtitle {
  path: string;
  value: string;
  label: string;
}

/** What the partial `spark.sheets.lines` draws: a list of one-line texts. */
export interface LinesContext {
  /** The list's path in the document. */
  list: string;
  rows: Row<string>[];
  limit: keyof typeof LIMITS;
  icon: string;
  label: string;
}

/** A Belief's name is its wording. */
const NAME_LIMITS: Partial<Record<string, keyof typeof LIMITS>> = { setting: "title", belief: "text" };

export function headerContext(
  { name, img, type, limited }: Actor.Implementation | Item.Implementation,
  unlocked: boolean,
): HeaderContext {
  // Players lack this permission until a GM grants it.
  const noPicture = !game.user.can("FILES_BROWSE") && t("Sheet.NoFiles");
  return {
    name,
    img,
    type,
    limited,
    unlocked,
    noPicture,
    nameLimit: NAME_LIMITS[type] ?? "name",
    kindWord: isWord(type) ? type : undefined,
    hasGallery: PEOPLE.includes(type),
    hasEmblem: type === "setting" || type === "faction",
  };
}
