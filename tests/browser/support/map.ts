import type { Page } from "@playwright/test";
import { TIES } from "../../unit/support/campaign";

/** Gives the guide's Setting this many Factions, each with an emblem and an Agenda, and ties between them. */
export async function fillMap(gm: Page, factions: number, ties: number) {
  // A ring first, then ties that reach further and further across it.
  const pairs = Array.from({ length: ties }, (_, index) => {
    const [, , text, mutual] = TIES[index % TIES.length];
    const reach = 1 + 4 * Math.floor(index / factions);
    return { from: index % factions, to: (index + reach) % factions, text, mutual };
  });
  await gm.evaluate(
    async ([count, links]) => {
      const setting = game.actors.getName("NeoNihon");
      const more = Array.from({ length: count }, (_, index) => ({
        name: `House ${index + 1}`,
        type: "faction",
      }));
      await setting.deleteEmbeddedDocuments(
        "Item",
        setting.itemTypes.faction.map(({ id }) => id),
      );
      const made = await setting.createEmbeddedDocuments("Item", more);
      await setting.update({
        "system.map.places": [],
        "system.table.ties": links.map((tie) => ({ ...tie, from: made[tie.from].id, to: made[tie.to].id })),
        "system.table.agenda.lines": made.map(({ id, name }) => ({
          faction: id,
          name,
          text: "Seize the mountain pass before the first snow closes it",
        })),
      });
    },
    [factions, pairs] as const,
  );
}
