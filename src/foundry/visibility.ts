/**
 * The one answer to "may they see it?". Foundry sends every document to every browser, so this decides
 * only what is shown.
 */
import { defaultPortrait } from "../data/portrait";
import { systemOf } from "../data/system";
import type { Appearance } from "../referee/world";
import { t } from "./i18n";
import { isPlayed } from "./players";

/** A user, or "everyone" for what is stored or passed around: a record, a notice or an export. */
export type Audience = User.Implementation | "everyone";

type Level = "LIMITED" | "OBSERVER" | "OWNER";

/** Any document that Foundry can hide. */
export interface Hideable {
  pack?: string | null;
  parent?: Hideable | null;
  ownership?: Partial<Record<string, number>>;
  testUserPermission(user: User.Implementation, level: Level): boolean;
}

export const isGM = (audience: Audience): boolean => audience !== "everyone" && audience.isGM;

/** The ownership level that a new player would get. A page or an item with none inherits its parent's. */
function defaultLevel(document: Hideable): number {
  const own = document instanceof Item && document.parent ? -1 : (document.ownership?.default ?? -1);
  return own < 0 && document.parent ? defaultLevel(document.parent) : own;
}

function hasLevel(document: Hideable, audience: Audience, level: Level): boolean {
  if (audience !== "everyone") return document.testUserPermission(audience, level);
  const isOpen = Boolean(document.pack) || defaultLevel(document) >= CONST.DOCUMENT_OWNERSHIP_LEVELS[level];
  // A banned user may see nothing, which is no reason to hide it from the rest.
  const users = game.users.filter(({ isBanned }) => !isBanned);
  return isOpen && users.every((user) => document.testUserPermission(user, level));
}

/** A GM is not shown a whisper between players, nor an author their own blind roll. */
function isRecipient({ whisper, blind, author }: ChatMessage.Implementation, audience: Audience): boolean {
  if (whisper.length === 0) return !blind || isGM(audience);
  return audience !== "everyone" && (whisper.includes(audience.id) || (author === audience && !blind));
}

function isTokenVisible(token: TokenDocument.Implementation, audience: Audience): boolean {
  if (isGM(audience)) return true;
  const isSecret = token.disposition === CONST.TOKEN_DISPOSITIONS.SECRET;
  return !token.hidden && (!isSecret || hasLevel(token, audience, "OWNER"));
}

/** Whether they may know that it is there, with its name and picture. */
export function maySee(document: Hideable | null | undefined, audience: Audience = game.user): boolean {
  if (!document) return false;
  if (document instanceof ChatMessage) return isRecipient(document as ChatMessage.Implementation, audience);
  if (document instanceof TokenDocument) return isTokenVisible(document, audience);
  if (document instanceof JournalEntryPage) return hasLevel(document, audience, "OBSERVER");
  if (document instanceof Item && systemOf(document, "faction")?.hidden) return isGM(audience);
  if (document instanceof Actor) {
    if (document.token) return isTokenVisible(document.token, audience);
    // Foundry names each player's character to the others, whatever its sheet's ownership.
    if (document.type === "pc" && isPlayed(document)) return true;
  }
  return hasLevel(document, audience, "LIMITED");
}

/** Whether they may also read what is on its sheet, or in it. */
export function mayRead(document: Hideable | null | undefined, audience: Audience = game.user): boolean {
  if (!document || !maySee(document, audience)) return false;
  return document instanceof ChatMessage || hasLevel(document, audience, "OBSERVER");
}

/** Whether they may read an NPC's Strengths. Players play Major NPCs, so a Limited sheet shows those too. */
export function mayReadTraits(
  npc: Actor.Implementation | undefined,
  audience: Audience = game.user,
): boolean {
  if (!npc || !maySee(npc, audience)) return false;
  return hasLevel(npc, audience, npc.type === "majorNpc" ? "LIMITED" : "OBSERVER");
}

function unknown(): Appearance {
  return { name: t("Ui.Someone"), img: defaultPortrait("Actor", "majorNpc") ?? "", isHidden: true };
}

/** A token may go by another name and picture than its actor, or show no name at all. */
function disguiseOf(token: TokenDocument.Implementation, audience: Audience): Appearance {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const showsName = token.displayName === HOVER || token.displayName === ALWAYS;
  const isKnown = token.name === token.baseActor?.name && maySee(token.baseActor, audience);
  const { name, img } = unknown();
  return { name: showsName || isKnown ? token.name : name, img: token.texture.src ?? img, isHidden: false };
}

/** An actor's name and picture as they may see them. One who is hidden, or gone, is "Someone". */
export function seenAs(actor: Actor.Implementation | undefined, audience: Audience = game.user): Appearance {
  if (!actor || !maySee(actor, audience)) return unknown();
  if (actor.token && !hasLevel(actor, audience, "OWNER")) return disguiseOf(actor.token, audience);
  return { name: actor.name, img: actor.img ?? "", isHidden: false };
}
