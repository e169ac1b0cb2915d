/** What the sheets of actors and of items share: the header, the portrait and the way to the Table. */
import { t } from "../../../foundry/i18n";
import type { LIMITS } from "../../../rules/limits";
import { restoreDrafts } from "../../../ui/forms/drafts";
import { save, type Editable } from "../../../ui/forms/editing";
import { features } from "../../../ui/features";
import { keepingFocus } from "../../../ui/focus";
import { isWord, type Word } from "../../../ui/glossary";
import { showPending } from "../../../ui/pending";
import type { Row } from "../../../ui/forms/rows";
import { returnOrphans } from "../../../ui/forms/saving";
import { showSheet } from "../../../ui/windows/show-sheet";
import { loadPartials, loadParts } from "../../../ui/templates";

const PARTIALS = ["header", "attributes", "influence", "beliefs", "prose", "lines"];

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

export async function loadSheetTemplates(sheet: object): Promise<void> {
  await Promise.all([loadParts(sheet), loadPartials("sheets", PARTIALS)]);
}

/** A redraw that takes away the focused control leaves the focus on the sheet, and not on the page. */
export function keepingSheetFocus(content: HTMLElement, redraw: () => void): void {
  const hasFocus = (): boolean => content.contains(content.ownerDocument.activeElement);
  const hadFocus = hasFocus();
  keepingFocus(content, redraw);
  if (hadFocus && !hasFocus())
    content.querySelector<HTMLElement>(".sp-sheet-body")?.focus({ preventScroll: true });
}

/** Puts back what a drawing leaves out: unsaved typing, and the marks of pressed controls. */
export function finishDrawing(root: HTMLElement, uuid: string): void {
  restoreDrafts(root, uuid);
  const showsAllFields = root.querySelector('.sp-sheet-header [data-path="name"]') !== null;
  if (showsAllFields) returnOrphans(root, uuid);
  showPending(root);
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
    hasGallery: ["pc", "face", "majorNpc"].includes(type),
  };
}

/** Stores the picture that the core's `editImage` has put in the portrait, if there is a new one. */
export async function savePortrait(root: HTMLElement, document: Editable): Promise<void> {
  const portrait = root.querySelector<HTMLElement>("img[data-stored]");
  const img = portrait?.getAttribute("src");
  if (!portrait || !img || img === portrait.dataset.stored) return;
  if (!(await save(document, () => ({ img })))) portrait.setAttribute("src", document.img ?? "");
}

/**
 * Gives Enter and Space to the controls that can't be a `<button>`: the core's `editImage` wants an `<img>`,
 * and Firefox drags a `<button>` only by its text.
 */
export function pressOnKey(event: KeyboardEvent): void {
  const control = event.target as HTMLElement;
  if (!["Enter", " "].includes(event.key) || !control.matches('[role="button"][data-action]')) return;
  event.preventDefault();
  if (!event.repeat) control.click();
}

export async function openActor({ uuid = "" }: DOMStringMap): Promise<void> {
  await showSheet(await fromUuid<Actor.Implementation>(uuid));
}

export const frameActions = { openTable: (): Promise<void> => features.openTable() };
