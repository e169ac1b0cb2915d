/** The form on which someone declares. It shows this user's draft, and its controls change that. */
import { t, throwName } from "../../../foundry/i18n";
import { playStyle } from "../../../foundry/settings";
import { meansOf } from "../../../rules/conflict/escrow";
import type { Participant, Npc } from "../../../rules/conflict/move";
import { play, type ConflictCommand } from "../../../rules/conflict/play";
import { bonusOf, dieOf } from "../../../rules/conflict/score";
import { sideOf } from "../../../rules/conflict/state";
import { dieAt } from "../../../rules/dice";
import { attributesOf, type Attribute } from "../../../rules/person";
import type { CommandButton } from "../../../ui/forms/command";
import { talentPicker, type TalentGroup } from "../../../campaign/people/talents";
import { attributeOf, choicesOf, MINOR } from "../choices";
import type { Choices } from "../drafts";
import { actingPerson, isDeclaring, tooLate } from "../speaker";
import type { ConflictViewer } from "../viewer";

export interface AttributeChoice {
  key: Attribute;
  die: number;
  chosen: boolean;
  /** Why it can't be chosen. */
  reason?: string;
}

/** A Strength or the Weakness of an NPC. */
export interface TraitChoice {
  action: "strength" | "weakness";
  value: number;
  icon: string;
  words: string;
  chosen: boolean;
}

/** For `conflict/form.hbs`. */
export interface FormContext {
  actor: string;
  prompt: string;
  text: string;
  /** Whether a player speaks for an NPC, and so has no Attribute or Talents to pick. */
  isBorrowed: boolean;
  attributes: AttributeChoice[];
  talents: TalentGroup[];
  isMinor: boolean;
  npcName: string;
  traits: TraitChoice[];
  declare: CommandButton;
  isChange: boolean;
  /** The dice came first, so only the words are left to show. */
  isLate: boolean;
}

function attributeChoices(
  { conflict }: ConflictViewer,
  person: Participant,
  choices: Choices,
): AttributeChoice[] {
  const levels = meansOf(conflict, person).harm;
  return attributesOf(person).map((key) => ({
    key,
    die: dieAt(levels[key]),
    chosen: key === choices.attribute,
    reason: levels[key] === 0 ? t("Conflict.Refusal.Filled", { name: person.name }) : undefined,
  }));
}

export function traitsOf({ strengths, weakness }: Npc, choices: Choices): TraitChoice[] {
  const traits = strengths.map((words, value): TraitChoice => {
    return { action: "strength", value, icon: "up", words, chosen: choices.strengths.includes(value) };
  });
  const words = weakness && t("Conflict.Composer.Weakness", { words: weakness });
  traits.push({ action: "weakness", value: 0, icon: "down", words, chosen: choices.weakness });
  return traits.filter((trait) => trait.words);
}

export function declarationOf(
  { actor, talents }: Participant,
  { sent: _sent, ...choices }: Choices & { attribute: Attribute },
): ConflictCommand & { type: "declare" } {
  const isMinor = choices.npc === MINOR;
  return {
    ...choices,
    type: "declare",
    actor,
    text: choices.text.trim(),
    talents: choices.talents.filter((id) => talents.some((talent) => talent.id === id)),
    npc: isMinor ? "" : choices.npc,
    npcName: isMinor ? choices.npcName.trim() : "",
  };
}

/** "Declare d8+2" */
function declareLabel({ situation }: ConflictViewer, command: ConflictCommand & { type: "declare" }): string {
  const side = sideOf(
    play(situation, { isGM: true, plays: () => true, roll: () => 1 }, command).conflict,
    command.actor,
  );
  return [t("Conflict.Composer.Declare"), side && throwName(dieOf(side), bonusOf(side))].join(" ").trim();
}

function promptOf({ conflict }: ConflictViewer): string {
  if (conflict.round > 1) return t("Conflict.Composer.OneMore");
  return t(playStyle() === "room" ? "Room.SayOrType" : "Conflict.Composer.Text");
}

export function formOf(viewer: ConflictViewer): FormContext | undefined {
  const { conflict } = viewer;
  const person = actingPerson(viewer);
  const late = person && tooLate(viewer, person);
  if (!person || !(isDeclaring(viewer, person) || late?.unsent)) return undefined;
  const { actor } = person;
  const draft = choicesOf(viewer, actor);
  const choices = { ...draft, attribute: attributeOf(viewer, person, draft) };
  const npc = viewer.situation.npc(choices.npc);
  const isMinor = choices.npc === MINOR;
  const isBorrowed = choices.npc !== "" && !person.isSetting;
  const isSpoken = playStyle() === "room" && conflict.round === 1 && !choices.text.trim();
  // A player's NPC always rolls Spark (C6). Any other default is a placeholder, and the button stays disabled.
  const command = declarationOf(person, { ...choices, attribute: choices.attribute ?? "spark" });
  if (isSpoken) command.isSpoken = true;
  const lacksAttribute = !isBorrowed && !choices.attribute;
  const lacksWords = conflict.round === 1 && !command.text && !isSpoken;
  const reason =
    (late?.reason ?? "") ||
    (isMinor && !command.npcName && t("Conflict.Composer.DescribeNpc")) ||
    (lacksAttribute && t(lacksWords ? "Conflict.Refusal.NoWords" : "Conflict.Composer.PickAttribute")) ||
    viewer.reasonAgainst(command);
  const label = reason ? t("Conflict.Composer.Declare") : declareLabel(viewer, command);
  return {
    actor,
    prompt: promptOf(viewer),
    text: choices.text,
    isLate: late !== undefined,
    isBorrowed,
    attributes: attributeChoices(viewer, person, choices),
    talents: talentPicker(person.talents, choices.talents),
    isMinor,
    npcName: choices.npcName,
    traits: npc ? traitsOf(npc, choices) : [],
    declare: viewer.button(command, label, { look: "is-primary sp-button sp-grow", reason }),
    isChange: sideOf(conflict, actor) !== undefined,
  };
}
