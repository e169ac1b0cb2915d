/** Words that are being typed in set-up when the GM turns the page. */
import { expect, onTestFinished, test, vi } from "vitest";
import { socket } from "../../../preview/client/game/connection";
import { idOf } from "../support/game";
import { settled } from "../support/tab";
import { emptyWorld } from "../support/welcome";

const { library } = await import("../../../src/campaign/packs/library");
const { reviewDrafts } = await import("../../../src/features/drafts");
const { announceWriting } = await import("../../../src/ui/forms/writers");

/** What the tab has told the others that its user is writing about. */
const announced = () =>
  vi.mocked(socket.emit).mock.calls.flatMap(([, { kind, abouts }]) => (kind === "writing" ? abouts : []));

/** What the next load of the page would find. */
const kept = () =>
  Object.keys(sessionStorage)
    .filter((key) => key.includes(".words."))
    .map((key) => sessionStorage.getItem(key))
    .join();

/** Brian's set-up window. */
async function brianAt(tab) {
  await tab.become("brian");
  const emit = vi.spyOn(socket, "emit").mockReturnValue(undefined);
  onTestFinished(() => {
    announceWriting([]);
    emit.mockRestore();
  });
  return tab.open("setup");
}

async function review() {
  await settled();
  reviewDrafts();
  await settled();
}

test("a Line is recorded when the GM turns the page, and nothing says who wrote it", async () => {
  const { played, tab } = await emptyWorld();
  await tab.api.setup.quickStart({ setting: "neonihon", players: 1, opening: true });
  const turnTo = (page: string) =>
    played.send("setup", played.world.setting().uuid, { type: "turnTo", page });
  await turnTo("boundaries");
  await (await brianAt(tab)).field(/Line/).type("Drowning");
  await review();
  await turnTo("introduction");
  await review();
  expect(played.world.setting().system.table.boundaries.lines).toEqual(["Drowning"]);
  expect(announced()).toEqual([]);
});

test("a worksheet's line is kept until it is sent, and is added when the page turns", async () => {
  const { played, tab } = await emptyWorld();
  await played.send("setup", null, { type: "start", way: "custom", players: 1 });
  const toStep = (step: number) =>
    played.world.edit(played.world.setting().uuid, { "system.setup.step": step });
  toStep(1);
  // A `Game` knows its players by name, and the tab by their ids.
  const { nameOf } = library;
  const names = vi.spyOn(library, "nameOf").mockImplementation((user) => nameOf(idOf(user)));
  onTestFinished(() => names.mockRestore());
  const title = (await brianAt(tab)).field(/^A book, film, game or song$/);
  await title.type("Metro");
  expect(kept()).toContain("Metro");
  await title.enter("Metro");
  expect(title.value).toBe("");
  expect(kept()).not.toContain("Metro");

  await title.type("Solaris");
  await review();
  expect(announced()).toHaveLength(1);
  toStep(2);
  await review();
  expect(played.world.setting().system.setup.media).toMatchObject([
    { text: "Metro" },
    { text: "Solaris", by: "Player 1" },
  ]);
});
