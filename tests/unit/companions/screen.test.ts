import { beforeEach, describe, expect, test } from "vitest";
import { idOf } from "../../../scripts/demo/cast";
import type { Screen } from "../support/screen";
import { Examples } from "./examples";

let table: Examples;
beforeEach(() => void (table = new Examples()));

const HIDDEN = { ownership: { default: 0 } };
const chosen = (screen: Screen, label: string) =>
  screen.part(`select[aria-label="${label}"] [selected]`).text;
const pressed = ({ element }: Screen) =>
  [...element.querySelectorAll('[aria-pressed="true"]')].map((it) =>
    it.textContent.replace(/\s+/g, " ").trim(),
  );

describe("organisations", () => {
  const declare = (name: string, rival: string) =>
    table.press(table.sheet("gm", name), "Declare a conflict", { rival: table.uuid(rival) });

  async function concede(side: string) {
    await table.press((await table.card("gm", 0)).group(side), "Offer to concede", { terms: "Peace" });
  }

  test("a revealed Faction's old conflict names its winner, and offers the tie", async () => {
    const items = [
      { _id: idOf("Ferrymen"), name: "Ferrymen", type: "faction" },
      { _id: idOf("Lodge"), name: "The Lodge", type: "faction", system: { hidden: true } },
    ];
    const setting = table.add({ name: "The Valley", type: "setting", items, ownership: { default: 2 } });
    table.edit("Ferry Guild", { "system.faction": `${setting}.Item.${idOf("Ferrymen")}` });
    table.addNew("The Lodge", "organisation", {
      ...HIDDEN,
      system: { faction: `${setting}.Item.${idOf("Lodge")}` },
    });
    expect((await table.sheet("gm", "The Lodge")).text).toContain("reveal its Faction in your prep");
    await declare("The Lodge", "Ferry Guild");
    await concede("Ferry Guild");
    await table.press(table.card("gm", 0), "Agree");
    expect((await table.card("brian", 0)).text).toContain("Ferry Guild concedes to Someone.");
    expect((await table.card("gm", 0)).buttons).not.toContain("Write it as their tie");

    table.documents.get(setting).items[1].system.hidden = false;
    table.edit("The Lodge", { "ownership.default": 2 });
    expect((await table.card("brian", 0)).text).toContain("Ferry Guild concedes to The Lodge.");
    expect((await table.card("gm", 0)).part("[data-form]").text).toBe(
      "The tie between their Factions The Lodge Ferry Guild Write it as their tie",
    );
  });

  test("one that is hidden in mid-conflict loses its name on the card, in the notes and in their headings", async () => {
    table.addNew("The Lodge", "organisation");
    await declare("The Lodge", "Ferry Guild");
    await concede("The Lodge");
    expect((await table.card("brian")).text).toContain("The Lodge offers to concede to Ferry Guild.");
    await table.press(table.card("gm", 0), "Decline");
    table.edit("The Lodge", HIDDEN);
    expect((await table.card("brian", 0)).part(".sc-card").html).not.toContain("Lodge");
    expect((await table.card("brian", 1)).text).toContain("Someone offers to concede to Ferry Guild.");
    expect((await table.card("brian", 2)).text).toContain("declines the Concession that Someone offered.");
    expect([...table.documents.values()].flatMap(({ speaker }) => speaker ?? [])).toEqual([{}, {}, {}]);
  });

  test("the card says who leads, whom it waits for, and what taking a Bead costs", async () => {
    const status = async (user: string) => (await table.card(user)).part("[role=status]").text;
    await declare("Ferry Guild", "Salt Company");
    await table.press(table.card("chris"), "Dispute it");
    await table.press(table.card("brian"), "Unpaid guards");
    expect(await status("chris")).toBe(
      "Ferry Guild offers a Bead if Salt Company takes −1 Force for this Aspect:",
    );
    await table.press(table.card("chris"), "Decline");
    for (const user of ["brian", "chris"]) await table.press(table.card(user), "Pass");

    table.dice = [2, 2, 3, 3];
    await table.press(table.card("brian"), "Force 3");
    await table.press(table.card("chris"), "Influence 3");
    expect(await status("brian")).toBe("The totals are equal. Spend Beads, or pass.");
    await table.press(table.card("chris"), "Boats in need of repair");
    expect(await status("brian")).toBe("Salt Company offers Ferry Guild a Bead, to get +1 from this Aspect:");
    await table.press(table.card("brian"), "Take the Bead");
    await table.press(table.card("brian"), "Pass");
    expect(await status("brian")).toBe("Salt Company leads by 1. Waiting for Salt Company.");
    expect((await table.card("brian")).reason("Pass")).toBe("It is the other side’s turn to decide.");
    await table.press(table.card("chris"), "Pass");
    expect((await table.card("brian")).text).not.toContain("Passed");
  });

  test("one that is taken out has one way back", async () => {
    table.edit("Ferry Guild", { "system.takenOut": true });
    const sheet = await table.sheet("brian", "Ferry Guild");
    expect(sheet.text).toContain("Ferry Guild is taken out until it recovers.");
    expect(sheet.buttons).not.toContain("Back in play");
    await table.press(sheet, "Recover");
    expect(table.system("Ferry Guild").takenOut).toBe(false);
  });

  test("the sheet says that its two tracks are stress", async () => {
    expect((await table.sheet("brian", "Ferry Guild")).text).toContain("Stress Order Treasury");
  });

  test("a side that owes a Consequence can still concede, and the chat says that it did", async () => {
    await declare("Ferry Guild", "Salt Company");
    await table.press(table.card("chris"), "Act second");
    table.dice = [6, 1, 1, 4];
    await table.press(table.card("brian"), "Force 3");
    await table.press(table.card("chris"), "Resources 3");
    for (const user of ["brian", "chris"]) await table.press(table.card(user), "Pass");
    expect((await table.card("brian")).text).toContain("Salt Company takes a Consequence");
    await concede("Salt Company");
    await table.press(table.card("brian", 0), "Agree");
    expect((await table.card("chris")).text).toContain("agreed: Salt Company concedes to Ferry Guild. Peace");
  });
});

describe("SPARK DICE", () => {
  const sheet = () => table.sheet("brian", "Wren");
  const pickSpark = async (name: string) => table.press((await sheet()).group("Sparks"), name);

  test("the sheet gives the odds of what is picked", async () => {
    await pickSpark("Rooftop runner");
    await table.press((await sheet()).group("Fate’s die"), /^d?8/);
    expect((await sheet()).part("dl").text).toMatch(/Critical\s*9%.*Twist\s*13%.*Disaster\s*9%/s);
  });

  test("picked Sparks stay picked when another is deleted", async () => {
    await pickSpark("Rooftop runner");
    await pickSpark("Locks");
    // This is how the sheet's bin stores a list: with the ids that its rows had.
    const rows = table.system("Wren").sparks.map((spark, index) => ({ ...spark, id: `row${index}` }));
    table.edit("Wren", { "system.sparks": rows.toSpliced(1, 1) });
    expect(pressed((await sheet()).group("Sparks"))).toEqual([
      expect.stringContaining("Rooftop runner"),
      expect.stringContaining("Locks"),
    ]);
    table.dice = [3, 3];
    await table.press(sheet(), /^Roll d8/);
    expect((await table.card("gm")).text).toContain("Rooftop runner and Locks");
  });

  test("the sheet and a conflict's card share the picked Sparks", async () => {
    await pickSpark("Rooftop runner");
    await table.press(sheet(), "Face the threat", { threat: "The watch" });
    expect(pressed(await table.card("brian"))).toEqual([expect.stringContaining("Rooftop runner")]);
    await table.press(table.card("brian"), "Locks");
    expect((await sheet()).buttons).toContain("Roll d8+2 against d6");
  });

  test("an extended conflict says what the round would cost, and who won", async () => {
    await table.press(sheet(), "Face the threat", { threat: "The watch", grit: 2 });
    await table.press(table.card("brian"), "Rooftop runner");
    table.dice = [7, 1];
    await table.press(table.card("brian"), "Roll d8");
    expect((await table.card("gm")).text).toContain("As it stands, The watch loses 2 Grit.");
    await table.press(table.card("brian"), "Accept the result");
    expect((await table.card("gm")).text).toContain("Wren wins.");
    expect(table.exported).toEqual(["Wren against The watch 1. The watch loses 2 Grit Wren wins."]);
  });

  test.each([
    [[4, 2], /As it stands, Wren wins\./, /Quick conflict\s*Wren wins/],
    [
      [1, 6],
      /A clerk wins, and Wren loses 1 Grit to a Disaster/,
      /A clerk wins.*Disaster: Wren loses 1 Grit/,
    ],
  ])("a quick conflict asks for no Grit, and %j decides it", async (dice, forecast, ending) => {
    expect((await sheet()).text).toContain("Its Grit");
    await table.press(sheet(), "Quick:");
    expect((await sheet()).text).not.toContain("Its Grit");
    await table.press(sheet(), "Face the threat", { threat: "A clerk" });
    table.dice = [...dice];
    await table.press(table.card("brian"), "Roll d4");
    expect((await table.card("gm")).text).toMatch(forecast);
    await table.press(table.card("brian"), "Accept the result");
    expect((await table.card("gm")).text).toMatch(ending);
  });

  test("an adventurer who has accepted the result keeps the same buttons while the rival decides", async () => {
    const rival = table.addNew("Moth", "adventurer");
    await table.press(sheet(), "Challenge", { rival });
    table.dice = [3, 2];
    for (const name of ["Wren", "Moth"]) await table.press((await table.card("gm")).group(name), "Roll d4");
    const { buttons } = await table.card("brian");
    await table.press(table.card("brian"), "Accept the result");
    const card = await table.card("brian");
    expect(card.buttons).toEqual(buttons);
    expect(card.reason("Accept the result")).toBe("It is the other side’s turn to decide.");
  });

  test("an adventure ends in an advance", async () => {
    expect((await sheet()).html).toContain('data-confirm="Refill your Grit');
    await table.press(sheet(), "End the adventure");
    await table.press(sheet(), "Raise Old maps");
    expect(table.system("Wren")).toMatchObject({ grit: 5, advances: 0, sparks: [{}, {}, {}, { die: 6 }] });
    expect(table.exported).toEqual([
      "Wren ends the adventure with 5 Grit and an advance to spend.",
      "Wren raises Old maps to d6.",
    ]);
  });
});

describe("Seeds of Rebellion", () => {
  const sheet = () => table.sheet("brian", "Ilex");

  test("an action is doubted, bought, vetoed and paid for", async () => {
    table.dice = [4, 5, 2];
    await table.press(sheet(), "Act with Bloom", { memory: "The orchard before the smoke" });
    expect((await table.card("brian")).text).toContain("Ilex succeeds.");
    await table.press(table.card("gm"), "Doubt it");
    await table.press(table.card("brian"), "Succeed anyway");
    expect((await sheet()).part('[data-path="system.fate"]').element.value).toBe("1");
    await table.press(table.card("gm"), "Veto");
    await table.press(table.card("gm"), "Harm");
    expect(table.system("Ilex")).toMatchObject({ fate: 2, health: { value: 2 } });
    expect((await table.card("brian")).text).toContain("loses 1 Health");
    expect(table.exported).toEqual([
      "An action with Bloom The orchard before the smoke 4, 5, 2 Doubted Ilex fails, and loses 1 Health.",
    ]);
  });

  test("the sheet and the card heal the same rebel, and no further than full Health", async () => {
    table.dice = [6, 3, 4];
    await table.press(sheet(), "Work magic");
    expect((await table.card("gm")).text).toContain("Ilex gains 5 Bloom");
    await table.select(sheet(), "Healing goes to", table.uuid("Sorrel"));
    expect(chosen(await table.card("brian"), "Healing goes to")).toBe("Sorrel");
    await table.press(table.card("brian"), "Heal (1)");
    expect((await table.card("brian")).text).toContain("Sorrel regains 1 Health");
    expect((await table.card("brian", 0)).reason("Heal (1)")).toBe("Sorrel is at full Health.");
    expect(table.exported[0]).toBe("Bloom 6, 3 Blight 4 Ilex gains 5 Bloom to spend in this scene.");
  });

  test("a fifth die brings a Crossroads, and the dead leave their dice", async () => {
    table.dice = [1, 2, 3];
    await table.press(sheet(), "Work magic");
    expect((await table.card("gm")).text).toContain("Ilex zeroes out");
    table.edit("Ilex", { "system.bloom": 4 });
    await table.press(table.card("brian"), "Gain a Bloom die");
    expect((await sheet()).html).toContain('data-confirm="This ends the story of Ilex."');
    await table.press(sheet(), /^Die$/);
    await table.press((await sheet()).group("Sorrel"), "Give a Bloom die");
    expect(table.system("Sorrel")).toMatchObject({ bloom: 2, health: { value: 2, max: 3 } });
    await table.press(sheet(), "Start the closing talk");
    expect((await table.card("chris")).text).toMatch(/feel\?.*enjoy\?.*didn’t you enjoy\?.*next time\?/);
  });

  test("the Archetype comes before Fate, and the closing talk follows the scene", async () => {
    const headings = [...(await sheet()).element.querySelectorAll(".sp-sheet-columns h3")];
    expect(headings.map((it) => it.textContent)).toEqual([
      "Actions and magic",
      "Between scenes",
      "At the end of the night",
      "The Heart",
      "Fate",
    ]);
  });

  test("a rebel's effects follow a change of Archetype", async () => {
    table.edit("Ilex", { "system.points.blight": 2 });
    await table.press(sheet(), "2 Blight: See the bonds between people");
    expect((await table.card("gm")).text).toContain("See the bonds between people");
    table.edit("Ilex", { "system.bloom": 5 });
    await table.press(sheet(), "Change Archetype");
    expect((await sheet()).text).toContain("Reopen an old wound");
  });
});

describe("Lone Wolf Fists", () => {
  const sheet = () => table.sheet("brian", "Iron Heron");

  async function roll(...dice: number[]) {
    table.dice = dice;
    await table.press(sheet(), "Roll 4d10");
  }

  test("a stored die joins its set in the next roll", async () => {
    await roll(3, 10, 10, 5);
    expect((await table.card("brian")).buttons).toContain("20, the whole set");
    await table.press(table.card("brian"), "Die showing 3");
    await table.press(sheet(), "Store the die");
    expect((await sheet()).group("Stored die showing 3").buttons).toEqual(["Spend"]);
    await table.press(sheet(), "Discard the unused dice");
    await roll(2, 3, 3, 9);
    const sets = (await table.card("brian")).buttons.filter((name) => name.endsWith("the whole set"));
    expect(sets.map((name) => parseInt(name))).toEqual([12, 33, 19]);
  });

  test("the card acts with the skill and the sustaining that were chosen on the sheet", async () => {
    await roll(2, 3, 3, 9);
    await table.press(sheet(), "23, the whole set");
    await table.select(sheet(), "Skill", "senses");
    await table.press(sheet(), "Sustain it");
    expect((await table.card("brian")).text).toContain("follow a trail as well as the best tracker alive.");
    await table.press(table.card("brian"), "Act with 23");
    expect((await table.card("gm")).text).toMatch(/Senses 23.*Sustained.*For example: follow a trail/);
    expect(table.system("Iron Heron").focus).toMatchObject([{ skill: "senses", rank: 2 }]);
  });

  test("seven 7s with magic read 77 on the button and on the card", async () => {
    table.edit("Iron Heron", { "system.pool": Array(7).fill(7) });
    await table.press(sheet(), "67, the whole set");
    await table.press(sheet(), "With magic");
    expect((await sheet()).part('[data-key="chosen"]').text).toContain("Rank 7");
    await table.press(sheet(), "Act with 77");
    expect((await table.card("gm")).text).toMatch(/77.*hero of myth/);
  });

  test("a charged Technique is offered, and outlasts the scene", async () => {
    await roll(2, 3, 3, 9);
    await table.press((await sheet()).group("Still Water Stance"), "Put in a slot");
    const prana = Number((await sheet()).part("[name=prana]").element.value);
    await table.press(sheet(), /^Charge$/, { prana });
    expect((await sheet()).reason("Unleash")).toBeNull();
    expect((await sheet()).html).toContain('data-confirm="You lose your pool and stored dice');
    await table.press(sheet(), "End the scene");
    expect(table.system("Iron Heron")).toMatchObject({
      prana: 7,
      pool: [],
      focus: [{ holds: "technique", charge: 3 }],
    });
  });

  test("the GM's end of the scene leaves a hero of another campaign as they were", async () => {
    const [first, second] = ["First", "Second"].map((name) => table.add({ name, type: "setting" }));
    table.world.options.activeSetting = first;
    for (const [name, campaign] of [
      ["Here", first],
      ["Elsewhere", second],
    ])
      table.addNew(name, "hero", { system: { pool: [4] }, flags: { "spark-rpg": { campaign } } });
    await table.press(table.sheet("gm", "Iron Heron"), "End the scene");
    expect([table.system("Here").pool, table.system("Elsewhere").pool]).toEqual([[], [4]]);
  });
});

test.each([
  ["organisation", "Ferry Guild", "Declare a conflict"],
  ["adventurer", "Wren", "Challenge"],
])(
  "an %s can't start a second conflict, but a free rival keeps the button open",
  async (type, name, start) => {
    const [rival] = ["Busy", "Free", "Idle"].map((each) => table.addNew(each, type));
    await table.press(table.sheet("brian", name), start, { rival });
    expect((await table.sheet("brian", name)).reason(start)).toBe(
      `${name} is in a conflict that hasn’t ended.`,
    );
    expect((await table.sheet("gm", "Free")).reason(start)).toBeNull();
  },
);

test("what is said to the whole table is in no character's name", async () => {
  await table.press(table.sheet("brian", "Ilex"), "Start the closing talk");
  for (const user of ["gm", "brian"])
    for (const name of ["Ilex", "Iron Heron"]) await table.press(table.sheet(user, name), "End the scene");
  expect(table.world.all("ChatMessage").map(({ speaker }) => speaker.alias ?? "")).toEqual([
    "",
    "",
    "",
    "Ilex",
    "Iron Heron",
  ]);
});

test("a player finds no hidden actor in any list or card", async () => {
  const system = { aspects: [{ text: "Secret plan" }], health: { value: 1, max: 2 } };
  for (const type of ["organisation", "adventurer", "rebel"])
    table.addNew(`Secret ${type}`, type, { ...HIDDEN, system });
  const rival = table.uuid("Ferry Guild");
  await table.press(table.sheet("gm", "Secret organisation"), "Declare a conflict", { rival });
  await table.press(table.card("brian"), "Dispute it");
  const card = await table.card("brian");
  expect(card.text).toContain("The higher Force acts first");
  expect(card.group("Someone").text).toContain("Force");
  expect(card.html).not.toContain("Secret");

  table.edit("Ilex", { "system.points.bloom": 1 });
  expect((await table.sheet("brian", "Ilex")).part('[aria-label="Healing goes to"]').text).toContain(
    "Sorrel",
  );
  for (const name of ["Ferry Guild", "Wren", "Ilex"])
    expect((await table.sheet("brian", name)).html).not.toContain("Secret");
  table.edit("Ilex", { "system.story": "dead" });
  const dead = await table.sheet("brian", "Ilex");
  expect(dead.group("Sorrel").buttons).toHaveLength(2);
  expect(dead.html).not.toContain("Secret");
});
