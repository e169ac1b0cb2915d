import { expect, test } from "vitest";
import { migrate } from "../../../../src/data/migrations";
import { refusalOf } from "../../../../src/rules/refusal";
import { laidOut } from "../../../../src/rules/setup/lay";
import { blankWorksheet } from "../../../../src/rules/setup/start";
import { currentStep } from "../../../../src/rules/setup/steps";
import { fillIn } from "../../../../src/rules/setup/worksheet";
import { Episode } from "../table/support";

const gm = { user: "gm", name: "GM", isGM: true };
const ana = { user: "ana", name: "Ana", isGM: false };
const blank = () => blankWorksheet(2, [gm, ana]);
const filled = (command: object, worksheet = blank()) => fillIn(worksheet, command, ana);
const refused = (command: object, worksheet?) =>
  refusalOf(() => filled(command, worksheet))
    ?.key.split(".")
    .at(-1);

test("S2: the boundaries come first", () => {
  expect(currentStep(blank())).toBe("boundaries");
});

test.each([
  "- Debts outlive us\n- 1914 was a mistake\n- Light is a lie",
  "•\tDebts outlive us\r\n•\t1914 was a mistake\r\n\r\n•\tLight is a lie\r\n",
  "1. Debts outlive us\n2) 1914 was a mistake\n3. debts outlive us\n4. Light is a lie",
])("a pasted list makes one Belief of each line: %j", (text) => {
  const { beliefs } = filled({ type: "addLine", list: "beliefs", text });
  expect(beliefs.map((belief) => belief.text)).toEqual([
    "Debts outlive us",
    "1914 was a mistake",
    "Light is a lie",
  ]);
});

test("pasted Factions bring their mandates, and too many add none", () => {
  const text = "- Keepers: Tend the light\n- Smith, Smith and Sons — Own the coast\n- Sea-folk";
  expect(filled({ type: "addFaction", text }).factions).toMatchObject([
    { name: "Keepers", mandate: "Tend the light" },
    { name: "Smith, Smith and Sons", mandate: "Own the coast" },
    { name: "Sea-folk", mandate: "" },
  ]);
  expect(refused({ type: "addFaction", text: `${text}\n- Wreckers` })).toBe("EnoughFactions");
});

test("places that the group wrote reach the Table, and only the GM gives one a picture", () => {
  const worksheet = filled({ type: "addEntry", list: "places", text: "Gull Rock, dark since May\nThe inn" });
  const [{ id }] = worksheet.places;
  expect(refused({ type: "addEntry", list: "places", text: "gull rock: again" }, worksheet)).toBe("Repeat");
  const picture = { type: "editEntry", list: "places", id, field: "picture", text: "a.svg" };
  expect(refused(picture, worksheet)).toBe("GMOnly");
  expect(laidOut(fillIn(worksheet, picture, gm)).table.places).toMatchObject([
    { name: "Gull Rock", line: "dark since May", picture: "a.svg" },
    { name: "The inn" },
  ]);
});

test("a pasted list makes a line or a veil of each", async () => {
  const game = await Episode.in("framing");
  await game.table("setLimit", { kind: "line", topic: "- Spiders\n- Drowning", on: true }, "brian");
  expect(game.now.boundaries.lines).toEqual(["Spiders", "Drowning"]);
});

test.each([
  ["custom", 0, "media"],
  ["custom", 10, "agendas"],
  ["published", 1, "pickBeliefs"],
])("a %s worksheet that was stored at step %i opens on the same page", (way, step, page) => {
  const system = { format: 2, setup: { ...blank(), way, step } };
  migrate("setting", system);
  expect(currentStep(system.setup)).toBe(page);
});
