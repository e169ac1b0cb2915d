/** What a rebel is free to do. */
import { need, type Copy, type Table } from "../../shared/rules/table";
import { KINDS, type Kind, type Rebel } from "./state";

const DICE_AT_CROSSROADS = 5;
/** Health stops growing once a rebel has passed this many Crossroads. */
const CROSSROADS_OF_GROWTH = 2;

export const fullKinds = (rebel: Rebel): Kind[] => KINDS.filter((kind) => rebel[kind] >= DICE_AT_CROSSROADS);

export function atCrossroads(rebel: Rebel): boolean {
  return rebel.story === "playing" && (rebel.health.value < 0 || fullKinds(rebel).length > 0);
}

export function needInStory({ story, name }: Copy<Rebel>): void {
  need(story === "playing", "Seeds.Refusal.Left", { name });
}

/** In the story, and not held up at a Crossroads. */
export function needFree(rebel: Copy<Rebel>): void {
  needInStory(rebel);
  need(!atCrossroads(rebel), "Seeds.Refusal.Crossroads", { name: rebel.name });
}

/** In the variant, points from magic come before anything else. */
export function mustSpend({ points }: Rebel, table: Table): boolean {
  return table.option("magic") === "atOnce" && points.bloom + points.blight > 0;
}

/** Free, with no choice outstanding. */
export function needReady(rebel: Copy<Rebel>, table: Table): void {
  needFree(rebel);
  need(!rebel.zeroed, "Seeds.Refusal.Zeroed");
  need(!mustSpend(rebel, table), "Seeds.Refusal.Unspent");
}

/** A new die adds 1 Health, so a Crossroads that is due has to come first. */
export function gainDie(rebel: Copy<Rebel>, kind: Kind): void {
  needFree(rebel);
  rebel[kind]++;
  if (rebel.crossroads >= CROSSROADS_OF_GROWTH) return;
  rebel.health.max++;
  rebel.health.value++;
}

export function spendFate(rebel: Rebel, cost: number): void {
  need(rebel.fate >= cost, "Seeds.Refusal.Cannot.fate", { count: cost });
  rebel.fate -= cost;
}

export function survivors(table: Table): Copy<Rebel>[] {
  return table.actors<Rebel>("rebel").filter(({ story }) => story === "playing");
}
