/** The scenes that the GM has in mind. */
import type { FieldKinds } from "../command";
import { LIMITS } from "../limits";
import { Refusal } from "../refusal";
import type { Belief, Participant, TableSituation } from "../table/move";
import { requireBelief, requirePerson, seatedPcs } from "../table/people";
import { PARTS, type Part } from "../table/state";
import { requireNpc, revealNpc } from "./hiding";
import { command, playAtTable, type PrepMove, type PrepNpc, type PrepSituation } from "./move";
import { CARD_TEXTS, type CardAim, type SceneCard } from "./state";

/** A Belief, with whoever holds it. */
export interface HeldBelief {
  holder: Participant;
  belief: Belief;
}

/** The PCs whose story goes on. */
export function playingPcs(situation: TableSituation): Participant[] {
  return seatedPcs(situation).filter((pc) => !pc.creating && (!pc.retired || pc.lastScene));
}

/** Every Belief that a scene can be aimed at. */
export function beliefsInPlay(situation: TableSituation): HeldBelief[] {
  return [...playingPcs(situation), situation.setting].flatMap((holder) =>
    holder.beliefs.map((belief) => ({ holder, belief })),
  );
}

/**
 * A card may aim at a ready PC who hasn't joined. In a restored campaign they join under another id, but their
 * Beliefs keep theirs, so such an aim goes to whoever has that Belief.
 */
export function withAimsAtJoined({ setting, pcs }: TableSituation, card: SceneCard): SceneCard {
  const aims = card.aims.map((aim) => {
    if ([setting, ...pcs].some(({ actor }) => actor === aim.actor)) return aim;
    const holder = pcs.find(({ beliefs }) => beliefs.some(({ id }) => id === aim.belief));
    return { ...aim, actor: holder?.actor ?? aim.actor };
  });
  return { ...card, aims };
}

export function isAimedAt({ aims }: SceneCard, { holder, belief }: HeldBelief): boolean {
  return aims.some((aim) => aim.actor === holder.actor && aim.belief === belief.id);
}

/** Those of a card's cast who can come on: not the deleted, nor the Face of a Faction that is hidden. */
export function castOf({ allNpcs, allFactions }: PrepSituation, { cast }: SceneCard): PrepNpc[] {
  const keptBack = allFactions.flatMap(({ isHidden, actors }) => (isHidden ? actors : []));
  return cast
    .filter((actor) => !keptBack.some((each) => each.actor === actor))
    .flatMap((actor) => allNpcs.find((npc) => npc.actor === actor) ?? []);
}

export function addCard({ prep, newId }: PrepMove, given: Partial<SceneCard>): void {
  if (prep.cards.length >= LIMITS.list) throw new Refusal("Prep.Refusal.TooManyCards", { most: LIMITS.list });
  const texts = { title: "", platform: "", tilt: "", question: "", place: "", note: "" };
  prep.cards.push({
    id: newId(),
    ...texts,
    aims: [],
    cast: [],
    episode: 0,
    fact: "",
    isUsed: false,
    ...given,
  });
}

function requireCard({ prep }: PrepMove, id: string): SceneCard {
  const card = prep.cards.find((each) => each.id === id);
  if (!card) throw new Refusal("Prep.Refusal.NoSuchCard");
  return card;
}

function requireAim(move: PrepMove, aim: CardAim): CardAim {
  requireBelief(requirePerson(move, aim.actor), aim.belief);
  return aim;
}

/** A part that has words, or that a player has picked, stays theirs. */
function isFree({ table, setting }: PrepMove, part: Part): boolean {
  const { actor, text } = table.scene[part];
  return !text && [setting.actor, ""].includes(actor);
}

function bringOn(move: PrepMove, npc: PrepNpc): void {
  if (npc.isHidden) {
    revealNpc(move, npc);
    // The stage takes nobody who is hidden, and the world learns of the revealing only after this move.
    const lookUp = move.npc;
    move.npc = (actor) => {
      const found = lookUp(actor);
      return found && actor === npc.actor ? { ...found, isHidden: false } : found;
    };
  }
  playAtTable(move, { type: "enter", npc: npc.actor });
}

/** Writes the parts that are free, and brings the cast on. The place goes with the Platform. */
export function playFrame(move: PrepMove, frame: Record<Part | "place", string>, cast: PrepNpc[]): void {
  const free = PARTS.filter((part) => frame[part] && isFree(move, part));
  if (frame.place && isFree(move, "platform")) playAtTable(move, { type: "setPlace", name: frame.place });
  for (const npc of cast) bringOn(move, npc);
  for (const part of free) playAtTable(move, { type: "write", part, text: frame[part] });
}

const aimField = (is: FieldKinds) => is.group({ actor: is.reference, belief: is.reference });

export const CARDS = {
  /** A blank card, or one that starts from a fact. */
  addCard: command({
    fields: (is) => ({
      fact: is.optional(is.name),
      title: is.optional(is.text),
      question: is.optional(is.text),
      note: is.optional(is.text),
      aims: is.optional(is.listOf(aimField(is))),
      cast: is.optional(is.listOf(is.reference)),
    }),
    play(move, { fact = "", title = "", question = "", note = "", aims = [], cast = [] }) {
      addCard(move, {
        fact,
        title,
        question,
        note,
        aims: aims.map((aim) => requireAim(move, aim)),
        cast: [...new Set(cast)].map((actor) => requireNpc(move, actor).actor),
      });
    },
  }),

  writeCard: command({
    fields: (is) => ({ card: is.reference, part: is.oneOf(CARD_TEXTS), text: is.text }),
    play(move, { card, part, text }) {
      if (part === "place" && text.length > LIMITS.name)
        throw new Refusal("Setup.Refusal.TooLong", { max: LIMITS.name });
      requireCard(move, card)[part] = text;
    },
  }),

  aimCard: command({
    fields: (is) => ({ card: is.reference, actor: is.reference, belief: is.reference, isOn: is.flag }),
    play(move, { actor, belief, isOn, ...given }) {
      const card = requireCard(move, given.card);
      card.aims = card.aims.filter((aim) => aim.actor !== actor || aim.belief !== belief);
      if (isOn) card.aims.push(requireAim(move, { actor, belief }));
    },
  }),

  castCard: command({
    fields: (is) => ({ card: is.reference, actor: is.reference, isOn: is.flag }),
    play(move, { actor, isOn, ...given }) {
      const card = requireCard(move, given.card);
      card.cast = card.cast.filter((each) => each !== actor);
      if (isOn) card.cast.push(requireNpc(move, actor).actor);
    },
  }),

  removeCard: command({
    fields: (is) => ({ card: is.reference }),
    play({ prep }, { card }) {
      prep.cards = prep.cards.filter(({ id }) => id !== card);
    },
  }),

  useCard: command({
    fields: (is) => ({ card: is.reference }),
    play(move, given) {
      const card = requireCard(move, given.card);
      const written = PARTS.filter((part) => card[part]);
      if (written.length === 0) throw new Refusal("Prep.Refusal.BlankCard");
      if (move.table.phase !== "framing") throw new Refusal("Prep.Refusal.NotFraming");
      if (!written.some((part) => isFree(move, part))) throw new Refusal("Prep.Refusal.PartsTaken");
      playFrame(move, card, castOf(move, card));
      card.isUsed = true;
    },
  }),
};
