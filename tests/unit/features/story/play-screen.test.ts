import { expect, onTestFinished, test } from "vitest";
import { dialogueDesk } from "../../../../src/referee/dialogue/desk";
import { Episode } from "../../rules/table/support";
import { FACE } from "../../support/game";
import { join, settled } from "../../support/tab";

const { world } = await import("../../../../src/foundry/world");

const NPC = "Kikuchiyo the Cruel";

/** A scene with an NPC on stage, and the column open in a user's tab. */
async function talking(user) {
  const played = await Episode.in("collaborating");
  await played.table("enter", { npc: FACE });
  const tab = await join(played, user);
  // The desks read what was said from the tab's chat.
  played.world.dialogue = (...scene) => world.dialogue(...scene);
  played.desks.dialogue = dialogueDesk;
  const table = await tab.open("table");
  await table.press("Dialogue");
  const box = table.field("Your line");
  const say = async (text: string) => {
    await box.enter(text);
    expect(table.texts(".sp-spoken-text").at(-1)).toBe(text);
  };
  const nextMode = async () => {
    box.element.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown", bubbles: true }));
    await settled();
  };
  return { played, tab, table, box, say, nextMode };
}

test.each([
  ["a whisper", "/w Gamemaster psst", "everyone reads this box"],
  ["a line that is too long", "x".repeat(2001), "at most 2000 characters"],
])("%s is refused, and stays in the box", async (_what, typed, reason) => {
  const { tab, box } = await talking("brian");
  await box.enter(typed);
  expect(tab.notices.join()).toContain(reason);
  expect(box.value).toBe(typed);
});

test("what a module adds to the Table is there once, after lines were said", async () => {
  const { table, say } = await talking("brian");
  const hook = Hooks.on("renderTableWindow", (_window, element) => {
    element.querySelector(".sp-table-foot").insertAdjacentHTML("beforeend", '<i class="added"></i>');
  });
  onTestFinished(() => Hooks.off("renderTableWindow", hook));
  for (const text of ["One", "Two", "Three"]) await say(text);
  expect(table.parts(".added")).toHaveLength(1);
});

test("speech, action and a Conflict's result end in the chronicle, where their author can remove a line", async () => {
  const { played, tab, table, box, say, nextMode } = await talking("brian");
  const become = (user, window = "table") => tab.become(user).then(() => tab.open(window));
  await say("Hold the gate");
  expect(table.part(".is-speaking").text).toContain("Shimura");
  await nextMode();
  expect(box.element.placeholder).toBe("What Shimura does…");
  await say("draws a knife");
  await nextMode();
  expect(table.part(".sp-dialogue").text).toContain("doesn’t keep this");
  await say("Back in a minute");

  await become("gm");
  await say("Rain falls.");
  await played.fight();
  await settled();
  await table.part(".sp-dialogue").field("Speak as").choose(NPC);
  await say("You will pay.");
  await table.parts(".sp-spoken-edit").at(-1).press();
  await table.field("Edit the line").enter("You will regret this.");
  await become("brian");
  expect(table.part(".sp-figure.is-speaking").text).toContain(NPC);
  expect(table.texts(".sp-spoken-text").at(-1)).toBe("You will regret this.");

  await played.close();
  const told = await tab.api.chronicle.markdown();
  expect(told).toMatch(
    /Shimura: “Hold.*Shimura draws a knife.*Rain falls.*Ando won.*Cruel: “You will regret/s,
  );
  expect(told).not.toContain("Back in a minute");

  const chronicle = await become("brian", "chronicle");
  await chronicle.press("Edit: Scene 1");
  expect(chronicle.fields("said or did")).toHaveLength(2);
  await chronicle
    .parts("button")
    .findLast(({ html }) => html.includes("Remove the line"))
    .press();
  await tab.agree("Remove the line");
  expect(await tab.api.chronicle.markdown()).not.toContain("draws a knife");
  expect(JSON.stringify(game.messages.contents)).not.toContain("draws a knife");
});
