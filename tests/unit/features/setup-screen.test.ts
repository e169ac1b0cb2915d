import { expect, test } from "vitest";
import { closeTab } from "../support/screen";
import { expectPage, next, quickStart, welcome } from "../support/welcome";

const SPARSE = {
  format: "spark-setting",
  version: 1,
  title: "Sparse",
  beliefs: ["One", "Two", "Three"],
  factions: [
    { name: "Moths" },
    {
      name: "Owls",
      face: { name: "Strix", strengths: ["Sight", "Silence", "Patience"], weakness: "Noon" },
      agendas: ["Hunt ".repeat(399).trim()],
    },
  ],
  ties: [{ from: "Owls", to: "Moths", text: "eat ".repeat(499).trim() }],
};
const KEPT = { tie: SPARSE.ties[0].text, agenda: SPARSE.factions[1].agendas[0] };
const STRIX = { Strix: ["Sight", "Silence", "Patience"] };

function sparseTable() {
  const { table } = game.actors.getName("Sparse").system;
  const faces = game.actors.filter(({ type }) => type === "face");
  return {
    faces: Object.fromEntries(faces.map(({ name, system }) => [name, system.strengths])),
    tie: table.ties[0].text,
    agenda: table.agenda.lines[1].text,
  };
}

test("a quick start takes a setting file with a missing Face and the longest texts", async () => {
  const { tab, setup, imported } = await welcome(SPARSE);
  const caveats = [
    /no ready characters/,
    /Body strongest, Spark weakest/,
    /Face unfinished for Moths/,
    /Agenda blank for Moths/,
  ];
  expect(setup.group(/^Sparse$/).texts("li")).toEqual(caveats.map((it) => expect.stringMatching(it)));
  await setup.press("Remove from this list");
  await tab.agree("Cancel");
  await tab.api.setup.quickStart({ setting: imported.id, players: 3 });
  expect(sparseTable()).toEqual({ ...KEPT, faces: { ...STRIX, "The Face of Moths": [] } });
});

test("the group finishes what a setting file left open", async () => {
  const { setup } = await welcome(SPARSE);
  await setup.press("Choose step by step: Sparse");
  for (const title of ["Beliefs", "Attributes"]) await next(setup, title);
  await setup.group(/d10/).press("Heart");
  await setup.group(/d6/).press("Body");
  await next(setup, "Factions");
  for (const name of ["Moths", "Owls"]) await setup.press(`Choose: ${name}`);
  await next(setup, "Faces");
  expect(setup.group(/^Strix$/).texts("input, textarea")).toEqual([]);
  const face = {
    "Its Face": "Luna",
    "First Strength": "Dust",
    "Second Strength": "Flight",
    Weakness: "Lamps",
  };
  for (const [label, text] of Object.entries(face))
    await setup
      .group(/^Moths$/)
      .field(label)
      .enter(text);
  await next(setup, "Make ties");
  await setup.press(/^Owls eat/);
  await next(setup, "Agenda");
  await setup
    .group(/^Moths$/)
    .field(/^Agenda$/)
    .enter("Reach the moon");
  await setup.press(/^Hunt/);
  await setup.part('[data-key="next"]').press();
  await expectPage(setup, "Where we are");
  expect(sparseTable()).toEqual({ ...KEPT, faces: { ...STRIX, Luna: ["Dust", "Flight"] } });
});

test("a setting file's starter needs no code, and its GM's page is kept from the players", async () => {
  const { tab, setup } = await welcome({
    ...{ format: "spark-setting", version: 2, title: "Dusk", beliefs: ["One", "Two", "Three"] },
    factions: [{ name: "Moths" }, { name: "Owls" }],
    starter: {
      ...{ title: "The last lamp", catalyst: "It gutters", beliefs: ["One", "Two", "Three"] },
      focus: { faction: "Owls", text: "Put it out" },
      npcs: [{ name: "The lamplighter", strengths: ["Steady hands"] }],
      "gm page": "The lamplighter is an owl",
    },
  });
  await quickStart(setup, "Dusk");
  await setup.press(/^Catalyst$/);
  expect(setup.text).toMatch(/The last lamp.*It gutters.*Owls.*Put it out/);
  await setup.press("for the GM only");
  expect(tab.text).toContain("The lamplighter is an owl");
  const shared = [game.actors.getName("The lamplighter"), game.journal.getName("The last lamp")].map((it) =>
    it.testUserPermission(game.users.getName("Player 1"), "LIMITED"),
  );
  expect(shared).toEqual([true, false]);
});

test("a mistaken quick start is undone, and the GM’s own documents stay", async () => {
  const { tab, setup } = await welcome();
  await quickStart(setup, "NeoNihon");
  await Actor.create({ name: "Mine", type: "majorNpc" });
  await setup.press("Start over");
  await tab.agree("Start over");
  await expect.poll(() => setup.buttons.join()).toContain("Quick start: NeoNihon");
  const left = () => [...game.actors, ...game.journal, ...game.scenes].map(({ name }) => name);
  await expect.poll(left).toEqual(["Mine"]);
  expect(tab.notices).toEqual([]);
});

test("Quiet Revolution: a one-shot starts on its ready scene, and ends on epilogues", async () => {
  const { tab, setup } = await welcome();
  await setup.press(/^1$/);
  await quickStart(setup, "Quiet Revolution");
  await setup.press(/^First scene$/);
  await setup.press("Choose: A one-shot");
  await setup.press("Play this scene");
  await closeTab();
  for (const type of ["moveOn", "endScene"]) await tab.api.table.send({ type });
  const table = await tab.open("table");
  await table.press("End the episode");
  expect(table.buttons.join()).not.toContain("Start the next episode");

  await table.field("The epilogue of Quiet Revolution").type("The snow melts");
  await table.press("Save: The epilogue of Quiet Revolution");
  await table.press("Ask what everyone enjoyed");
  await table.field("A moment that I enjoyed").type("The stakeout");
  await table.press("Save: A moment that I enjoyed");
  expect(await tab.api.chronicle.markdown()).toMatch(/The snow melts[^]*The stakeout/);
});
