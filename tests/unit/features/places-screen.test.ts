/** Foundry's active Scene and its music follow the place. */
import { expect, onTestFinished, test, vi } from "vitest";
import { Episode } from "../rules/table/support";
import { asReferee, join, settled } from "../support/tab";
import { emptyWorld } from "../support/welcome";

const { followPlaces } = await import("../../../src/features/places/follow");

/** The GM has linked the quay to a Scene and a Playlist. Another Scene is active. */
async function quay() {
  const played = await Episode.in("collaborating");
  await played.table("addPlace", { name: "The quay" });
  const tab = await join(played, "gm");
  await Scene.create({ name: "Elsewhere", active: true });
  const [scene, gulls] = [await Scene.create({ name: "Quay" }), await Playlist.create({ name: "Gulls" })];
  const table = await tab.open("table");
  await table.part('[data-drawer="places"]').press();
  for (const { documentName: type, uuid } of [scene, gulls])
    await table.part(".sp-place").drop({ type, uuid });

  const starts = vi.fn();
  const hook = Hooks.on("updatePlaylist", ({ playing }) => playing && starts());
  onTestFinished(() => Hooks.off("updatePlaylist", hook));
  const now = () => [game.scenes.active?.name, gulls.playing, starts.mock.calls.length];
  const goTo = (name: string) => played.table("setPlace", { name }).then(settled);
  return { tab, table, scene, gulls, now, goTo };
}

test("a place’s Scene and music start once, stop when it is left, and may be deleted", async () => {
  const { tab, table, scene, gulls, now, goTo } = await quay();
  await asReferee(followPlaces);
  expect(table.part(".sp-drawer").text).toContain("Quay · Gulls");
  expect(now()).toEqual(["Elsewhere", false, 0]);
  await table.part(".sp-drawer").press(/^The quay/);
  expect(now()).toEqual(["Quay", true, 1]);
  await tab.become("gm");
  await goTo("The inn");
  expect(now()).toEqual(["Quay", false, 1]);

  // Foundry starts a Scene's own Playlist.
  await scene.update({ playlist: gulls.id });
  await game.scenes.getName("Elsewhere").activate();
  await goTo("The quay");
  expect(now()).toEqual(["Quay", true, 2]);

  for (const linked of [gulls, scene]) await linked.delete();
  for (const name of ["The inn", "The quay"]) await goTo(name);
  await tab.open("table");
  expect(table.texts(".is-place")).toEqual(["The quay"]);
  expect(now()[2]).toBe(2);
  await table.part('[data-drawer="places"]').press();
  await table.press("Leave this place");
  expect(table.texts(".is-place")).toEqual([]);
  expect(tab.notices).toEqual([]);
});

test("a reload starts no music, and stops what was playing when the place is left", async () => {
  const { tab, gulls, now, goTo } = await quay();
  await tab.become("gm");
  await goTo("The quay");
  await asReferee(followPlaces);
  expect(now()).toEqual(["Elsewhere", false, 0]);
  await gulls.playAll();
  await goTo("The inn");
  expect(now()).toEqual(["Elsewhere", false, 1]);
});

test("a campaign from before places gets those of its setting", async () => {
  const { tab } = await emptyWorld();
  await tab.api.setup.quickStart({ setting: "neonihon", players: 2 });
  const setting = game.actors.getName("NeoNihon");
  const laid = setting.toObject().system.table.places;
  expect(laid.map(({ name }) => name)).toContain("The Cloud Stair");
  await setting.update({ "system.table": { places: [], hasHadPlaces: false } });
  await asReferee(followPlaces);
  expect(setting.system.table.places).toEqual(laid);
});
