import { expect, test } from "vitest";
import { Episode, FACTIONS } from "../../rules/table/support";
import { ANDO, FACE, GISAKU, GM, idOf, SHIMURA } from "../../support/game";
import { asIfReady, join, settled } from "../../support/tab";

const { keepTableCurrent } = await import("../../../../src/features/table/upkeep");

const STATUS = '.sp-cue [data-key="status"]';
const ONE_PLAYER = { away: ["chris", "dave", "guest"] };

test("Faces and NPCs come on stage, with who speaks for them", async () => {
  const played = await Episode.in("collaborating");
  played.set(SHIMURA, { pronouns: "he/him" });
  const tab = await join(played, "gm");
  const table = await tab.open("table");
  expect(table.group(/^Shimura$/).text).toMatch(/Player 1 · he\/him\s*4\s*A samurai/);
  await table.part(".sp-stage").drop({ type: "Actor", uuid: FACE });

  await tab.become("brian");
  await tab.open("table");
  await table.part('[data-drawer="cast"]').press();
  await table.press("Play: Suki");
  await table.field(/^Name$/).type("Old Jun");
  await table.field(/^Strength$/).type("Long memory");
  await table.part(".sp-drawer").press("Portrait");
  const portrait = tab.parts(".sp-gallery button")[3];
  const { src } = portrait.element.dataset;
  await portrait.press();
  await table.press("Create and bring on stage");

  await tab.become("gm");
  const figures = (await tab.open("table")).parts(".sp-figure");
  expect(figures.map(({ text }) => text)).toEqual(
    [/Kikuchiyo.*played by the GM/, /Suki.*played by Shimura/, /Old Jun/].map((it) =>
      expect.stringMatching(it),
    ),
  );
  expect(figures[2].part("img").element.getAttribute("src")).toBe(src);

  await tab.become("brian");
  await tab.open("table");
  played.world.edit(FACE, { "ownership.default": 0 });
  await settled();
  expect(table.text).not.toContain("Kikuchiyo");
});

test("a hint shows the first time round, and hints can be turned off and on", async () => {
  const played = await Episode.in("setup");
  const table = await (await join(played, "gm")).open("table");
  const hintsIn = async (phase: string) => {
    await played.table("goTo", { phase });
    await settled();
    return table.texts(".sp-phase-hint");
  };
  expect(await hintsIn("framing")).toEqual([expect.stringContaining("The three highest Spark rolls")]);
  expect(await hintsIn("closing")).toEqual([expect.stringContaining("Refresh")]);
  expect(await hintsIn("framing")).toEqual([]);

  for (const name of ["Show hints", "Hide hints"]) await table.press(name);
  expect(await hintsIn("reflecting")).toEqual([]);
  expect(table.part(STATUS).text).toContain("look back");
});

test("a PC or a Faction that is deleted in Framing leaves a placeholder, and the picks go on", async () => {
  const played = await Episode.in("framing");
  played.dice = [1, 8, 7, 6];
  await played.table("rollFraming", {}, "brian");
  await played.table("pick", { actor: SHIMURA, part: "platform" });
  const tab = await join(played, "gm", { away: ["guest"] });
  const table = await tab.open("table");
  expect(table.part(STATUS).text).toBe("Waiting for Gisaku to pick a part.");

  await tab.become("brian", ONE_PLAYER);
  await tab.open("table");
  for (const doomed of [GISAKU, `${GM}.Item.${FACTIONS[0]}`]) played.world.remove(doomed);
  await played.table("pick", { actor: ANDO, part: "tilt" });
  await table.part('[data-drawer="agenda"]').press();
  expect(table.text).toContain("Gisaku (deleted)");
  expect(table.part(".sp-drawer").text).toContain("Saika (deleted)");
  await expect(tab.api.table.send({ type: "claim", actor: ANDO, belief: idOf("Belief1") })).rejects.toThrow(
    "You can’t act for Ando.",
  );
});

test("a heal that was left unchosen lapses when the Harm is rubbed out on the sheet", async () => {
  const played = await Episode.in("closing");
  const harm = (amount: number) =>
    played.set(ANDO, { attributes: { heart: { harm: amount }, mind: { harm: amount } } });
  await join(played, "gm");
  await asIfReady(keepTableCurrent);
  harm(1);
  await played.table("endScene");
  expect(played.now.owed).toHaveLength(1);
  harm(0);
  await settled();
  expect(played.now.owed).toEqual([]);
});
