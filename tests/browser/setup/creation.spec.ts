import { expect, expectAccessible, test } from "../support";
import { enter, reload } from "../support/saving";
import { catchUp, click, next, setupOf } from "../support/setup";
import { hideTable } from "../support/table";

test("a player makes a whole character alone, and it is theirs once a GM has connected", async ({
  world,
}) => {
  const [ana] = await world.from("scene", ["Player 4"], { collapsed: true });
  await hideTable(ana);
  const open = () => ana.evaluate(() => game.system.api.setup.open());
  const field = (label: string) => setupOf(ana).getByLabel(label, { exact: true });
  await open();
  await catchUp(ana);
  await click(ana, "Create a character");
  await enter(field("Name"), "Rin");
  await enter(field("Concept: who are they, in one line?"), "A courier");
  await next(ana, "Beliefs");
  for (const belief of ["Roads are freedom", "Debts are sacred", "Nobody waits"]) {
    await enter(field("A Belief"), belief);
    await expect(field("A Belief")).toHaveValue("");
  }
  await expectAccessible(ana);
  await reload(ana);
  await open();
  for (const die of ["Body a d20", "Mind a d8"]) await click(ana, `Make ${die}`);
  await next(ana, "Talents");
  const search = setupOf(ana).getByLabel("Search");
  for (let count = 1; count <= 7; count++) {
    await search.fill(`Knack ${count}`);
    await setupOf(ana)
      .locator('[aria-label="Deep"] button', { hasText: `Add “Knack ${count}”` })
      .click();
    await expect(search).toHaveValue("");
  }
  await expectAccessible(ana);
  await click(ana, /^Prelude$/);
  await click(ana, "Finish the character");
  await expect(ana.locator("#spark-away")).toContainText(/Join with a new character[^]*Rin/);
  await world.leave(ana);

  const gm = await world.join("Gamemaster", { collapsed: true });
  const made = () =>
    gm.evaluate(() => {
      const { character, flags } = game.users.getName("Player 4");
      const isSeated = game.system.api.table.view().people.some(({ actor }) => actor === character.uuid);
      return [character.name, character.items.size, isSeated, Object.keys(flags["spark-rpg"])];
    });
  await expect.poll(made).toEqual(["Rin", 10, true, ["seen"]]);
});
