import { campaignActors } from "../../foundry/campaign";
import { addTour } from "../../ui/tour";
import { showSheet } from "../../ui/windows/show-sheet";

export function addSheetTour(): void {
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
