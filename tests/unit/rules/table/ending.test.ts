import { beforeEach, describe, expect, test } from "vitest";
import { ANDO, GM, SHIMURA } from "../../support/game";
import { Episode } from "./support";

let game: Episode;
const told = () => game.records.map(({ kind, lines }) => [kind, ...lines.map(({ text }) => text)]);

beforeEach(async () => {
  game = await Episode.in("reflecting");
});

describe("a one-shot's epilogues", () => {
  beforeEach(() => game.table("setOneShot", { oneShot: true }));

  test("are in the record as soon as they are told, on one page", async () => {
    await game.table("epilogue", { actor: SHIMURA, text: "He farms" }, "brian");
    await game.table("epilogue", { actor: GM, text: "It rains" });
    expect(told()).toEqual([["epilogue", "He farms", "It rains"]]);
  });

  test("leave no trace of words that were changed or taken back", async () => {
    await game.table("epilogue", { actor: SHIMURA, text: "He dies" });
    await game.table("epilogue", { actor: SHIMURA, text: "He farms" });
    expect(told()).toEqual([["epilogue", "He farms"]]);
    await game.table("epilogue", { actor: SHIMURA, text: "" });
    expect(told()).toEqual([]);
  });

  test("are each told by their own player", async () => {
    expect(await game.refused("epilogue", { actor: ANDO, text: "Rusts" }, "brian")).toBe("NotYours");
  });

  test("stay in the record when the game goes on as a campaign", async () => {
    await game.table("epilogue", { actor: SHIMURA, text: "He farms" });
    await game.table("setOneShot", { oneShot: false });
    expect(await game.refused("epilogue", { actor: ANDO, text: "Rusts" })).toBe("Campaign");
    expect(told()).toEqual([["epilogue", "He farms"]]);
  });
});

describe("the round of what people enjoyed and wish for", () => {
  const wish = { actor: SHIMURA, topic: "wish", text: "A duel" };

  test("is open on the first evening, and after that is opened by the GM, anew in each episode", async () => {
    expect(await game.refused("feedback", wish)).toBeNull();
    await game.table("nextEpisode");
    await game.table("goTo", { phase: "reflecting" });
    expect(await game.refused("feedback", wish)).toBe("NotAsked");
    await game.table("askFeedback");
    await game.table("nextEpisode");
    await game.table("goTo", { phase: "reflecting" });
    expect(await game.refused("feedback", wish)).toBe("NotAsked");
  });

  test("keeps each episode's answers", async () => {
    for (const text of ["A duel", "A wedding"]) {
      await game.table("askFeedback");
      await game.table("feedback", { ...wish, text }, "brian");
      await game.table("nextEpisode");
      await game.table("goTo", { phase: "reflecting" });
    }
    expect(told().filter(([kind]) => kind === "feedback")).toEqual([
      ["feedback", "A duel"],
      ["feedback", "A wedding"],
    ]);
  });
});
