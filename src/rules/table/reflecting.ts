import { sameText } from "../../util/text";
import { MAX_LEVEL } from "../dice";
import { ATTRIBUTES, attributesOf, named, SCOPES, type Attribute } from "../person";
import { Refusal } from "../refusal";
import { requireOn } from "../terms";
import { command, type TableMove, type Participant, type TableSituation } from "./move";
import { owe, takeOwed } from "./owed";
import { actingAs, requireBelief, requireNoConflict, requirePerson, requirePhase, seatedPcs } from "./people";
import type { BeliefRecord } from "./records";
import type { Offer } from "./state";

/** The PCs who can be inspired, and who must all be marked for the world to evolve (E10). */
export function activePcs(situation: TableSituation): Participant[] {
  return seatedPcs(situation).filter((pc) => !pc.retired && !pc.creating);
}

/** Whether both sides of an offer are still in the game. */
export function offerStands(
  situation: TableSituation,
  { actor, target }: Pick<Offer, "actor" | "target">,
): boolean {
  const isActive = (uuid: string): boolean => activePcs(situation).some((pc) => pc.actor === uuid);
  return actor !== target && isActive(target) && (actor === situation.setting.actor || isActive(actor));
}

function requireCost({ options }: TableSituation, person: Participant): void {
  const cost = options.inspirationCost;
  if (person.influence < cost) throw new Refusal("Table.Refusal.TooPoor", { name: person.name, cost });
}

function requireOffer({ table }: TableSituation, from: string): Offer {
  const offer = table.offers.find((each) => each.actor === from && !each.accepted);
  if (!offer) throw new Refusal("Table.Refusal.NoSuchOffer");
  return offer;
}

function forgetDeclined({ table }: TableMove, actor: string): void {
  table.declined = table.declined.filter((offer) => offer.actor !== actor);
}

interface Rewording {
  belief: string;
  wording: string;
  story?: string;
}

export function rewrite(
  move: TableMove,
  person: Participant,
  { belief, wording, story }: Rewording,
  inspirer?: Participant,
): void {
  const before = requireBelief(person, belief).wording;
  if (sameText(before, wording)) throw new Refusal("Table.Refusal.SameBelief");
  if (person.beliefs.some((each) => sameText(each.wording, wording))) {
    throw new Refusal("Table.Refusal.HasBelief", { name: person.name });
  }
  const { episode } = move.table;
  const id = move.newId();
  const record: BeliefRecord = {
    kind: "belief",
    episode,
    ...named(person),
    belief,
    before,
    after: wording,
    inspirer: inspirer ? named(inspirer) : null,
    cost: inspirer ? move.options.inspirationCost : 0,
    ...(story && { story }),
  };
  move.changes.push(
    { type: "rewrite", actor: person.actor, belief, wording, episode },
    { type: "record", id, record },
    { type: "notice", id, notice: { kind: "changed", record } },
  );
  // The last Closing can't be undone any more, since the Influence that it paid may have been spent.
  move.table.lastClosing = null;
}

export function evolutionIsDue(situation: TableSituation): boolean {
  const pcs = activePcs(situation);
  return pcs.length > 0 && pcs.every((pc) => pc.marked);
}

/** The Attributes that aren't a d20 yet. */
export function raisable(person: Participant): Attribute[] {
  return attributesOf(person).filter((each) => person.attributes[each].level < MAX_LEVEL);
}

export const REFLECTING = {
  /** Offers to inspire another player, in place of any offer that is still open. Nothing is paid yet (E9). */
  inspire: command({
    fields: (is) => ({ actor: is.reference, target: is.reference, story: is.optional(is.text) }),
    play(move, { actor, target, story }) {
      const { table } = move;
      const person = actingAs(move, actor);
      requirePhase(move, "reflecting");
      if (!offerStands(move, { actor, target })) throw new Refusal("Table.Refusal.CannotInspire");
      if (table.offers.some((offer) => offer.actor === actor && offer.accepted)) {
        throw new Refusal("Table.Refusal.AlreadyInspired", { name: person.name });
      }
      requireCost(move, person);
      const offer = {
        ...named(person),
        target,
        targetName: requirePerson(move, target).name,
        accepted: false,
        story: story ?? table.offers.find((each) => each.actor === actor)?.story ?? "",
      };
      table.offers = [...table.offers.filter((each) => each.actor !== actor), offer];
      forgetDeclined(move, actor);
    },
  }),

  /** Either of the two can call an offer off. Its maker is told, unless they did it themselves. */
  decline: command({
    fields: (is) => ({ from: is.reference }),
    play(move, { from }) {
      const offer = requireOffer(move, from);
      if (!move.isGM && !move.plays(from)) actingAs(move, offer.target);
      move.table.offers = move.table.offers.filter((each) => each !== offer);
      const isOwn = move.isGM ? from === move.setting.actor : move.plays(from);
      if (!isOwn) move.table.declined.push(offer);
    },
  }),

  /** The maker of a declined offer has seen the answer. */
  dismissDeclined: command({
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      if (!move.isGM) actingAs(move, actor);
      forgetDeclined(move, actor);
    },
  }),

  /** The inspirer pays, the Belief is rewritten, its holder is marked, and both are owed their growth. */
  accept: command({
    fields: (is) => ({
      actor: is.reference,
      from: is.reference,
      belief: is.reference,
      wording: is.filled(is.text),
      story: is.optional(is.text),
    }),
    play(move, given) {
      const person = actingAs(move, given.actor);
      const offer = requireOffer(move, given.from);
      if (offer.target !== person.actor) throw new Refusal("Table.Refusal.NoSuchOffer");
      const inspirer = requirePerson(move, given.from);
      if (!offerStands(move, offer)) throw new Refusal("Table.Refusal.CannotInspire");
      requireNoConflict(move);
      requireCost(move, inspirer);
      offer.accepted = true;
      move.changes.push(
        { type: "person", actor: inspirer.actor, influence: -move.options.inspirationCost },
        { type: "person", actor: person.actor, flags: { marked: true } },
      );
      // Each of the two may have told their side of the scene.
      const story = [...new Set([offer.story, given.story])].filter(Boolean).join("\n");
      rewrite(move, person, { ...given, story }, inspirer);
      owe(move, person, "talent");
      owe(move, inspirer, inspirer === move.setting ? "strength" : "talent");
    },
  }),

  gainTalent: command({
    fields: (is) => ({ owed: is.reference, name: is.filled(is.name), scope: is.oneOf(SCOPES) }),
    play(move, given) {
      const { actor, name, talents } = takeOwed(move, given.owed, "talent");
      if (talents.some((talent) => sameText(talent, given.name))) {
        throw new Refusal("Table.Refusal.HasTalent", { name, text: given.name });
      }
      move.changes.push({ type: "talent", id: move.newId(), actor, name: given.name, scope: given.scope });
    },
  }),

  gainStrength: command({
    fields: (is) => ({ owed: is.reference, npc: is.reference, text: is.filled(is.name) }),
    play(move, { owed, npc, text }) {
      takeOwed(move, owed, "strength");
      const found = move.npc(npc);
      if (!found || found.isFace) throw new Refusal("Table.Refusal.NoSuchNpc");
      if (found.strengths.some((strength) => sameText(strength, text))) {
        throw new Refusal("Table.Refusal.HasStrength", { name: found.name, text });
      }
      move.changes.push({ type: "strength", npc, text });
    },
  }),

  gainLevel: command({
    fields: (is) => ({ owed: is.reference, attribute: is.oneOf(ATTRIBUTES) }),
    play(move, { owed, attribute }) {
      const person = takeOwed(move, owed, "level");
      requireOn(person, attribute);
      if (!raisable(person).includes(attribute)) throw new Refusal("Table.Refusal.AtTheCap");
      move.changes.push({ type: "person", actor: person.actor, raise: attribute });
    },
  }),
};
