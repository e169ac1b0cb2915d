import { cardWindow, declare, side } from "../support/card";
import { button, expect, expectAccessible, loadDice, systemOf, test } from "../support/index";
import { agree, openTable, press, sendTable, statusAt, tableOf } from "../support/table";

const DESKTOP = { width: 1600, height: 900 };
const LAPTOP = { width: 1366, height: 768 };
const PHONE = { width: 390, height: 844 };

const awayOf = (page) => page.locator("#spark-away");

async function write(page, part: string, text: string) {
  await tableOf(page).getByRole("textbox", { name: part }).fill(text);
  await press(page, `Save the ${part}`);
}

async function leaveBid(page, influence: number) {
  await cardWindow(page).getByLabel("Most Influence to bid").fill(String(influence));
  await button(cardWindow(page), "Leave a standing bid").click();
  await expect(cardWindow(page)).toContainText(`Standing bid: up to ${influence} Influence`);
}

test("a whole scene with a Conflict is played by post, with no two people ever connected at once", async ({
  world,
}) => {
  test.slow();
  const [first] = await world.from("factions");
  const visits = { Gamemaster: 0, "Player 1": 0, "Player 2": 0, "Player 3": 0 };
  const visit = async (
    user: string,
    play: (page) => Promise<unknown>,
    { joined, viewport = DESKTOP } = {},
  ) => {
    const page = joined ?? (await world.join(user, { viewport, collapsed: true }));
    visits[user]++;
    expect(await page.evaluate(() => game.users.filter(({ active }) => active).length)).toBe(1);
    await play(page);
    await world.leave(page);
  };
  const claim = async (page) => {
    await button(tableOf(page), /^Confirmed: /)
      .first()
      .click();
    await press(page, "I have finished claiming");
    await expect(statusAt(page)).not.toContainText("Your move");
  };

  await visit(
    "Gamemaster",
    async (gm) => {
      await sendTable(gm, "goTo", { phase: "framing" });
      await openTable(gm);
      await loadDice(gm, [4, 3, 2, 1]);
      await press(gm, "Roll to frame the scene");
      await press(gm, "Pick the Platform");
      await write(gm, "Platform", "The village");
      await expect(tableOf(gm).getByRole("textbox", { name: "Platform" })).toHaveCount(0);
    },
    { joined: first },
  );
  await visit("Player 1", async (brian) => {
    await press(brian, "Pick the Tilt");
    await write(brian, "Tilt", "Raiders come");
    await expect(statusAt(brian)).toContainText(/Waiting for Gisaku/);
  });
  await visit("Player 2", async (chris) => {
    await expect(tableOf(chris)).toContainText("Raiders come");
    await write(chris, "Question", "Who stays?");
    await expect(statusAt(chris)).toContainText("say what happens");
    await tableOf(chris).locator(".sp-story-switch").click();
    await expect(tableOf(chris).locator('[name="dialogue"]')).toBeFocused();
    await chris.keyboard.insertText("We leave at dawn.");
    await chris.keyboard.press("Enter");
    await expect(tableOf(chris).getByRole("log")).toContainText("We leave at dawn.");
    await tableOf(chris).locator('[data-action="conflict"]').click();
    await declare(cardWindow(chris), "We all flee", "Mind");
    await leaveBid(chris, 1);
  });
  await visit("Player 1", async (brian) => {
    await expect(awayOf(brian)).toContainText(
      /Your move[^]*Gisaku declares: We all flee[^]*We leave at dawn/,
    );
    await expect(side(cardWindow(brian), "Gisaku")).toContainText("Waiting");
    await declare(cardWindow(brian), "We hold the gate", "Mind");
    await expectAccessible(brian);
    await leaveBid(brian, 3);
    await expect(button(cardWindow(brian), /^Roll /)).toBeDisabled();
  });
  await visit("Player 3", async (dave) => {
    await button(cardWindow(dave), /^Support.*Shimura/).click();
    await expect(statusAt(dave)).toContainText("The dice wait for the GM");
    await dave.evaluate(() => {
      const faction = game.actors.getName("NeoNihon").items.getName("Saika").id;
      return game.system.api.table.hold({ type: "writeAgenda", faction, text: "Burn the granary" });
    });
  });
  await visit("Gamemaster", async (gm) => {
    await expect(awayOf(gm)).toContainText("Ando supports Shimura");
    await loadDice(gm, [2, 3]);
    for (const name of ["Shimura", "Gisaku"]) await button(side(cardWindow(gm), name), /^Roll /).click();
    await expect(cardWindow(gm)).toContainText("Shimura wins");
    await gm.evaluate(async () => {
      await Actor.createDocuments([
        { name: "Kenji", type: "majorNpc" },
        { name: "The assassin", type: "majorNpc", ownership: { default: 0 } },
      ]);
    });
  });
  await visit(
    "Player 1",
    async (brian) => {
      await expect(awayOf(brian)).toContainText("Shimura won a Conflict: We hold the gate");
      // On a phone the news is in front of the Table.
      await button(awayOf(brian), "Got it").click();
      await expect(awayOf(brian)).toHaveCount(0);
      await brian.setViewportSize(DESKTOP);
      await press(brian, /move on/i);
      await tableOf(brian).locator('[data-saves="answer"]').fill("Everyone stays.");
      await claim(brian);
    },
    { viewport: PHONE },
  );
  await visit("Player 2", async (chris) => {
    await expect(tableOf(chris).locator('[data-saves="answer"]')).toHaveValue("Everyone stays.");
    await claim(chris);
  });
  await visit(
    "Player 3",
    async (dave) => {
      const away = awayOf(dave);
      await expect(away).toContainText(
        /Moves that weren’t played[^]*Saika[^]*Burn the granary[^]*isn’t yours to write/,
      );
      await expect(away).toContainText(/Since you were last here[^]*Kenji entered/);
      await expect(away).not.toContainText("assassin");
      const [news, table] = [await away.boundingBox(), await tableOf(dave).boundingBox()];
      expect(news.x).toBeGreaterThanOrEqual(table.x + table.width);
      await expectAccessible(dave);
      await button(away, "Got it").click();
      await button(away, /^Dismiss/).click();
      await agree(dave, /^Dismiss/);
      await expect(away).not.toContainText(/Burn the granary|Kenji/);
      await claim(dave);
    },
    { viewport: LAPTOP },
  );
  await visit("Gamemaster", async (gm) => {
    await press(gm, "End the scene");
    await expect.poll(async () => (await systemOf(gm, "NeoNihon")).table.closings).toBe(1);
    const { scene } = (await systemOf(gm, "NeoNihon")).table.lastClosing;
    expect(scene).toMatchObject({ tilt: { text: "Raiders come" }, answer: { text: "Everyone stays." } });
    expect(scene.claims).toHaveLength(3);
    // Of 4: two to lead, one for the price, and one back for the claim.
    await expect.poll(async () => (await systemOf(gm, "Shimura")).influence).toBe(2);
  });
  expect(visits).toEqual({ Gamemaster: 3, "Player 1": 3, "Player 2": 2, "Player 3": 2 });
});
