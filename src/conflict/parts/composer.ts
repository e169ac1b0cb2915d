import { t, throwName } from "../../foundry/i18n";
import type { Declaration } from "../../rules/conflict/declaring";
import { meansOf } from "../../rules/conflict/escrow";
import type { Contender } from "../../rules/conflict/move";
import { play } from "../../rules/conflict/play";
import { bonusOf, dieOf } from "../../rules/conflict/score";
import { sideOf, supportedBy } from "../../rules/conflict/state";
import { dieAt } from "../../rules/dice";
import { ATTRIBUTES } from "../../rules/person";
import type { CommandButton } from "../../ui/command";
import { talentPicker } from "../../ui/talents";
import { button } from "../buttons";
import { choicesOf, draftOf, MINOR, type Choices } from "../drafts";
import type { Viewer } from "../viewer";

/** The person for whom this user declares and supports. */
export function actingPerson(viewer: Viewer): Contender | undefined {
  const { acting = "" } = draftOf(viewer.message);
  return (viewer.sender.owns(acting) ? viewer.at.person(acting) : undefined) ?? viewer.people[0];
}

function npcChoices(viewer: Viewer, person: Contender, choices: Choices): object {
  const types = person.isSetting ? ["face", "majorNpc"] : ["majorNpc"];
  const actors = game.actors.filter(({ type, visible }) => types.includes(type) && visible);
  const npc = viewer.at.npc(choices.npc);
  const known = new Map(
    [...actors, ...(npc ? [{ uuid: npc.actor, name: npc.name }] : [])].map((it) => [it.uuid, it.name]),
  );
  const options = [["", person.name], ...known, [MINOR, t("Conflict.Composer.MinorNpc")]];
  return {
    options: options.map(([value, label]) => ({ value, label, selected: value === choices.npc })),
    isMinor: choices.npc === MINOR,
    name: choices.npcName,
    strengths: npc?.strengths
      .map((words, index) => ({ words, index, chosen: choices.strengths.includes(index) }))
      .filter(({ words }) => words),
    weakness: npc?.weakness && { words: npc.weakness, chosen: choices.weakness },
  };
}

function declareButton(
  viewer: Viewer,
  person: Contender,
  choices: Choices,
  borrowed: boolean,
): CommandButton {
  const isMinor = choices.npc === MINOR;
  const declaration: Declaration = {
    ...choices,
    actor: person.actor,
    text: choices.text.trim(),
    attribute: choices.attribute ?? "spark",
    talents: choices.talents.filter((id) => person.talents.some((talent) => talent.id === id)),
    npc: isMinor ? "" : choices.npc,
    npcName: isMinor ? choices.npcName.trim() : "",
  };
  const command = { type: "declare", ...declaration } as const;
  const made = button(viewer, command, t("Conflict.Composer.Declare"), { look: "is-primary is-wide" });
  if (isMinor && !declaration.npcName) return { ...made, reason: t("Conflict.Composer.DescribeNpc") };
  if (made.reason) return made;
  if (!choices.attribute && !borrowed) return { ...made, reason: t("Conflict.Composer.PickAttribute") };

  const { conflict } = play(viewer.at, { isGM: true, plays: () => true, roll: () => 1 }, command);
  const side = sideOf(conflict, person.actor);
  return side ? { ...made, label: `${made.label} ${throwName(dieOf(side), bonusOf(side))}` } : made;
}

function form(viewer: Viewer, person: Contender): object {
  const { conflict } = viewer;
  const choices = choicesOf(draftOf(viewer.message), person.actor);
  const borrowed = choices.npc !== "" && !person.isSetting;
  const levels = meansOf(conflict, person).harm;
  return {
    actor: person.actor,
    text: choices.text,
    isEscalation: conflict.round > 1,
    isChange: sideOf(conflict, person.actor) !== undefined,
    borrowed,
    attributes: ATTRIBUTES.map((key) => ({
      key,
      die: dieAt(levels[key]),
      chosen: key === choices.attribute,
      reason: levels[key] === 0 && t("Conflict.Refusal.Filled", { name: person.name }),
    })),
    talents: talentPicker(person.talents, choices.talents),
    npc: npcChoices(viewer, person, choices),
    declare: declareButton(viewer, person, choices, borrowed),
  };
}

/** Where this user declares: whom they act for, and either the form or why there is none. */
export function composer(viewer: Viewer): object | undefined {
  const { conflict, sender } = viewer;
  if (conflict.phase !== "declaring" && conflict.phase !== "rolling") return undefined;
  const { people } = viewer;
  const person = actingPerson(viewer);
  const needsSetting = sender.isGM && !people.some(({ isSetting }) => isSetting);
  const hint = needsSetting
    ? t("Conflict.Composer.NoSetting")
    : person
      ? ""
      : t("Conflict.Composer.NoCharacter");
  if (!person) return { hint };

  const { actor, name } = person;
  const all = people.some((each) => each.actor === actor) ? people : [person, ...people];
  const who = all.length > 1 && all.map((each) => ({ ...each, selected: each.actor === actor }));
  const side = sideOf(conflict, actor);
  const backed = supportedBy(conflict, actor);
  if (person.takenOut) return { who, hint: t("Conflict.Refusal.TakenOut", { name }) };
  if (backed) {
    const label = t("Conflict.WithdrawSupport");
    return {
      who,
      leave: backed.face === null && button(viewer, { type: "withdraw", actor }, label, { look: "is-small" }),
    };
  }
  const isChanging = side?.face === null && draftOf(viewer.message).changingIn === conflict.turn;
  const mayJoin = !side && conflict.round === 1 && conflict.phase === "declaring";
  return isChanging || mayJoin ? { who, hint, form: form(viewer, person) } : who ? { who, hint } : undefined;
}
