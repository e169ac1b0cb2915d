/** The chat card of a roll from the sheet. */
import { requireSystem } from "../../data/system";
import { signed } from "../../foundry/i18n";
import { TALENT_BONUS, type Attribute } from "../../rules/person";
import { renderTemplate } from "../../ui/templates";

export interface RollCardContext {
  attribute: Attribute;
  die: number;
  sparkBonus: number;
  face?: number;
  total?: number;
  talents: { name: string; bonus: string }[];
}

/** Draws a plain roll, with the reason for each part. */
export async function drawRoll(message: ChatMessage.Implementation, content: HTMLElement): Promise<void> {
  const [roll] = message.rolls;
  if (!roll) return;
  const { attribute, die, sparkBonus, talents } = requireSystem(message, "roll");
  const context: RollCardContext = {
    attribute,
    die,
    sparkBonus,
    face: roll.dice[0]?.total,
    total: roll.total,
    talents: talents.map(({ name, scope }) => ({ name, bonus: signed(TALENT_BONUS[scope]) })),
  };
  content.innerHTML = await renderTemplate("sheets/roll-card", context);
}
