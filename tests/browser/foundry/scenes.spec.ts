import { expect, previewOnly, test } from "../support";

test.beforeEach(previewOnly);

test("PixiJS 7, Foundry's renderer, loads each packed Scene's picture at the Scene's size", async ({
  world,
}) => {
  const gm = await world.join("Gamemaster");
  await gm.addScriptTag({ path: "node_modules/pixi.js/dist/pixi.min.js" });
  const scenes = await gm.evaluate(async () => {
    const packs = game.packs.filter(({ metadata }) => metadata.type === "Scene");
    const documents = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const load = async (scene) => {
      const { name, width, height, background } = scene.toObject();
      const texture = await PIXI.Assets.load(background.src);
      return { name, wanted: [width, height], loaded: [texture.width, texture.height] };
    };
    return Promise.all(documents.map(load));
  });
  expect(scenes).toHaveLength(6);
  for (const { name, wanted, loaded } of scenes) expect(loaded, name).toEqual(wanted);
});
