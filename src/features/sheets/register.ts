import { registerCard } from "../../foundry/documents/chat-message";
import { SYSTEM_ID } from "../../data/id";
import { attempt } from "../../foundry/notify";
import { ATTRIBUTE_DRAG } from "./drag";
import { SparkItemSheet } from "./item-sheet";
import { loadBehaviour } from "./load";
import { NpcSheet } from "./npc-sheet";
import { PcSheet } from "./pc-sheet";
import { SettingSheet } from "./setting-sheet";

/** Only the tab that makes an update hears of it beforehand, so only that one sees to the Factions. */
function watchSettingBeliefs(): void {
  const wordings = new WeakMap<Item.Implementation, string>();
  Hooks.on("preUpdateItem", (item, { name }) => {
    if (name && item.type === "belief" && item.actor?.type === "setting") wordings.set(item, item.name);
  });
  Hooks.on("updateItem", (item, changed) => {
    const before = wordings.get(item);
    if (before === undefined || before === item.name) return;
    wordings.delete(item);
    // An Evolution replaces the Belief, and the Table asks the GM about its Factions (E10).
    if (foundry.utils.getProperty(changed, "system.earlier")) return;
    void attempt(async () => (await import("./follow-belief")).followBelief(item, before));
  });
}

export function registerSheets(): void {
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
  registerCard("roll", async (message, content) => (await import("./roll-card")).drawRoll(message, content));
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const dropped: Record<string, unknown> = { ...data };
    if (dropped.type !== ATTRIBUTE_DRAG) return true;
    void attempt(async () => (await loadBehaviour()).assignMacro(dropped, slot));
    // This tells Foundry that the drop is dealt with.
    return false;
  });
}
