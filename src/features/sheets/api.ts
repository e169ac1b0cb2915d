import { report } from "../../foundry/notify";
import { offFor } from "../../foundry/terms";
import { actorAt } from "../../foundry/world";
import { ATTRIBUTES, type Attribute } from "../../rules/person";
import { Refusal } from "../../rules/refusal";
import { openRollWindow } from "./roll-window";

/** Opens what a click on an Attribute opens. Hotbar macros call this, so it reports a refusal itself. */
export async function openRoll(uuid: string, attribute: Attribute): Promise<void> {
  const actor = actorAt(uuid);
  if (actor?.type !== "pc" && actor?.type !== "setting") {
    report(new Refusal("Conflict.Refusal.NoSuchPerson"));
    return;
  }
  if (!actor.isOwner) {
    report(new Refusal("Conflict.Refusal.NotYours", { name: actor.name }));
    return;
  }
  if (!ATTRIBUTES.includes(attribute)) {
    report(new Refusal("Referee.Refusal.Malformed", { field: "attribute" }));
    return;
  }
  if (offFor(actor).includes(attribute)) {
    report(new Refusal("Terms.Refusal.Off"));
    return;
  }
  await openRollWindow(actor, attribute);
}
