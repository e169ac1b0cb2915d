import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, idOf, previewOnly, test, uuid } from "../support";
import { openConflict } from "../support/card";
import {
  expectAllInView,
  hideTable,
  openDrawer,
  openTable,
  sendAll,
  sendTable,
  tableOf,
} from "../support/table";

const NPC = "Kikuchiyo the Cruel";

const columnOf = (page: Page) => tableOf(page).getByRole("region", { name: "In this scene" });
const boxOf = (page: Page) => columnOf(page).getByRole("textbox", { name: "Your line" });
const linesAt = (page: Page) => columnOf(page).locator(".sp-spoken-text");
const markdown = (page: Page) => page.evaluate(() => game.system.api.chronicle.markdown());

async function say(page: Page, text: string) {
  await boxOf(page).fill(text);
  await boxOf(page).press("Enter");
  await expect(linesAt(page).last()).toHaveText(text);
}

/** Makes an in-character message as a macro would, and resolves with its id. */
const post = (page: Page, content: string, more: object = {}) =>
  page.evaluate(
    async (data) => (await ChatMessage.create({ style: CONST.CHAT_MESSAGE_STYLES.IC, ...data })).id,
    { content, ...more },
  );

const endScene = (gm: Page) => sendAll(gm, ["goTo", { phase: "closing" }], "endScene");

test.beforeEach(previewOnly);

test("what is said at the Table is shown once, and ends in the chronicle @both", async ({ world }) => {
  const [gm, player] = await world.from("scene", ["Gamemaster", "Player 1"]);
  await expect(columnOf(gm)).toBeHidden();
  await button(tableOf(player), "Dialogue").click();
  await expect(boxOf(player)).toBeFocused();

  // An input method's Enter only picks a word.
  await boxOf(player).fill("Hold <b>the</b> gate [[1d6]]");
  await boxOf(player).dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await expect(boxOf(player)).toHaveValue(/Hold/);
  await say(player, "Hold <b>the</b> gate [[1d6]]");
  await expect(linesAt(gm)).toHaveText(["Hold <b>the</b> gate [[1d6]]"]);
  await expect(gm.locator("#chat .message", { hasText: "Hold" })).toBeHidden();
  await expect(tableOf(gm).locator(".is-speaking")).toContainText("Shimura");

  await endScene(gm);
  await expect(gm.locator("#chat .message", { hasText: "Hold" })).toBeVisible();
  expect(await markdown(gm)).toContain("Shimura: “Hold &lt;b");
});

test("no line is lost, misplaced or put in another's mouth", async ({ world }) => {
  const [player] = await world.from("scene", ["Player 1"]);
  await post(player, "Said with no GM", { speaker: { actor: idOf("Shimura") } });
  await post(player, "A forged line", { speaker: { actor: idOf("Ando"), alias: "Ando" } });
  const [deleted, hushed] = [await post(player, "Deleted"), await post(player, "Hushed")];
  await player.evaluate(
    async ([one, other]) => {
      await game.messages.get(one).delete();
      await game.messages.get(other).update({ whisper: [game.user.id] });
    },
    [deleted, hushed],
  );
  const gm = await world.join("Gamemaster");
  await hideTable(gm);
  await gm.evaluate(
    async (name) => void (await game.actors.getName(name).update({ "ownership.default": 0 })),
    NPC,
  );
  const secret = await post(gm, "From the dark", { speaker: { actor: idOf(NPC), alias: NPC } });
  const stored = await gm.evaluate((id) => JSON.stringify(game.messages.get(id).toObject()), secret);
  expect(stored).not.toMatch(new RegExp(`${NPC}|${idOf(NPC)}`));

  const clear = () =>
    gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
  const save = () => gm.evaluate((setting) => game.system.api.campaigns.save(setting), uuid("NeoNihon"));
  const file = await save();
  await clear();
  await post(gm, "After the clearing");
  await openTable(player);
  await expect(linesAt(player)).toHaveText([
    "Said with no GM",
    "A forged line",
    "From the dark",
    "After the clearing",
  ]);
  await world.leave(player);

  await endScene(gm);
  await post(gm, "Early in scene two");
  await clear();
  await sendTable(gm, "undoClosing");
  await post(gm, "In the undone Closing");
  // This one is stamped before the scene ends, and reaches the server afterwards.
  await sendTable(gm, "endScene");
  await gm.evaluate(() => {
    Hooks.once(
      "preCreateChatMessage",
      (message) => void message.updateSource({ "flags.spark-rpg.serial": 0 }),
    );
  });
  await post(gm, "Just too late");
  await expect.poll(() => markdown(gm)).toContain("Just too late");
  await endScene(gm);
  await sendTable(gm, "goTo", { phase: "reflecting" });
  await post(gm, "A last word");
  expect(await markdown(gm)).toContain("A last word");
  await sendTable(gm, "nextEpisode");

  const pages = await gm.evaluate(() =>
    game.journal.contents[0].pages.contents
      .sort((a, b) => a.sort - b.sort)
      .flatMap(({ name, flags }) => {
        const { dialogue } = flags["spark-rpg"].record;
        return dialogue ? [[name, ...dialogue.map((line) => `${line.name}: ${line.text}`)]] : [];
      }),
  );
  expect(pages).toEqual([
    [
      "Scene 1",
      "Shimura: Said with no GM",
      "Player 1: A forged line",
      "Someone: From the dark",
      ": After the clearing",
      ": In the undone Closing",
      ": Just too late",
    ],
    ["Scene 2", ": Early in scene two"],
    ["Between scenes", ": A last word"],
  ]);
  expect(await gm.evaluate(() => JSON.stringify(game.actors.getName("NeoNihon").toObject()))).not.toContain(
    "no GM",
  );

  // The file was saved in mid-scene, and its copy is another campaign.
  await gm.evaluate(async (text) => {
    const { campaigns } = game.system.api;
    await campaigns.switchTo(await campaigns.restore(new Blob([text])));
  }, file);
  await post(gm, "In the copy");
  await endScene(gm);
  const copied = await markdown(gm);
  expect(copied).toMatch(/Said with no GM.*From the dark.*In the copy/s);
  expect(copied).not.toMatch(/After the clearing|so far/);
});

test("the next step, the Beliefs and the column fit a laptop and a phone", async ({ world }) => {
  const [gm] = await world.from("scene", ["Gamemaster"], { viewport: { width: 1366, height: 768 } });
  const table = await openTable(gm);
  await post(gm, "Rain falls.");
  await say(gm, "Thunder follows.");
  const expectFit = async (next: string) => {
    for (const parts of [table.locator(next), boxOf(gm), table.locator(".sp-table-belief")])
      await expectAllInView(parts);
  };
  await expectFit(".sp-cue-buttons");
  await expectAccessible(gm);
  await openDrawer(gm, "cast");
  await expectFit(".sp-cue-buttons");
  await (await openConflict(gm)).between({ Shimura: 4, Ando: 3 });
  await expectFit('.sp-conflict [data-key="status"]');
  await button(table, "Full screen").click();
  await expect.poll(() => table.boundingBox()).toEqual({ x: 0, y: 0, width: 1366, height: 768 });
  await expectFit('.sp-conflict [data-key="status"]');

  await gm.setViewportSize({ width: 390, height: 844 });
  for (const part of [boxOf(gm), linesAt(gm).last(), button(table, "Pause")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
});
