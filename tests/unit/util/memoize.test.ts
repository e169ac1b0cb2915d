import { expect, test, vi } from "vitest";
import { memoizeAsync } from "../../../src/util/memoize";

test("a load is shared, unless it failed", async () => {
  const load = vi.fn(async (key: string) => key.toUpperCase()).mockRejectedValueOnce(new Error("offline"));
  const get = memoizeAsync(load);
  await expect(get("a")).rejects.toThrow("offline");
  expect(await Promise.all([get("a"), get("a"), get("b")])).toEqual(["A", "A", "B"]);
  expect(load.mock.calls).toEqual([["a"], ["a"], ["b"]]);
});
