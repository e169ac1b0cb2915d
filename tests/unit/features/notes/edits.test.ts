import { expect, it } from "vitest";
import { sourceOf } from "../../../../src/campaign/files/setting-source";
import { withLook } from "../../../../src/features/notes/look";
import { added, edited, moved } from "../../../../src/features/notes/pure/edits";
import { refusalOf } from "../../../../src/rules/refusal";
import { quickWorksheet, unusedOf } from "../../../../src/rules/setup/quick";
import { fixture, namesOf, publicWords, read } from "./support";

const orchard = read(fixture("long-orchard.md"));
const wording = ({ from, text, to }) => `${from} ${text} ${to}`;
const move = (file, from, was, to) => moved(file, { from, was, to }, wording);

it("keeps a Faction's ties when it is renamed, and a Belief's Factions", () => {
  expect(edited(orchard, "factions.0.name", " The  Shears ").ties[0].from).toBe("The Shears");
  const stemmed = edited(orchard, "factions.0.belief", orchard.beliefs[1]);
  const reworded = edited(stemmed, "beliefs.1", "All is shared");
  expect([reworded.beliefs[1], reworded.factions[0].belief]).toEqual(["All is shared", "All is shared"]);
  expect(refusalOf(() => edited(orchard, "factions.0.name", "the landfall society"))?.key).toContain(
    "Repeat",
  );
});

it("refuses a Belief that differs from another only by a full stop", () => {
  expect(refusalOf(() => added(orchard, "beliefs", `${orchard.beliefs[0]}.`))?.key).toContain("Repeat");
});

it("makes an entry of each line", () => {
  expect(added(orchard, "npcs", "- Ode, a cook\n- Lim, secretly the captain").npcs.slice(1)).toMatchObject([
    { name: "Ode", description: "a cook", secret: "" },
    { name: "Lim", description: "", secret: "secretly the captain" },
  ]);
  expect(edited(orchard, "factions.1.agendas", "One\nTwo").factions[1].agendas).toEqual(["One", "Two"]);
});

it.each(["beliefs", "npcs", "places", "secrets", "leftovers"])(
  "loses no words of a Faction that goes to %s",
  (to) => {
    const file = move(orchard, "factions.0", "The Pruners", to);
    expect(namesOf(file.factions)).toEqual(["The Landfall Society"]);
    for (const words of ["numbers in balance", "Oyelaran", "patience", "twins", "deck nine before", "spy on"])
      expect(JSON.stringify(file)).toContain(words);
  },
);

it.each(["beliefs", "factions", "places", "face.1"])("keeps the secret of an NPC who goes to %s", (to) => {
  const given = edited(edited(orchard, "npcs.0.secret", "CANARY"), "factions.1.face.name", "");
  const file = move(given, "npcs.0", "Bix", to);
  expect(publicWords(file)).toMatch(/^(?!.*CANARY).*Bix/);
  expect(JSON.stringify(file.secrets)).toContain("CANARY");
});

it("moves nothing else on a second click", () => {
  const once = move(orchard, "places.0", "The seed vault", "leftovers");
  expect(refusalOf(() => move(once, "places.0", "The seed vault", "leftovers"))?.key).toContain("Gone");
});

it("suggests a look from the setting's words", () => {
  const pictureOf = (name: string) => withLook(read(fixture(name))).picture;
  expect(pictureOf("long-orchard.md")).toContain("starship");
  expect(pictureOf("gannet-rock.txt")).toContain("coast-night");
  expect(new Set(withLook(orchard).factions.map(({ image }) => image)).size).toBe(2);
});

it("knows what a small table has no room for", () => {
  const source = sourceOf(added(added(orchard, "factions", "Ash\nElm"), "beliefs", "Roots remember"));
  const table = quickWorksheet({
    source,
    players: 1,
    gm: { user: "", name: "" },
    mentions: [],
  });
  expect(unusedOf(source, table)).toMatchObject({ beliefs: ["Roots remember"], factions: [{ name: "Elm" }] });
});
