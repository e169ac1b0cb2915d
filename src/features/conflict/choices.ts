/** What the controls of the declaration's form do to the draft. */
import { isHidden } from "../../foundry/hidden";
import { meansOf } from "../../rules/conflict/escrow";
import type { Participant } from "../../rules/conflict/move";
import { sideOf, staysOut, type Side } from "../../rules/conflict/state";
import type { Attribute } from "../../rules/person";
import type { Field } from "../../ui/forms/fields";
import type { CardKind } from "../../ui/cards/live-card";
import { toggleTalent } from "../../campaign/people/talents";
import { draftOf, editDraft, type Choices } from "./drafts";
import { actingPerson, isChanging } from "./speaker";
import { ConflictViewer } from "./viewer";
import type { Declaration } from "../../rules/conflict/declaring";

type Message = ChatMessage.Implementation;

/** Whom a sheet brings into a Conflict, with what they have already chosen there. */
export type Joining = Pick<Declaration, "actor"> & Partial<Omit<Declaration, "actor">>;

/** Stands for an NPC without a sheet. */
export const MINOR = "minor";

const NO_NPC = { npc: "", strengths: [], weakness: false };

/** Someone's draft. A new one speaks for the NPC that the Table has given them. */
export function choicesOf({ message, sheets, situation }: ConflictViewer, actor: string): Choices {
  const cast = sheets.setting()?.system.table.scene.cast.find((each) => each.actor === actor);
  const npc = cast && situation.npc(cast.npc) && !isHidden(cast.npc) ? cast.npc : "";
  return draftOf(message).choices[actor] ?? { text: "", talents: [], npcName: "", ...NO_NPC, npc };
}

/** The Attribute that someone picked, while it has a die. None is picked for them: it follows from what they do. */
export function attributeOf(
  { conflict }: ConflictViewer,
  person: Participant,
  { attribute }: Choices,
): Attribute | undefined {
  return attribute && meansOf(conflict, person).harm[attribute] > 0 ? attribute : undefined;
}

/** The choices that would declare a side again. */
export function choicesIn({ conflict, situation }: ConflictViewer, side: Side): Choices {
  const strengths = situation.npc(side.npc)?.strengths ?? [];
  const text = side.declarations.find(({ round }) => round === conflict.round)?.text ?? "";
  return {
    text,
    sent: text,
    attribute: side.attribute,
    talents: side.talents.map(({ id }) => id),
    npc: side.npc || (side.npcName && MINOR),
    npcName: side.npc ? "" : side.npcName,
    strengths: side.strengths.map((words) => strengths.indexOf(words)).filter((index) => index >= 0),
    weakness: side.weakness !== "",
  };
}

/** Opens the form for someone, filled in with their declaration if they have one. */
export function beginDeclaring(message: Message, { actor, ...chosen }: Joining): void {
  const viewer = new ConflictViewer(message);
  const { conflict } = viewer;
  const side = sideOf(conflict, actor);
  const before = side && !isChanging(viewer, actor) ? choicesIn(viewer, side) : choicesOf(viewer, actor);
  editDraft(message, (draft) => {
    // Whoever comes from their own sheet with an Attribute speaks for themselves.
    draft.choices[actor] = { ...before, ...(chosen.attribute ? NO_NPC : {}), ...chosen };
    draft.acting = actor;
    draft.changingIn = side || staysOut(conflict, actor) ? conflict.turn : undefined;
  });
}

function choose(message: Message, change: (choices: Choices, person: Participant) => Partial<Choices>): void {
  const viewer = new ConflictViewer(message);
  const person = actingPerson(viewer);
  if (!person) return;
  const choices = choicesOf(viewer, person.actor);
  editDraft(message, (draft) => (draft.choices[person.actor] = { ...choices, ...change(choices, person) }));
}

export const toggled = (list: number[], item: number): number[] =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

export const formActions: CardKind["actions"] = {
  keep(message) {
    choose(message, ({ text }) => ({ sent: text.trim() }));
    editDraft(message, (draft) => (draft.changingIn = undefined));
  },
  attribute: (message, { dataset }) => choose(message, () => ({ attribute: dataset.value as Attribute })),
  talent: (message, { dataset: { value = "" } }) =>
    choose(message, ({ talents }, person) => ({ talents: toggleTalent(person.talents, talents, value) })),
  strength: (message, { dataset }) =>
    choose(message, ({ strengths }) => ({ strengths: toggled(strengths, Number(dataset.value)) })),
  weakness: (message) => choose(message, ({ weakness }) => ({ weakness: !weakness })),
};

/** Takes the choice of "Speak as": another person, this person themselves, or an NPC for them to play. */
function speakAs(message: Message, value: string): void {
  const viewer = new ConflictViewer(message);
  const isPerson = viewer.situation.person(value) !== undefined;
  if (isPerson && value !== actingPerson(viewer)?.actor) {
    editDraft(message, (draft) => Object.assign(draft, { acting: value, changingIn: undefined }));
  } else choose(message, () => ({ ...NO_NPC, npc: isPerson ? "" : value }));
}

export function onInput(message: Message, { dataset: { draft: key }, value }: Field): void {
  if (key === "speaker") speakAs(message, value);
  else if (key === "text" || key === "npcName") choose(message, () => ({ [key]: value }));
}
