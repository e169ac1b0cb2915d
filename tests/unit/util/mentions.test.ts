import { expect, test } from "vitest";
import { placeFromText, placesFrom, placesWithout } from "../../../src/rules/place";
import { mentions } from "../../../src/util/mentions";

test.each([
  ["Kurosan’s office", "Kurosan, Shikura Commander", true],
  ["Hall of the rice traders", "The Rice Traders (Guild)", true],
  ["ÉLODIE arrive", "Élodie", true],
  ["The Kaiju pit", "Kai", false],
])("whether %s mentions %s is %s", (text, name, expected) => {
  expect(mentions(text, name)).toBe(expected);
});

test("a place is kept from the players if its name or its line names someone hidden", () => {
  const places = placesFrom(
    ["The Kaiju pit", "The pier, where Kai waits", "Kurosan's office"].map((it) => placeFromText(it)),
  );
  expect(placesWithout(places, ["Kai", "Kurosan, Shikura Commander"])).toEqual([places[0]]);
});
