/** A Conflict on a screen that the whole room shares. People say what they want, and one tap declares it. */
import { isSharedScreen, playsHere, titled } from "../../../campaign/people/people";
import { toggleTalent } from "../../../campaign/people/talents";
import { isHidden } from "../../../foundry/hidden";
import { signed, t, throwName } from "../../../foundry/i18n";
import { meansOf } from "../../../rules/conflict/escrow";
import type { Participant } from "../../../rules/conflict/move";
import { nameOf, sideOf, supportedBy, unopposed, type Side } from "../../../rules/conflict/state";
import { dieAt } from "../../../rules/dice";
import { attributesOf, TALENT_BONUS } from "../../../rules/person";
import { SMALL, type CommandButton } from "../../../ui/forms/command";
import { choicesIn, toggled } from "../choices";
import { draftOf, type Choices } from "../drafts";
import { isChanging } from "../speaker";
import { isUncontested } from "../status";
import type { ConflictViewer } from "../viewer";
import { declarationOf, traitsOf } from "./form";

interface Onlooker {
  actor: string;
  name: string;
  img: string;
  declare: CommandButton[];
  support: CommandButton[];
}

/** For `conflict/room.hbs`: everyone at the table who has no side. */
export interface RoomContext {
  people: Onlooker[];
  letStand: CommandButton | false;
}

function declareButtons(viewer: ConflictViewer, person: Participant, name: string): CommandButton[] {
  const { actor } = person;
  const levels = meansOf(viewer.conflict, person).harm;
  const typed = draftOf(viewer.message).choices[actor]?.text.trim() ?? "";
  return attributesOf(person).flatMap((attribute) => {
    const command = { type: "declare", actor, attribute, text: typed, isSpoken: true } as const;
    const label = `${t(`Attribute.${attribute}`)} ${throwName(dieAt(levels[attribute]), 0)}`;
    const more = { ...SMALL, key: `declare,${actor},${attribute}`, spoken: `${label}: ${name}`, reason: "" };
    return viewer.allows(command) ? viewer.button(command, label, more) : [];
  });
}

function supportButtons(viewer: ConflictViewer, { actor }: Participant, name: string): CommandButton[] {
  return viewer.conflict.sides.map((side) => {
    const pressed = supportedBy(viewer.conflict, actor) === side;
    const label = t("Room.Support", { name: nameOf(side) });
    const more = { ...SMALL, pressed, key: `support,${actor},${side.actor}`, spoken: `${label}: ${name}` };
    return viewer.button(
      pressed ? { type: "withdraw", actor } : { type: "support", actor, target: side.actor },
      label,
      more,
    );
  });
}

export function roomOf(viewer: ConflictViewer): RoomContext | undefined {
  const { conflict, sheets } = viewer;
  if (!isSharedScreen() || !viewer.isBeforeDice) return undefined;
  const roster = sheets.setting()?.system.table.roster ?? [];
  const isSeated = ({ actor, isSetting }: Participant): boolean =>
    isSetting || roster.some((seat) => seat.actor === actor && seat.present);
  const people = viewer.people
    .filter(isSeated)
    .filter(({ actor, takenOut }) => playsHere(actor) && !takenOut && !sideOf(conflict, actor))
    .map((person) => {
      const { actor } = person;
      const name = titled(person);
      const declare = declareButtons(viewer, person, name);
      return {
        actor,
        name,
        img: sheets.shown(actor).img,
        declare,
        support: supportButtons(viewer, person, name),
      };
    });
  const mayStand = unopposed(conflict) !== undefined && !isUncontested(viewer);
  return { people, letStand: mayStand && viewer.button({ type: "letStand" }, t("Conflict.LetStand"), SMALL) };
}

/** Buttons that declare a side again with one thing changed: a Talent, an NPC on stage, or a trait of that NPC. */
export function quickChoicesOf(viewer: ConflictViewer, side: Side): CommandButton[] {
  const { situation, sheets } = viewer;
  const person = situation.person(side.actor);
  if (!person || !isSharedScreen() || !viewer.isBeforeDice || isChanging(viewer, side.actor)) return [];
  const chosen = choicesIn(viewer, side);
  const button = (key: string, label: string, pressed: boolean, change: Partial<Choices>): CommandButton =>
    viewer.button(declarationOf(person, { ...chosen, ...change, attribute: side.attribute }), label, {
      look: "sp-chip",
      key: `quick,${side.actor},${key}`,
      pressed,
    });

  const talents = (side.npcName ? [] : person.talents).map(({ id, name, scope }) =>
    button(id, `${name} ${signed(TALENT_BONUS[scope])}`, chosen.talents.includes(id), {
      talents: toggleTalent(person.talents, chosen.talents, id),
    }),
  );
  const stage = person.isSetting ? (sheets.setting()?.system.table.scene.stage ?? []) : [];
  const npcs = stage
    .flatMap(({ npc }) => (isHidden(npc, "everyone") ? [] : (situation.npc(npc) ?? [])))
    .map(({ actor, name }) => {
      const isChosen = actor === chosen.npc;
      const npc = isChosen ? "" : actor;
      return button(actor, t("Room.As", { name }), isChosen, { npc, strengths: [], weakness: false });
    });
  const npc = situation.npc(side.npc);
  const traits = (npc ? traitsOf(npc, chosen) : []).map(({ action, value, words, chosen: pressed }) => {
    const change =
      action === "weakness" ? { weakness: !pressed } : { strengths: toggled(chosen.strengths, value) };
    return button(`${action},${value}`, words, pressed, change);
  });
  return [...talents, ...npcs, ...traits];
}
