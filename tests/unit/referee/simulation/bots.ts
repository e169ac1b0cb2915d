/** What a user clicks next, going only by what their own tab shows. */
import { openCard } from "../../../../src/referee/conflict/cards";
import { UNPAID_DESK } from "../../../../src/referee/protocol";
import { due, meansOf } from "../../../../src/rules/conflict/escrow";
import { boostCount, leadsAlone } from "../../../../src/rules/conflict/score";
import { isOpen } from "../../../../src/rules/conflict/state";
import { ATTRIBUTES } from "../../../../src/rules/person";
import type { Chance } from "./clock";
import { CASTING, PEOPLE, WORKSHEET } from "./start";
import type { Tab } from "./tab";

export type Click = [desk: string, target: string | null, command?: object];

const harmOf = ({ attributes }) => ATTRIBUTES.reduce((sum, key) => sum + attributes[key].harm, 0);

/** Whether someone would start a quarrel. The badly hurt sit out, or nobody would have a die left. */
export const isFit = (person) => !person.takenOut && harmOf(person) < 6;

function inConflict(tab: Tab, me, card, chance: Chance) {
  const conflict = card.system;
  const { phase, sides } = conflict;
  const actor = me.uuid;
  const side = sides.find((each) => each.actor === actor);
  if (tab.isGM && chance.oneIn(300)) return { type: chance.of(["cancel", "reopen", "endBidding"]) };
  if (!side && (phase !== "declaring" || !isFit(me.system))) return undefined;
  const person = { ...me.system, actor };
  const means = meansOf(conflict, person);
  const usable = ATTRIBUTES.filter((key) => means.harm[key] > 0);
  const declaration = { type: "declare", actor, text: "I win", attribute: chance.of(usable) };

  if (!side) {
    if (chance.oneIn(40)) return { type: "stayOut", actor };
    if (conflict.round === 1 && sides.length < 2) return chance.oneIn(3) ? declaration : undefined;
    return sides.length > 0 && chance.oneIn(30)
      ? { type: "support", actor, target: chance.of(sides).actor }
      : undefined;
  }
  const hasBid = conflict.standing.some((bid) => bid.actor === actor);
  if (hasBid && chance.oneIn(30)) return { type: "withdrawBid", actor };
  if (!hasBid && chance.oneIn(tab.activeGM ? 15 : 2)) {
    const pay = chance.of(["", "influence", ...(harmOf(person) < 3 ? usable : [])]);
    return { type: "standingBid", actor, influence: chance.between(0, 4), pay };
  }
  if (boostCount(side) > 0 && chance.oneIn(25)) return { type: "takeBack", actor };
  if (phase === "paying") {
    if (conflict.winner !== actor) return undefined;
    let rest = due({ conflict, person: () => person });
    const take = (most: number) => ((most = Math.min(most, rest)), (rest -= most), most);
    const influence = take(means.influence);
    return {
      type: "pay",
      actor,
      influence,
      harm: Object.fromEntries(usable.map((key) => [key, take(means.harm[key])])),
    };
  }
  if (phase === "boosting") {
    if (side.passed || leadsAlone(sides, side)) return undefined;
    if (!chance.oneIn(3)) return { type: "pass", actor };
    // A macro doesn't say which boost it means, so only its request id keeps it from counting twice.
    const boost = { type: "boost", actor, nth: chance.oneIn(2) ? boostCount(side) + 1 : undefined };
    return chance.oneIn(3) && harmOf(person) < 3
      ? { ...boost, with: "harm", attribute: chance.of(usable) ?? "body" }
      : { ...boost, with: "influence" };
  }
  if (side.face !== null || sides.length < 2) return undefined;
  return phase === "rolling" || means.harm[side.attribute] > 0 ? { type: "roll", actor } : declaration;
}

function atTable(tab: Tab, me, table, chance: Chance, closing: boolean) {
  const actor = me.uuid;
  const harmed = () => chance.of(ATTRIBUTES.filter((key) => me.system.attributes[key].harm > 0));
  const owed = table.owed.find((each) => each.actor === actor);
  if (owed && chance.oneIn(3) && harmed()) return { type: "heal", actor, owed: owed.id, attribute: harmed() };
  if (tab.isGM && chance.oneIn(15))
    return { type: "adjustInfluence", actor: chance.of(table.roster).actor, by: 5 };
  if (tab.isGM && table.lastClosing && chance.oneIn(50))
    return { type: "undoClosing", closings: table.closings };
  if (!closing) return undefined;

  const { closings, phase } = table;
  if (chance.oneIn(30))
    return chance.oneIn(2) ? { type: "answer", text: "Yes", closings } : { type: "done", actor, closings };
  if (phase !== "closing") return tab.isGM ? { type: "goTo", phase: "closing" } : undefined;
  if (tab.isGM && chance.oneIn(4)) return { type: "endScene", closings };
  if (chance.oneIn(8) && harmed()) return { type: "chooseHeal", actor, attribute: harmed(), closings };
  const belief = chance.of(me.items);
  return belief.system.token ? { type: "claim", actor, belief: belief._id, closings } : undefined;
}

function onMap(tab: Tab, chance: Chance) {
  const pcs = PEOPLE.slice(1);
  const ends = { from: tab.isGM ? chance.of(pcs) : `Actor.${tab.user}`, to: chance.of(pcs) };
  if (tab.isGM && chance.oneIn(5)) return { type: "arrange" };
  if (chance.oneIn(4)) return { type: "unlink", ...ends };
  if (chance.oneIn(2)) return { type: "link", ...ends, text: `Link ${chance.next()}` };
  return { type: "move", place: { id: ends.to, x: chance.between(0, 5000), y: chance.between(0, 5000) } };
}

function onWorksheet({ view }: Tab, chance: Chance) {
  const { media } = view.get(WORKSHEET).system.setup;
  // The desk ignores the `text` of a line that goes. It is for the audit.
  if (media.length > 5) return { ...chance.of(media), type: "removeLine", list: "media" };
  return { type: "addLine", list: "media", text: `Film ${chance.next()}` };
}

function inCasting({ view, user }: Tab) {
  const own = view.get(CASTING).system.setup.creating.find((pc) => view.get(pc)?.ownership[user] === 3);
  return own ? { type: "release", actor: own } : { type: "newCharacter" };
}

/** Something for the map or the set-up desk. */
function aside(tab: Tab, chance: Chance): Click {
  if (chance.oneIn(2)) return ["map", tab.view.setting().uuid, onMap(tab, chance)];
  if (tab.isGM || chance.oneIn(2)) return ["setup", WORKSHEET, onWorksheet(tab, chance)];
  return ["setup", CASTING, inCasting(tab)];
}

/** What a player holds while no GM is connected. Some of it won't fit when its turn comes. */
export function clickWhileAway(tab: Tab, view, chance: Chance): Click | undefined {
  const { uuid, system } = view.setting();
  const me = view.get(`Actor.${tab.user}`);
  const card = openCard(view);
  const move = card && inConflict(tab, me, card, chance);
  if (move && move.type !== "roll") return ["conflict", card.uuid, { ...move, turn: card.system.turn }];
  if (!card && chance.oneIn(4)) return ["conflict", null];
  const command = atTable(tab, me, system.table, chance, true);
  return command ? ["table", uuid, command] : aside(tab, chance);
}

/** `closing` is the table's agreement that this scene has had enough Conflicts. */
export function nextClick(tab: Tab, chance: Chance, closing: boolean): Click | undefined {
  const setting = tab.view.setting();
  const me = tab.isGM ? setting : tab.view.get(`Actor.${tab.user}`);
  const [unpaid] = tab.isGM ? tab.view.unpaid() : [];
  if (unpaid && chance.oneIn(30))
    return [UNPAID_DESK, null, { type: chance.oneIn(4) ? "skip" : "retry", receipt: unpaid.receipt }];
  if (chance.oneIn(150)) return aside(tab, chance);
  const card = tab.view.documents.get(tab.view.latestCard);
  if (card && isOpen(card.system)) {
    const command = inConflict(tab, me, card, chance);
    return command && ["conflict", card.uuid, { ...command, turn: card.system.turn }];
  }
  if (tab.isGM && card?.system.phase === "settled" && chance.oneIn(10))
    return ["conflict", card.uuid, { type: "undo" }];
  const command = atTable(tab, me, setting.system.table, chance, closing);
  if (command) return ["table", setting.uuid, command];
  return !closing && chance.oneIn(8) ? ["conflict", null] : undefined;
}
