import { expect, test } from "vitest";
import { Game, MemoryWorld } from "../support/game";
import { join } from "../support/tab";

const [GUILD, SAKHALIN] = ["The Henomin Mercantile Guild", "Speaker Sakhalin"];

function importSetting() {
  const pack = game.packs.get("spark-rpg.neonihon-actors");
  return game.actors.importFromCompendium(pack, pack.index.getName("NeoNihon")._id);
}

const factionsOf = (setting) =>
  setting.itemTypes.faction.map(({ name, system }) => ({
    name,
    mandate: system.mandate,
    face: fromUuidSync(system.face).name,
  }));

test("a Faction brings its Face once, and importing again spoils no edits", async () => {
  const tab = await join(new Game(new MemoryWorld([])), "gm");
  const ours = await importSetting();
  const guild = { type: "Item", uuid: game.packs.get("spark-rpg.neonihon-items").index.getName(GUILD).uuid };

  const sheet = await tab.sheet(ours.uuid);
  await Promise.all([sheet.drop(guild), sheet.drop(guild)]);
  await expect.poll(() => sheet.text).toContain(SAKHALIN);
  const face = game.actors.getName(SAKHALIN);
  expect(face.ownership.default).toBe(1);

  await face.update({ name: "The Speaker", "system.weakness": "Gout" });
  await ours.items.getName(GUILD).update({ name: "The Union", "system.mandate": "To strike" });
  await ours.update({ name: "Our NeoNihon" });
  await sheet.drop(guild);
  await expect.poll(() => tab.notices.at(-1)).toBe("Our NeoNihon already has “The Union”.");

  const second = await importSetting();
  await (await tab.sheet(second.uuid)).drop(guild);
  await expect.poll(() => factionsOf(second)).toMatchObject([{ name: GUILD, face: "The Speaker" }]);
  expect(factionsOf(ours)).toEqual([{ name: "The Union", mandate: "To strike", face: "The Speaker" }]);
  expect(game.actors.filter(({ type }) => type === "face")).toEqual([face]);
  expect(face.system.weakness).toBe("Gout");
});
