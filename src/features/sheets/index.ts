import { registerCard } from "../../foundry/documents/chat-message";
import { SYSTEM_ID } from "../../data/id";
import { SparkItemSheet } from "./item-sheet";
import { NpcSheet } from "./npc-sheet";
import { PcSheet } from "./pc-sheet";
import { SettingSheet } from "./setting-sheet";
import { watchSettingBeliefs } from "./follow-belief";
import { registerHotbar } from "./hotbar";
import { drawRoll } from "./roll-card";
import { campaignActors } from "../../foundry/campaign";
import { addTour } from "../../ui/tour";
import { showSheet } from "../../ui/windows/opening";

export { openRoll } from "./roll";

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

function addSheetTour(): void {
  addTour("sheet", {
    async show(given) {
      const pcs = campaignActors().filter((actor) => actor.type === "pc" && actor.isOwner);
      const pc = given ?? pcs.find((each) => each === game.user.character) ?? pcs[0];
      await showSheet(pc);
      return pc?.sheet?.id;
    },
    steps: {
      Beliefs: ".sp-beliefs",
      Attributes: ".sp-attributes",
      Talents: ".sp-talents",
      Influence: ".sp-influence",
      Editing: ".sp-sheet-tools",
    },
  });
}
