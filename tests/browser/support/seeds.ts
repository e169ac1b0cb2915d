/** The worlds that tests start from. The real system makes each, once in a run, and tests get a copy. */
import type { Page } from "@playwright/test";
import { guideCast } from "../../../scripts/demo/cast";

async function addCast(gm: Page) {
  const ids = await gm.evaluate(() => [1, 2, 3].map((seat) => game.users.getName(`Player ${seat}`).id));
  await gm.evaluate(
    async (cast) => void (await Actor.createDocuments(cast, { keepId: true })),
    guideCast(ids),
  );
  await gm.locator("#spark-setup").waitFor({ state: "detached" });
  await gm.waitForFunction(() => game.actors.getName("NeoNihon").system.table.roster.length === 3);
}

/** Gives the guide's Setting two Factions and their first Agendas. */
export async function addFactions(gm: Page) {
  await gm.evaluate(async () => {
    const factions = ["Saika", "Guild"].map((name) => ({
      name,
      type: "faction",
      system: { agendas: [`${name} plan B`] },
    }));
    for (const { id, name } of await game.actors
      .getName("NeoNihon")
      .createEmbeddedDocuments("Item", factions)) {
      await game.system.api.table.send({ type: "writeAgenda", faction: id, text: `${name} plan A` });
    }
  });
}

/** The GM writes a scene through the API, which starts Collaboration. */
export async function startScene(gm: Page) {
  await gm.evaluate(async () => {
    const { table } = game.system.api;
    await table.send({ type: "goTo", phase: "framing" });
    const parts = { platform: "The village", tilt: "Raiders come", question: "Who stays?" };
    for (const [part, text] of Object.entries(parts)) await table.send({ type: "write", part, text });
  });
}

async function quickStart(gm: Page) {
  await gm.evaluate(() => game.system.api.setup.quickStart({ setting: "neonihon", players: 2 }));
}

/** What the GM does in an empty world to make each. */
export const SEEDS = {
  /** The guide's table, before its first scene. Players 1 to 3 have Shimura, Gisaku and Ando. */
  guide: [addCast],
  factions: [addCast, addFactions],
  scene: [addCast, addFactions, startScene],
  /** NeoNihon for two players, who have yet to choose their characters. */
  quickStart: [quickStart],
};

export type Seed = keyof typeof SEEDS;
