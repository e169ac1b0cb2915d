import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { archive } from "../../../scripts/release/archive";
import { button, expect, previewOnly, systemOf, test } from "../support";
import { cardIn, declare, openConflict, status } from "../support/card";

const unpacked = test.extend({
  worldOptions: async ({ generation }, use) => {
    const system = mkdtempSync(path.join(tmpdir(), `spark-zip-${generation}-`));
    for (const [name, bytes] of Object.entries(unzipSync(archive("dist", {})))) {
      mkdirSync(path.dirname(path.join(system, name)), { recursive: true });
      writeFileSync(path.join(system, name), bytes);
    }
    await use({ system, seed: "guide" });
    rmSync(system, { recursive: true });
  },
});

unpacked("the release zip, unpacked elsewhere, plays a Conflict and imports its Faces", async ({ world }) => {
  previewOnly();
  const gm = await world.join("Gamemaster");
  const conflict = await openConflict(gm);
  await declare(cardIn(gm), "The bridge falls", "Body");
  await conflict.between({ Shimura: 1 });
  await conflict.send(gm, "roll", "NeoNihon", { face: 6 });
  await conflict.send(gm, "pass", "Shimura");
  await button(cardIn(gm), "Pay 1 Influence").click();
  await expect(status(cardIn(gm))).toHaveText("NeoNihon wins.");
  expect((await systemOf(gm, "NeoNihon")).influence).toBe(3);

  const { packed, imported } = await gm.evaluate(async () => {
    const pack = game.packs.get("spark-rpg.quiet-revolution-actors");
    const faces = pack.index.filter(({ type }) => type === "face");
    const actors = await Promise.all(faces.map(({ _id }) => game.actors.importFromCompendium(pack, _id)));
    return { packed: faces.map(({ name }) => name), imported: actors.map(({ name }) => name) };
  });
  expect([imported, new Set(imported).size]).toEqual([packed, 12]);
});
