import { LIMITS } from "../limits";
import type { ValuesOf } from "../command";
import { ATTRIBUTES, named } from "../person";
import { requireOn } from "../terms";
import { meansOf } from "./escrow";
import { dropOut, followActors, isUnfixed } from "./flow";
import {
  actingAs,
  command,
  refusal,
  requireNoDice,
  requirePhase,
  requireSide,
  requireUnrolled,
  type ConflictMove,
  type Participant,
} from "./move";
import { dieOf } from "./score";
import { setWords, sideOf, staysOut, supportedBy, unrolled, wordsOf, type Side, type Talent } from "./state";

export type Declaration = ValuesOf<typeof DECLARING.declare>;

/** The player of a retired PC may still speak for an NPC, and rolls that PC's Spark for them (C6). */
function requireInPlay(person: Participant, { isForNpc = false } = {}): Participant {
  if (person.takenOut) throw refusal("TakenOut", { name: person.name });
  if (person.departed && !isForNpc) throw refusal("Retired", { name: person.name });
  return person;
}

/** At most one Talent of each scope (C4). */
function chosenTalents(person: Participant, ids: string[] = []): Talent[] {
  const talents = ids.map((id) => {
    const talent = person.talents.find((each) => each.id === id);
    if (!talent) throw refusal("NoSuchTalent", { name: person.name });
    return talent;
  });
  if (new Set(talents.map(({ scope }) => scope)).size < talents.length) throw refusal("OnePerScope");
  return talents;
}

type Role = Pick<Side, "npc" | "npcName" | "strengths" | "weakness">;

/** The NPC for whom someone speaks, if any (C7). */
function chosenRole(move: ConflictMove, person: Participant, given: Declaration): Role {
  const indexes = [...new Set(given.strengths)];
  const npc = given.npc ? move.npc(given.npc) : undefined;
  if (given.npc && !npc) throw refusal("NoSuchNpc");
  if (npc?.isFace && !person.isSetting) throw refusal("FacesAreTheGMs");
  if (npc && !person.isSetting && person.framed) throw refusal("Framed", { name: person.name });
  const strengths = indexes.map((index) => npc?.strengths[index] ?? "");
  if (strengths.includes("")) throw refusal("NoSuchStrength");
  if (given.weakness && !npc?.weakness) throw refusal("NoWeakness");
  return {
    npc: npc?.actor ?? "",
    npcName: npc?.name ?? given.npcName ?? "",
    strengths,
    weakness: given.weakness && npc ? npc.weakness : "",
  };
}

function leaveSupport(move: ConflictMove, actor: string): void {
  const side = supportedBy(move.conflict, actor);
  if (!side) return;
  side.supporters = side.supporters.filter((each) => each.actor !== actor);
}

function stopStayingOut({ conflict }: ConflictMove, actor: string): void {
  conflict.outside = conflict.outside.filter((each) => each.actor !== actor);
}

export const DECLARING = {
  /** Declares, or changes a declaration until the round's first die (C1, C2, C12). */
  declare: command({
    fields: (is) => ({
      actor: is.reference,
      /** Needed in round 1. In an escalation it is one more declaration. */
      text: is.optional(is.text),
      /** It was said aloud, so its text may stay blank. */
      isSpoken: is.optional(is.flag),
      attribute: is.oneOf(ATTRIBUTES),
      talents: is.optional(is.listOf(is.reference)),
      npc: is.optional(is.name),
      npcName: is.optional(is.name),
      strengths: is.optional(is.listOf(is.count)),
      weakness: is.optional(is.flag),
    }),
    play(move, given) {
      const { conflict } = move;
      const { round } = conflict;
      const person = requireInPlay(actingAs(move, given.actor), {
        isForNpc: Boolean(given.npc) || Boolean(given.npcName),
      });
      const before = sideOf(conflict, person.actor);
      if (!before || !isUnfixed(conflict, before)) requireNoDice(move);
      if (!before && round > 1) throw refusal("OnlyTheTied");

      const role = chosenRole(move, person, given);
      // A player's NPC rolls the PC's Spark, without the PC's Talents (C6).
      const borrowed = role.npcName !== "" && !person.isSetting;
      const attribute = borrowed ? "spark" : given.attribute;
      const talents = borrowed ? [] : chosenTalents(person, given.talents);
      requireOn(person, attribute);
      if (meansOf(conflict, person).harm[attribute] === 0) throw refusal("Filled", { name: person.name });

      const declarations = before?.declarations.filter((each) => each.round < round) ?? [];
      const { text = "" } = given;
      if (text && !declarations.some((each) => each.text === text)) declarations.push({ round, text });
      if (declarations.length === 0) {
        const wasSpoken = before?.declarations[0]?.text === "";
        if (!given.isSpoken && !wasSpoken) throw refusal("NoWords");
        declarations.push({ round, text: "" });
      }

      const choices = { ...named(person), ...role, declarations, attribute, talents };
      if (before) Object.assign(before, choices);
      else {
        leaveSupport(move, person.actor);
        stopStayingOut(move, person.actor);
        const blank = { supporters: [], correction: { steps: 0, bonus: 0 }, level: 0, sparkBonus: 0 };
        conflict.sides.push({ ...choices, ...blank, ...unrolled() });
      }
      followActors(move);
    },
  }),

  /** Changes the words of any declaration, in any phase, even one that is out of the running (E11). */
  reword: command({
    anyTurn: true,
    fields: (is) => ({
      actor: is.reference,
      text: is.text,
      /** Which of their declarations, counting from 0. The latest, unless given. */
      index: is.optional(is.count),
    }),
    play(move, { actor, text, index }) {
      const { conflict } = move;
      const person = actingAs(move, actor);
      const beaten = conflict.beaten.find((each) => each.actor === actor);
      const words = beaten?.declarations ?? wordsOf(requireSide(move, person));
      const at = index ?? words.length - 1;
      if (at >= words.length) throw refusal("NotThatMany", { name: person.name, count: words.length });
      if (!text) throw refusal("NoWords");
      if (!words.includes(text)) setWords(conflict, actor, at, text);
    },
  }),

  /** Backs another side. Someone who had declared thereby withdraws their own declaration (C1). */
  support: command({
    fields: (is) => ({ actor: is.reference, target: is.reference }),
    play(move, { actor, target }) {
      const { conflict } = move;
      const person = requireInPlay(actingAs(move, actor));
      requireNoDice(move);
      const side = sideOf(conflict, target);
      if (!side) throw refusal("NoSuchDeclaration");
      if (actor === target) throw refusal("OwnDeclaration");
      if (supportedBy(conflict, actor) === side) throw refusal("AlreadySupporting", { name: person.name });

      const own = sideOf(conflict, actor);
      leaveSupport(move, actor);
      stopStayingOut(move, actor);
      side.supporters.push(named(person));
      if (own) dropOut(move, [own]);
    },
  }),

  /** Tells the others not to wait. It binds nobody, so they can declare or support until the first die (C17). */
  stayOut: command({
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      const { conflict } = move;
      const person = actingAs(move, actor);
      requireNoDice(move);
      if (sideOf(conflict, actor)) throw refusal("WithdrawFirst", { name: person.name });
      leaveSupport(move, actor);
      if (!staysOut(conflict, actor)) conflict.outside.push(named(person));
    },
  }),

  /** Takes back a declaration or a support. After the first die, support stays, and a declarer concedes (C1). */
  withdraw: command({
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      const person = actingAs(move, actor);
      requirePhase(move, "declaring", "rolling");
      if (supportedBy(move.conflict, actor)) {
        requireNoDice(move);
        leaveSupport(move, actor);
        return;
      }
      const side = requireSide(move, person);
      requireUnrolled(side);
      dropOut(move, [side]);
    },
  }),

  /** The GM sets the die steps and the bonus that a side gets on top of the rules. */
  correct: command({
    gmOnly: true,
    fields: (is) => ({
      actor: is.reference,
      steps: is.optional(is.between(-20, 20)),
      bonus: is.optional(is.between(-20, 20)),
    }),
    play(move, given) {
      const side = requireSide(move, actingAs(move, given.actor));
      requirePhase(move, "declaring", "rolling");
      requireUnrolled(side);
      const { steps = side.correction.steps, bonus = side.correction.bonus } = given;
      side.correction = { steps, bonus };
    },
  }),

  /** Rolls a side's die, or takes the face of a physical one (C8, O2). */
  roll: command({
    fields: (is) => ({ actor: is.reference, face: is.optional(is.count) }),
    play(move, { actor, face }) {
      const { conflict } = move;
      const side = requireSide(move, actingAs(move, actor));
      requirePhase(move, "declaring", "rolling");
      requireUnrolled(side);
      if (conflict.sides.length < 2) throw refusal("NeedsTwo");
      if (conflict.round > LIMITS.rounds) throw refusal("TooManyRounds", { most: LIMITS.rounds });
      // The first die fixes every side, so each needs a die by then.
      const fixed = conflict.phase === "declaring" ? [side, ...conflict.sides] : [side];
      const filled = fixed.find(({ level }) => level === 0);
      if (filled) throw refusal("Filled", { name: filled.name });

      const die = dieOf(side);
      if (face !== undefined && !move.isGM && !move.options.physicalDice) throw refusal("NoPhysicalDice");
      if (face !== undefined && (face < 1 || face > die)) throw refusal("NoSuchFace", { die });
      side.face = face ?? move.roll(die);
      side.typed = face !== undefined;
      Object.assign(conflict, { phase: "rolling", bids: [], beforeTie: [] });
    },
  }),
};
