import { signed, t } from "../../foundry/i18n";
import type { Talent } from "../../rules/conflict/state";
import { SCOPES, TALENT_BONUS } from "../../rules/person";

export interface TalentGroup {
  label: string;
  /** Only one Talent of a scope counts, so a second takes the place of the first. */
  isChoice: boolean;
  talents: (Talent & { chosen: boolean })[];
}

/** A person's Talents to pick from, by scope. */
export function talentPicker(talents: Talent[], chosen: string[]): TalentGroup[] {
  const groups = SCOPES.map((scope) => ({
    label: `${t(`Scope.${scope}`)} ${signed(TALENT_BONUS[scope])}`,
    talents: talents
      .filter((each) => each.scope === scope)
      .map((each) => ({ ...each, chosen: chosen.includes(each.id) })),
  }));
  return groups
    .filter((group) => group.talents.length > 0)
    .map((group) => ({ ...group, isChoice: group.talents.length > 1 }));
}

/** Picks a Talent in place of any other of its scope, or puts it down. */
export function toggleTalent(talents: Talent[], chosen: string[], id: string): string[] {
  const scope = talents.find((each) => each.id === id)?.scope;
  const others = talents
    .filter((each) => chosen.includes(each.id) && each.scope !== scope)
    .map((each) => each.id);
  return chosen.includes(id) ? others : [...others, id];
}
