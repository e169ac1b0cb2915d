/** The GM preps by pressing and typing, and a player looks for it. */
import { expect, test } from "vitest";
import { Episode } from "../../rules/table/support";
import { join } from "../../support/tab";

test("the GM preps an episode alone, a player finds none of it, and she reveals it", async () => {
  const tab = await join(await Episode.in("framing"), "gm");
  const as = (user: string, window: string) => tab.become(user).then(() => tab.open(window));
  const prep = await tab.open("prep");
  await prep.field("Your notes").write("The ferryman is the heir.");
  await prep.press("New card");
  for (const [part, text] of Object.entries({
    Title: "The crossing",
    Platform: "The night ferry",
    Tilt: "It stops in midstream",
    Question: "Who pays the toll?",
    Place: "The far bank",
    "Private note": "Nobody pays",
  }))
    await prep.part(".sp-scene-card").field(part).write(text);
  await prep.unfold("Add a Faction");
  const own = prep.part('[data-key="own"]');
  await own.field("Name").type("The Ferrymen");
  await own.field("Its Face").type("Old Watashi");
  await own.field("Its first Agenda").type("Close the river");
  await own.field("Keep it hidden").press();
  await own.press("Add this");

  const table = await as("brian", "table");
  await tab.map();
  expect(table.buttons).not.toContain("Prep");
  expect(tab.html).not.toMatch(/ferry|Watashi|Close the river/i);

  await (await as("gm", "prep")).press("Reveal The Ferrymen");
  expect(prep.reason("Use this for The Ferrymen")).toBeNull();
  await as("gm", "table");
  await table.part('[data-drawer="agenda"]').press();
  await table.part(".sp-drawer").press("Close the river");
  await table.press(/^Prep$/);
  await table.group("The crossing").press("Use this");

  expect((await as("brian", "table")).text).toContain("Who pays the toll?");
  expect((await tab.map()).text).toMatch(/Old Watashi.*Close the river/);
  expect(tab.html).not.toMatch(/is the heir|Nobody pays/);
});
