import { expect, test } from "vitest";
import { ANDO, FACE, GM, SUKI } from "../../support/game";
import { Episode } from "./support";

const onStage = (game: Episode) => game.now.scene.stage.map(({ npc }) => npc);

test("a player brings on a Major NPC, and only the GM a Face", async () => {
  const game = await Episode.in("collaborating");
  await game.table("enter", { npc: SUKI }, "dave");
  expect(await game.refused("enter", { npc: FACE }, "dave")).toBe("GMOnly");
  for (const npc of [FACE, SUKI]) await game.table("enter", { npc });
  expect(onStage(game)).toEqual([SUKI, FACE]);
  expect(await game.refused("exit", { npc: FACE }, "dave")).toBe("GMOnly");
});

test("playing an NPC brings them on, and their exit ends it", async () => {
  const game = await Episode.in("collaborating");
  await game.table("playNpc", { actor: ANDO, npc: SUKI, playing: true }, "dave");
  expect(onStage(game)).toEqual([SUKI]);
  await game.table("exit", { npc: SUKI });
  expect(game.now.scene).toMatchObject({ stage: [], cast: [] });
});

test("the player of a retired PC may play a Major NPC, but an absent one may not", async () => {
  const game = await Episode.in("collaborating");
  game.set(ANDO, { retired: true });
  await game.table("playNpc", { actor: ANDO, npc: SUKI, playing: true }, "dave");
  expect(game.now.scene.cast).toMatchObject([{ actor: ANDO, npc: SUKI }]);
  await game.table("unseat", { actor: ANDO });
  expect(await game.refused("playNpc", { actor: ANDO, npc: SUKI, playing: true })).toBe("Absent");
});

test("a new NPC can come on at once, with the portrait that was picked", async () => {
  const game = await Episode.in("collaborating");
  await game.table("nameNpc", { name: "Old Jiro", strength: "Quick", img: "jiro.svg", enter: true }, "dave");
  expect(game.world.live(onStage(game)[0])).toMatchObject({ name: "Old Jiro", img: "jiro.svg" });
  expect(await game.refused("nameNpc", { name: "Kei", strength: "Quick", img: "kei.txt" })).toBe(
    "NotAPicture",
  );
});

test("the record keeps the picture and the cast, and the next scene starts bare", async () => {
  const game = await Episode.in("collaborating");
  await game.table("setPicture", { picture: "worlds/ours/bridge.webp" });
  await game.table("enter", { npc: SUKI });
  await game.close();
  expect(game.records).toMatchObject([{ picture: "worlds/ours/bridge.webp", stage: [{ name: "Suki" }] }]);
  expect(game.now.scene).toMatchObject({ picture: "", stage: [] });
});

test("someone who is hidden can't come on, and is left out of the record", async () => {
  const game = await Episode.in("collaborating");
  await game.table("enter", { npc: SUKI });
  game.world.edit(SUKI, { ownership: { default: 0 } });
  expect(await game.refused("enter", { npc: SUKI })).toBe("Hidden");
  expect(await game.refused("enter", { npc: SUKI }, "dave")).toBe("NoSuchNpc");
  await game.close();
  expect(JSON.stringify(game.records)).not.toContain("Suki");
});

test("a picture that is made the setting's own outlasts the scene", async () => {
  const game = await Episode.in("collaborating");
  await game.table("setPicture", { picture: "worlds/ours/valley.webp", always: true });
  await game.close();
  expect(game.now).toMatchObject({ backdrop: "worlds/ours/valley.webp", scene: { picture: "" } });
});

test("the GM plays a hidden Major NPC, whose name stays off the stage", async () => {
  const game = await Episode.in("collaborating");
  game.world.edit(SUKI, { ownership: { default: 0 } });
  await game.table("playNpc", { actor: GM, npc: SUKI, playing: true });
  expect(game.now.scene).toMatchObject({ stage: [], cast: [{ actor: GM, npc: SUKI }] });
  expect(await game.refused("playNpc", { actor: ANDO, npc: SUKI, playing: true })).toBe("Hidden");
});
