import { registerCard } from "../../foundry/documents/chat-message";
import { SYSTEM_ID } from "../../data/id";
import { SparkItemSheet } from "./item-sheet";
import { NpcSheet } from "./npc-sheet";
import { PcSheet } from "./pc-sheet";
import { SettingSheet } from "./setting-sheet";
import { watchSettingBeliefs } from "./follow-belief";
import { registerHotbar } from "./hotbar";
import { drawRoll } from "./roll-card";
import { addSheetTour } from "./tour";
import { report } from "../../foundry/notify";
import { offFor } from "../../foundry/terms";
import { actorAt } from "../../foundry/world";
import { ATTRIBUTES, type Attribute } from "../../rules/person";
import { Refusal } from "../../rules/refusal";
import { openRollWindow } from "./roll-window";

export function registerSheets(): void {
  addSheetTour();
  watchSettingBeliefs();
  const { DocumentSheetConfig } = foundry.applications.apps;
  const common = { makeDefault: true, label: "SPARK.Sheet.Label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, PcSheet, { ...common, types: ["pc"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, SettingSheet, { ...common, types: ["setting"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, NpcSheet, { ...common, types: ["face", "majorNpc"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, SparkItemSheet, {
    ...common,
    types: ["talent", "belief", "faction"],
  });
  registerCard("roll", drawRoll);
  registerHotbar();
}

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
