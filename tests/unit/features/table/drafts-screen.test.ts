import { expect, onTestFinished, test } from "vitest";
import { Episode } from "../../rules/table/support";
import { Game, GM } from "../../support/game";
import { join, settled } from "../../support/tab";

const { endOldDrafts } = await import("../../../../src/features/conflict/drafts");
const { allDrafts } = await import("../../../../src/ui/forms/draft-store");

/** What the next load of the page would find. */
const stored = () =>
  JSON.parse(sessionStorage.getItem(Object.keys(sessionStorage).find((key) => key.includes(".words."))));

test("the tapped faces of physical dice are stored as a draft, until their roll is over", async () => {
  const played = await Episode.in("framing");
  played.world.options.playStyle = "room";
  const table = await (await join(played, "gm", { away: ["brian", "chris", "dave"] })).open("table");
  await table.press("3, rolled by Ando");
  expect(JSON.stringify(stored().choices)).toContain('"faces":[3]');
  expect(table.buttons).not.toContain("3, rolled by Ando");

  await played.table("rollFraming");
  await settled();
  expect(stored().choices).toEqual({});
  await played.table("restart");
  await settled();
  expect(table.buttons).toContain("3, rolled by Ando");
});

test("the Catalyst stays on the stage while the first scene is framed, and then leaves", async () => {
  const played = await Episode.in("framing");
  played.set(GM, { setup: { catalyst: "A barge burns" } });
  await played.table("rollFraming");
  const stage = (await (await join(played, "brian")).open("table")).part(".sp-stage");
  expect(stage.text).toContain("A barge burns");
  await played.frame("Ford");
  await settled();
  expect(stage.text).not.toContain("A barge burns");
});

test("an unsent declaration is handed back if its Conflict ended while the user was away", async () => {
  const played = await new Game().open();
  const tab = await join(played, "brian");
  await (await tab.card()).press(/^Declare/);
  await tab.field(/happens if you win/).type("He flees");
  await endOldDrafts();
  const returned = () => allDrafts().filter((draft) => draft.returned);
  expect(returned()).toEqual([]);

  // The message goes without a hook, as if it had gone before the page loaded.
  const message = fromUuidSync(played.card);
  game.messages.delete(message.id);
  onTestFinished(() => Hooks.callAll("deleteChatMessage", message, {}, ""));
  await endOldDrafts();
  expect(returned()).toMatchObject([{ value: "He flees", returned: expect.stringContaining("moved on") }]);
  expect(stored().choices).toEqual({});
});
