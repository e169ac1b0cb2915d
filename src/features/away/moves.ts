/** Puts a held command into words. */
import { idOfCopy } from "../../campaign/packs/copies";
import { misfitOf } from "../../campaign/table/waiting";
import { t } from "../../foundry/i18n";
import { maySee, seenAs } from "../../foundry/visibility";
import { actorAt } from "../../foundry/lookup";
import type { HeldMove } from "../../referee/held";
import type { MoveLine } from "./pure/news";

/** The fields in which a user's own words travel. */
const TYPED = [
  "name",
  "text",
  "wording",
  "strength",
  "topic",
  "why",
  "story",
  "concept",
  "prelude",
  "npcName",
];

type Given = Record<string, unknown>;

const textsIn = (values: unknown[]): string[] =>
  values.filter((value): value is string => typeof value === "string" && value !== "");

/** The name of a ready PC who is still only in a compendium. */
function packedPcName(id: unknown): string | undefined {
  const entries = game.packs.contents.flatMap(({ index }) => index.contents);
  return entries.find((entry) => "type" in entry && entry.type === "pc" && idOfCopy(entry.uuid) === id)?.name;
}

/** What a command is about, in so far as this user may see it. */
function subjectsOf({ desk, target, command }: HeldMove): string[] {
  if (desk === "conflict") return [];
  const { type, actor, belief, faction, part, attribute, npc, id }: Given = command;
  const itemOn = (owner: unknown, item: unknown): string | undefined => {
    const found = actorAt(String(owner))?.items.get(String(item));
    return maySee(found) ? found?.name : undefined;
  };
  const someone = actorAt(typeof npc === "string" ? npc : `Actor.${String(id)}`);
  return textsIn([
    itemOn(actor, belief),
    itemOn(target, faction),
    typeof part === "string" && t(`Table.Part.${part}`),
    typeof attribute === "string" && t(`Attribute.${attribute}`),
    someone ? seenAs(someone).name : type === "claim" && packedPcName(id),
  ]);
}

function titleOf({ desk, command }: HeldMove): string {
  const { type, welcome, on }: Given = command;
  const isLifted = type === "setLimit" && on === false;
  const key = `Away.Move.${desk}.${isLifted ? "liftLimit" : String(type)}`;
  // The words for `setTopic` are about dropping one. Only a GM adds one, so that is never held by a button.
  const hasWords = game.i18n.has(`SPARK.${key}`) && !(type === "setTopic" && welcome);
  return hasWords ? t(key) : t("Away.AnyMove", { type: String(type) });
}

/** The referee's refusal of a move, or the one that it will meet because of the moves before it. */
export const reasonItCameBack = (move: HeldMove): HeldMove["refusal"] => move.refusal ?? misfitOf(move);

export function lineOf(move: HeldMove): MoveLine {
  const given: Given = move.command;
  const [about] = subjectsOf(move);
  const title = titleOf(move);
  // A feedback's topic is one of two keys, not words.
  const fields = TYPED.filter((field) => field !== "topic" || given.type !== "feedback");
  return {
    id: move.id,
    what: about ? t("Away.About", { title, about }) : title,
    words: textsIn(fields.map((field) => given[field])),
  };
}
