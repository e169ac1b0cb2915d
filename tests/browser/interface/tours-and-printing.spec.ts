import { button, closeWindows, expect, openSheet, test, update, uuid } from "../support";
import { openTable, press } from "../support/table";

test("each tour points at what it describes, and a crowded sheet prints on one page", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  const walk = (id: string) =>
    gm.evaluate(async (key) => {
      const tour = game.tours.get(`spark-rpg.${key}`);
      const found = [];
      for (; tour.currentStep; await tour.next()) found.push(Boolean(tour.targetElement));
      return found;
    }, id);
  const start = (id: string) => gm.evaluate((key) => game.tours.get(`spark-rpg.${key}`).start(), id);

  await openTable(gm);
  await press(gm, "Take the tour");
  await gm.getByRole("heading", { name: "The phases" }).waitFor();
  expect(await walk("table")).toEqual(Array(6).fill(true));

  // With no Conflict open, the card's tour has nothing to point at, and starts none.
  await start("card");
  expect(await walk("card")).toEqual(Array(4).fill(false));
  await gm.evaluate(async (actor) => {
    const { conflict } = game.system.api;
    await conflict.send(await conflict.open(), {
      type: "declare",
      actor,
      text: "I stay",
      attribute: "heart",
    });
  }, uuid("Gisaku"));
  await start("card");
  expect(await walk("card")).toEqual(Array(4).fill(true));

  await closeWindows(gm);
  const history = Array(12).fill({
    question: "Whom do you owe?",
    answer: "Everyone in the village. ".repeat(12),
  });
  await update(gm, "Gisaku", { "system.history": history });
  const sheet = await openSheet(gm, "Gisaku");
  await button(sheet, "Tour").click();
  await expect(sheet.locator(".sp-beliefs")).toHaveClass(/tour-target/);
  expect(await walk("sheet")).toEqual(Array(5).fill(true));

  await button(sheet, "Print").click();
  const printed = await gm.waitForFunction(() => {
    const frame = document.querySelector(".sp-print-frame")?.contentDocument;
    return frame?.body?.style.zoom && `<!doctype html>${frame.documentElement.outerHTML}`;
  });
  // The same origin, so that the fonts load.
  const paper = await gm.context().newPage();
  await paper.goto(`${world.url}/systems/spark-rpg/system.json`);
  await paper.setContent(await printed.jsonValue());
  await expect(paper.getByText("Whom do you owe?")).toHaveCount(12);
  for (const format of ["A4", "Letter"]) {
    expect((await paper.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
