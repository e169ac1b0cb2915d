import { expect, test } from "vitest";
import { mapDesk } from "../../../src/referee/map/desk";
import { Episode, FACTIONS } from "../rules/table/support";
import { GM, SHIMURA } from "../support/game";
import { join, settled } from "../support/tab";

const MARKUP = `<img src=x onerror="alert(1)">`;
const [SAIKA, GUILD] = FACTIONS;

test("a player alters a tie only with their pick in Advancing, links people, and reads the list", async () => {
  const played = await Episode.in("reflecting", [SHIMURA]);
  const guild = `${GM}.Item.${GUILD}`;
  played.world.edit(guild, { name: MARKUP });
  played.world.put("Actor", {
    _id: played.newId(),
    name: "The hidden heir",
    type: "majorNpc",
    ownership: { default: 0 },
  });
  played.set(SHIMURA, { history: [{ answer: "They raised me.", about: guild }] });
  await played.table("tie", { from: SAIKA, to: GUILD, text: "<b>robs</b>" });
  const tab = await join(played, "brian");
  played.desks.map = mapDesk;
  const map = await tab.map();
  expect(map.parts(".is-tie polygon")).toHaveLength(1);
  expect(map.texts(".sp-map-label text")).toEqual(["<b>robs</b>"]);
  await map.press(/^List$/);
  await map.part('.sp-map-ties [data-action="edit"]').press();
  expect(map.reason("Save changes")).not.toBeNull();

  await played.table("nextEpisode");
  await played.table("rollAdvancing");
  await settled();
  await map.field("What ties them").type("<i>are allies</i>");
  await map.field("It goes both ways").press();
  await map.press("Spend my pick");
  expect(played.now.advancing.picks).toMatchObject([{ name: "Shimura", kind: "tie" }]);
  expect(played.now.ties).toMatchObject([{ mutual: true }]);

  await map.field("PCs and Major NPCs").press();
  await map.press("New tie");
  await map.field(/^From$/).choose("Shimura");
  await map.field(/^To$/).choose("Suki");
  await map.field("What ties them").type("loves");
  await map.press("Make the link");
  const entry = (name: string) =>
    map.parts("li[aria-label]").find(({ element }) => element.getAttribute("aria-label") === name).text;
  expect(entry("Suki")).toContain("Shimura loves Suki");
  expect(entry(MARKUP)).toMatch(/A plan.*Saika and <img.* <i>are allies<\/i>.*They raised me/);
  expect(map.html).not.toContain("The hidden heir");
  await map.press("Diagram");
  await expect.poll(() => map.texts(".sp-map-label text"), { timeout: 30_000 }).toContain("loves");
  expect(map.parts(".is-tie polygon")).toEqual([]);
});

test("the Table leads to the map", async () => {
  const tab = await join(await Episode.in("framing"), "gm");
  await (await tab.map()).press(/Close/);
  await (await tab.open("table")).press("Faction map");
  await expect.poll(() => tab.parts("#spark-map"), { timeout: 30_000 }).toHaveLength(1);
});
