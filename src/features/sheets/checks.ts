/** What a sheet refuses to store, because play would go wrong with it. */
import { systemOf } from "../../data/system";
import { Refusal } from "../../rules/refusal";
import { rowsOf } from "../../ui/forms/rows";
import { isBlank, sameText } from "../../util/text";

function refuseRepeat(actor: Actor.Implementation, name: string, others: string[]): void {
  if (!isBlank(name) && others.some((other) => sameText(other, name))) {
    throw new Refusal("Sheet.AlreadyHas", { actor: actor.name, name });
  }
}

/** A Strength counts once, and a Major NPC keeps at least one (S4). `text` is blank for one that is being removed. */
export function checkStrength(npc: Actor.Implementation, path: string, text: string): void {
  const strengths = systemOf(npc, "face", "majorNpc")?.strengths ?? [];
  const written = rowsOf(npc, "system.strengths", strengths).filter(({ entry }) => !isBlank(entry));
  const others = written.filter((row) => row.path !== path).map(({ entry }) => entry);
  refuseRepeat(npc, text, others);
  const isLast = others.length === 0 && written.length > 0;
  if (npc.type === "majorNpc" && isLast && isBlank(text)) throw new Refusal("Sheet.LastStrength");
}

/** Nobody has the same Talent, Belief or Faction twice. */
export function checkItemName({ actor, id, type }: Item.Implementation, name: string): void {
  if (!actor) return;
  const others = actor.items.filter((other) => other.type === type && other.id !== id);
  const names = others.map((other) => other.name);
  refuseRepeat(actor, name, names);
}
