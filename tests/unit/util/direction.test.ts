import { expect, it } from "vitest";
import { isolated, withoutIsolates } from "../../../src/util/direction";

it("isolates a name that runs right to left, and leaves any other as it is", () => {
  expect(["שרה", "ليلى 2", "Zoë 日本"].map(isolated)).toEqual([
    "\u2068שרה\u2069",
    "\u2068ليلى 2\u2069",
    "Zoë 日本",
  ]);
  expect(withoutIsolates(`${isolated("שרה")} won`)).toBe("שרה won");
});
