import { attempt } from "../../foundry/notify";
import { registerDesk } from "../../foundry/sync/referee";
import { tableDesk } from "../../referee/table/desk";
import { addTour } from "../../ui/tour";
import { addLauncher } from "../../ui/windows/launcher";
import { followTurns } from "./turns";
import { keepTableCurrent } from "./upkeep";
import { openTable } from "./window";
import { unfoldTable } from "./canvas";

export { tableApi } from "./api";
export { openTable };

export function registerTable(): void {
  registerDesk("table", () => tableDesk);
  // Foundry has Shift+T, to add a target.
  addLauncher({ id: "table", key: "KeyB", name: "Table.Title", open: unfoldTable });
  addTour("table", {
    async show() {
      await openTable();
      return "spark-table";
    },
    steps: {
      Phases: ".sp-steps",
      Stage: ".sp-stage",
      Status: ':is(.sp-cue, .sp-conflict.is-open [data-key="status"])',
      People: ".sp-seat",
      Map: '[data-action="map"]',
      Safety: ".sp-table-foot",
    },
  });
  Hooks.on("spark-rpg.setupDone", () => void attempt(openTable));
  Hooks.once("ready", () => {
    keepTableCurrent();
    void followTurns();
  });
}
