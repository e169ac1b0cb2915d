/** A person's items, as the sheet and the printed page list them. */
import { faceOf, type FaceLink } from "../../campaign/people/pictures";
import type { FactionData } from "../../data/stored";
import { requireSystem } from "../../data/system";
import { sortedItems } from "../../campaign/people/people";
import { isHidden } from "../../foundry/hidden";
import { signed } from "../../foundry/i18n";
import { SCOPES, TALENT_BONUS, type Scope } from "../../rules/person";

export interface ItemRow {
  id: string | null;
  name: string;
}

export interface BeliefRow extends ItemRow {
  token: boolean;
}

export interface ScopeRow {
  scope: Scope;
  bonus: string;
  talents: ItemRow[];
}

export function beliefsOf(actor: Actor.Implementation): BeliefRow[] {
  return sortedItems(actor, "belief").map((item) => ({
    id: item.id,
    name: item.name,
    token: requireSystem(item, "belief").token,
  }));
}

export function talentsOf(actor: Actor.Implementation): ScopeRow[] {
  return SCOPES.map((scope) => ({
    scope,
    bonus: signed(TALENT_BONUS[scope]),
    talents: sortedItems(actor, "talent")
      .filter((item) => requireSystem(item, "talent").scope === scope)
      .map(({ id, name }) => ({ id, name })),
  }));
}

/** A Faction's Face, unless it is hidden from this user. */
export function shownFace(faction: FactionData): FaceLink | undefined {
  return isHidden(faction.face) ? undefined : faceOf(faction);
}
