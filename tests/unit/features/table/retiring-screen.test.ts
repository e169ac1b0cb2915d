import { expect, test } from "vitest";
import { Episode } from "../../rules/table/support";
import { GM, SHIMURA } from "../../support/game";
import { closeTab } from "../../support/screen";
import { asIfReady, join, settled } from "../../support/tab";

const { followTurns } = await import("../../../../src/features/table/turns");

test("a table of two plays an episode, and a PC retires", async () => {
  const played = await Episode.in("setup");
  const present = { away: ["chris", "dave", "guest"] };
  const tab = await join(played, "gm", present);
  const table = await tab.open("table");
  for (const name of ["Mark Gisaku as absent", "Mark Ando as absent", "Frame the first scene"])
    await table.press(name);
  await closeTab();
  played.dice = [2, 7];
  await played.table("rollFraming");
  await played.table("pick", { actor: SHIMURA, part: "platform" }, "brian");
  await played.table("pick", { actor: GM, part: "tilt" });
  // With two at the table, whoever picked first frames the Question too.
  for (const [part, user] of Object.entries({ platform: "brian", tilt: "gm", question: "brian" }))
    await played.table("write", { part, text: "Words" }, user);
  expect(played.now.phase).toBe("collaborating");

  played.set(SHIMURA, { attributes: { heart: { harm: 1 } } });
  await played.open();
  await played.between({ [SHIMURA]: 6, [GM]: 1 });
  await played.conflict("endBidding");
  await played.conflict("pay", SHIMURA, { harm: { heart: 1 } }, "brian");
  await played.conflict("retire", SHIMURA, {}, "brian");
  await played.table("moveOn");
  await tab.become("brian", present);
  await (await tab.open("table")).press("Confirmed: Suki");
  expect(table.text).toContain("Shimura: +1 Influence");
  await played.table("endScene");
  await settled();

  await asIfReady(followTurns);
  expect(tab.part(".sp-launchers").buttons).toContain("Table: your move");
  await table.field("The new character’s name").type("Kaede");
  await table.press("Create the new character");
  expect(game.actors.getName("Kaede").system.budget).toMatchObject({ levels: 7, talents: 7 });
  expect(table.group(/^Kaede$/).parts('[role="img"][aria-label="5 Influence"]')).toHaveLength(1);
  await closeTab();
  await played.table("goTo", { phase: "reflecting" });
  await played.table("nextEpisode");
  await tab.open("table");
  expect(table.part('.sp-cue [data-key="status"]').text).toContain("No character is ready to pick");
  expect(table.buttons).toContain("Get your character ready");
  expect(tab.api.table.view()).toMatchObject({
    episode: 2,
    phase: "advancing",
    people: [{ actor: GM, tokens: 3 }],
  });
});
