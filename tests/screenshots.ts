/** Takes the pictures in docs/images, from the demo table. */
import { chromium, type Locator, type Page } from "@playwright/test";
import { loadPackage } from "../preview/server/index";
import { launchOptions } from "../scripts/chromium";
import { seedDemo } from "../scripts/demo/seed";
import { button, closeWindows, idOf, loadDice, openSheet, uuid } from "./browser/support";
import { cardWindow, openConflict } from "./browser/support/card";
import { press, sendTable, tableOf } from "./browser/support/table";
import { World } from "./browser/support/world";

const browser = await chromium.launch(launchOptions());
const viewport = { width: 1740, height: 860 };

async function shoot(subject: Page | Locator, name: string) {
  const page = "page" in subject ? subject.page() : subject;
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  await page.waitForTimeout(800);
  await subject.screenshot({ path: `docs/images/${name}.png` });
}

const empty = await new World(browser).start();
await shoot((await empty.join("Gamemaster", { viewport })).locator("#spark-setup"), "welcome");
await empty.close();

const world = new World(browser);
seedDemo(world.data, await loadPackage("system", "dist"));
await world.start();
const gm = await world.join("Gamemaster", { viewport, colorScheme: "dark" });
const chris = await world.join("Player 2", { viewport });
for (const user of ["Player 1", "Player 3"]) await world.join(user);

await loadDice(gm, [5, 2, 11, 1]);
await sendTable(gm, "rollFraming");
await sendTable(gm, "pick", { actor: uuid("Gisaku"), part: "platform" });
await sendTable(gm, "pick", { actor: uuid("NeoNihon"), part: "tilt" });
const scene = {
  platform: "The burned granary of Kanata, at dawn",
  tilt: "The wind turns, and it smells of acid rain",
  question: "Will Shimura put the village before his revenge?",
};
for (const [part, text] of Object.entries(scene)) await sendTable(gm, "write", { part, text });

for (const page of [gm, chris]) await press(page, "Hide hints");
await sendTable(gm, "enter", { npc: uuid("Kikuchiyo the Cruel") });
await sendTable(gm, "playNpc", { actor: uuid("Ando"), npc: uuid("Suki"), playing: true });
await shoot(tableOf(gm), "table");

const conflict = await openConflict(gm);
const talents = (...names: string[]) => names.map(idOf);
await conflict.send(gm, "declare", "Shimura", {
  text: "I find the tracks of the Saika",
  attribute: "mind",
  talents: talents("Military", "Reconnaissance"),
});
await conflict.send(gm, "declare", "Gisaku", {
  text: "Shimura stays to help us",
  attribute: "heart",
  talents: talents("Villages", "Leadership", "Confidence-Building"),
});
await conflict.send(gm, "support", "Ando", { target: uuid("Gisaku") });
await conflict.send(gm, "declare", "NeoNihon", { text: "The storm strikes first", attribute: "body" });

await loadDice(gm, [2, 1, 5]);
for (const name of ["Shimura", "Gisaku", "NeoNihon"]) await conflict.send(gm, "roll", name);
await button(cardWindow(chris), "Pass").waitFor();
await shoot(tableOf(chris), "conflict");
await conflict.send(chris, "boost", "Gisaku", { with: "harm" });
await conflict.send(gm, "endBidding");
await conflict.send(chris, "pay", "Gisaku", { influence: 1 });

await press(gm, "And we move on");
await sendTable(gm, "answer", { text: "He stays, and he will not forgive them for it." });
await sendTable(gm, "claim", { actor: uuid("Shimura"), belief: idOf("Belief2"), how: "confirmed" });
await sendTable(gm, "done", { actor: uuid("Shimura") });
await press(chris, "Confirmed: My people");
await chris.locator(".sp-moment").waitFor({ state: "hidden" });
await shoot(tableOf(chris), "closing");

await closeWindows(chris);
await shoot(await openSheet(chris, "Gisaku"), "sheet");

await world.close();
await browser.close();
