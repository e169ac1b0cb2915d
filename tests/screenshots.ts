/** Takes the pictures in docs/images, while playing the first scene of NeoNihon's starter. */
import { readFileSync } from "node:fs";
import { chromium, type Locator, type Page } from "@playwright/test";
import { launchOptions } from "../scripts/chromium";
import { button, closeWindows, loadDice, openSheet } from "./browser/support";
import { cardWindow, openConflict } from "./browser/support/card";
import { group, openTable, press, sendTable, tableOf } from "./browser/support/table";
import { World } from "./browser/support/world";

const browser = await chromium.launch(launchOptions());
const world = await new World(browser).start();
const screen = { viewport: { width: 1740, height: 860 }, collapsed: true };

async function shoot(subject: Locator, name: string) {
  const page = subject.page();
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  await page.locator(".sp-moment").waitFor({ state: "hidden" });
  await page.waitForTimeout(800);
  await subject.screenshot({ path: `docs/images/${name}.png` });
}

async function openAlone(page: Page, name: "chronicle" | "prep") {
  await closeWindows(page);
  await page.evaluate((it) => game.system.api[it].open(), name);
  return page.locator(`#spark-${name}`);
}

const actorNamed = (name: string) =>
  gm.evaluate((wanted) => {
    const { id, uuid, items } = game.actors.getName(wanted);
    return { id, uuid, items: Object.fromEntries(items.map((item) => [item.name, item.id])) };
  }, name);

/** A new player joins, and takes that ready PC. */
async function play(user: string, name: string) {
  const [page, actor] = [await world.join(user, screen), await actorNamed(name)];
  await page.evaluate(async (id) => {
    const kit = await game.system.api.extension.loadKit();
    await kit.send("setup", kit.world.setting().uuid, { type: "claim", id });
  }, actor.id);
  return { ...actor, page };
}

function say({ page, id }: { page: Page; id: string }, style: "IC" | "EMOTE", content: string) {
  return page.evaluate(
    async (line) =>
      void (await ChatMessage.create({ ...line, style: CONST.CHAT_MESSAGE_STYLES[line.style] })),
    { style, content, speaker: { actor: id } },
  );
}

const gm = await world.join("Gamemaster", { ...screen, colorScheme: "dark" });
await shoot(gm.locator("#spark-setup"), "welcome");

const notes = gm.locator("#spark-notes");
await button(gm, "Paste your notes").click();
await notes.getByRole("textbox").fill(readFileSync("tests/fixtures/notes/long-orchard.md", "utf8"));
await button(notes, "Read my notes").click();
await button(notes, "Start play").waitFor();
await shoot(notes, "notes");
await closeWindows(gm);

await gm.evaluate(() => game.system.api.setup.quickStart({ setting: "neonihon", players: 3 }));
const kaede = await play("Player 1", "Tachibana Kaede");
const jinpachi = await play("Player 2", "Jinpachi of Otawa");
const hotaru = await play("Player 3", "Hotaru88");
const hasegawa = { ...(await actorNamed("Stationmaster Hasegawa")), page: gm };
const shino = { ...(await actorNamed("Shino of the Landing")), page: gm };

await sendTable(gm, "goTo", { phase: "framing" });
for (const page of [gm, jinpachi.page]) {
  await closeWindows(page);
  await openTable(page);
  await press(page, "Hide hints");
}
await press(gm, /^Prep$/);
await button(group(tableOf(gm), "A ticket for the dead"), "Use this").click();
await closeWindows(gm);

await say(hasegawa, "IC", "Magistrate, this is freight. Have it moved to the shed.");
await say(shino, "EMOTE", "folds her hands, and does not look up.");
await say(jinpachi, "IC", "He has a ticket. Read it to us, Kaede. Aloud.");
await say(kaede, "IC", "I have read it. I have also read my orders.");
await say(hotaru, "EMOTE", "steps between them, rain running off its hat.");
await shoot(await openTable(gm), "table");

const tv = await world.join("Player 4", { viewport: { width: 1280, height: 720 } });
await tv.evaluate(() => game.system.api.table.open({ display: true }));
await shoot(tv.locator(".sp-display"), "display");
await world.leave(tv);

await press(jinpachi.page, "Hide the dialogue");
const conflict = await openConflict(gm);
const act = (who, type: string, fields = {}) =>
  conflict.send(who.page, type, undefined, { actor: who.uuid, ...fields });
await act(kaede, "declare", {
  text: "I have the coffin carried to the shed",
  attribute: "mind",
  talents: [kaede.items.Law, kaede.items.Etiquette],
});
await act(jinpachi, "declare", {
  text: "The porters link arms, and it stays",
  attribute: "heart",
  talents: [jinpachi.items.Lowlands, jinpachi.items.Oratory],
});
await act(hotaru, "support", { target: jinpachi.uuid });
await loadDice(gm, [4, 3]);
for (const side of [kaede, jinpachi]) await act(side, "roll");
await button(cardWindow(jinpachi.page), "Pass").waitFor();
await shoot(tableOf(jinpachi.page), "conflict");

await act(jinpachi, "boost", { with: "harm" });
await conflict.send(gm, "endBidding");
await act(jinpachi, "pay", { influence: 1 });
await sendTable(gm, "answer", { text: "It stays, and Kaede stands guard over it all night." });
await sendTable(kaede.page, "claim", {
  actor: kaede.uuid,
  belief: kaede.items["An oath binds you even when it is wrong"],
  how: "refuted",
});
await press(jinpachi.page, "Confirmed: Nothing is won");
await shoot(tableOf(jinpachi.page), "closing");

await sendTable(gm, "endScene");
await sendTable(gm, "goTo", { phase: "reflecting" });
await shoot(await openAlone(gm, "prep"), "prep");
const chronicle = await openAlone(jinpachi.page, "chronicle");
await chronicle
  .getByText("Scene 1")
  .last()
  .evaluate((heading) => heading.scrollIntoView());
await shoot(chronicle, "chronicle");
await closeWindows(jinpachi.page);
await shoot(await openSheet(jinpachi.page, "Jinpachi of Otawa"), "sheet");

await world.close();
await browser.close();
