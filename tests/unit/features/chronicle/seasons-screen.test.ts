import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { factKey } from "../../../../src/rules/prep/state";
import { chronicleDeskFor, flagsOf, pagesIn } from "../../support/chronicle";
import { ANDO, DESKS, Game, GISAKU, GM, idOf, SHIMURA } from "../../support/game";
import { lookAs, Screen, windowOf, type User } from "../../support/screen";

const { chronicleApi } = await import("../../../../src/features/chronicle");
const { saveBook, saveNextTime } = await import("../../../../src/features/chronicle/export");

const { library } = await import("../../../../src/campaign/packs/library");

const MARKUP = "<img src=x onerror=alert(1)>";
const [GUILD, CULT] = ["Guild", "Cult"].map(idOf);
let played: Game;

DESKS.chronicle = chronicleDeskFor(() => played.world);
const chronicle = (type: string, fields: object, by?: string) =>
  played.send("chronicle", GM, { type, ...fields }, by);
const seasons = () => played.world.live(GM).system.table.seasons;
const firstBelief = () => played.world.live(SHIMURA).items.find(({ type }) => type === "belief");

async function playEpisode(question: string, answer: string, agendas: Record<string, string>) {
  for (const [faction, text] of Object.entries(agendas)) await played.table("writeAgenda", { faction, text });
  await played.table("goTo", { phase: "closing" });
  played.world.edit(GM, {
    "system.table.scene.question.text": question,
    "system.table.scene.platform.text": "A wet road",
  });
  await played.table("answer", { text: answer });
  if (firstBelief().system.token) await played.table("claim", { actor: SHIMURA, belief: firstBelief()._id });
  await played.table("endScene");
  await played.table("goTo", { phase: "reflecting" });
}

async function advance() {
  await played.table("nextEpisode");
  await played.table("settleAgendas");
}

/** The page that this user gets by saving. */
async function savedBy(user: User, save: () => Promise<void>) {
  await lookAs(played, user);
  const { utils } = foundry;
  let html = "";
  foundry.utils = { ...utils, saveDataToFile: (text) => (html = text) };
  const picture = () => Promise.resolve(new Response("", { headers: { "content-type": "image/png" } }));
  const fetching = vi.spyOn(globalThis, "fetch").mockImplementation(picture);
  await save().finally(() => {
    foundry.utils = utils;
    fetching.mockRestore();
  });
  return new Screen(new DOMParser().parseFromString(html, "text/html").body);
}

const book = (edition = {}) =>
  savedBy("gm", () => saveBook({ length: "full", season: 0, hasPlots: false, ...edition }));

async function seasonsPage(user: User) {
  await lookAs(played, user);
  await chronicleApi.open({ part: "seasons" });
  return new Screen(foundry.applications.instances.get("spark-chronicle").element);
}

/** Two episodes, of which the second is in its Reflecting. */
beforeEach(async () => {
  played = new Game();
  for (const actor of [SHIMURA, GISAKU, ANDO]) await played.table("seat", { actor });
  for (const name of ["Guild", "Cult"])
    await played.world.create("Item", { _id: idOf(name), type: "faction", name }, GM);
  played.world.edit(GM, {
    "system.description": '<p>Rice is money.</p><section class="secret">The rice is poisoned.</section>',
    "system.setup.catalyst": `A barge burns. ${MARKUP}`,
    "system.setup.starterTitle": "Low water",
  });
  played.world.edit(SHIMURA, { "system.prelude": "He swims the weir." });
  await playEpisode("Who stays?", "Ando does", { [GUILD]: "Buy the pass", [CULT]: "Burn the rice" });
  await advance();
  await playEpisode("Who pays?", "", { [GUILD]: "Hire guards" });
});

describe("the book", () => {
  it("opens with the cast, the premise, the starter's title, the Catalyst and the preludes", async () => {
    const { text, element } = await book();
    expect(text).toMatch(
      /Contents.*The cast.*Shimura.*Rice is money.*Low water.*A barge burns\. <img.*He swims the weir.*Who stays\?/,
    );
    expect(text).not.toContain("poisoned");
    expect(element.querySelectorAll("img, script, link, svg")).toHaveLength(0);
    expect((await book({ hasPlots: true })).element.querySelectorAll("svg")).toHaveLength(4);
  });

  it("leaves out a prelude on a sheet that not everyone may read, and a title that the GM took off", async () => {
    played.world.edit(SHIMURA, { "ownership.default": 1 });
    await chronicle("title", { episode: 1, text: "" });
    expect((await book()).text).not.toMatch(/swims|Low water/);
  });

  it.each(["neonihon", "quiet-revolution", "elemental-kingdom"])(
    "has the starter's title for a quick start of %s in an earlier release",
    async (source) => {
      const [, title] = /^name: (.*)/.exec(readFileSync(`packs/${source}/journal/starter.yaml`, "utf8"));
      played.world.edit(GM, { "system.setup": { starterTitle: "", source, way: "published" } });
      expect((await book()).text).not.toContain(title);
      played.world.edit(GM, { "system.setup.way": "quick" });
      expect((await book()).text).toContain(title);
    },
  );

  it("tells the GM's vignette in full, and only Questions and answers in short", async () => {
    const page = pagesIn(played.world).find((each) => flagsOf(each).record?.kind === "agenda");
    const correction = {
      page: page.uuid,
      lines: [{ path: "lines.0.vignette", text: "Coins change hands." }],
    };
    expect(await played.refusal(() => chronicle("correct", correction, "brian"))).toBe("NotYours");
    await chronicle("correct", correction);
    expect((await book()).text).toMatch(/A wet road.*Buy the pass Coins change hands/);
    const { text } = await book({ length: "short" });
    expect(text).toMatch(/Who stays\? Answer Ando does.*Buy the pass/);
    expect(text).not.toMatch(/A wet road|Coins|swims/);
  });

  it("is divided by seasons, and can hold one", async () => {
    await chronicle("nameSeason", { season: 1, text: MARKUP });
    await chronicle("endSeason", { season: 1, episode: 1 });
    const whole = await book();
    expect(whole.text).toMatch(/Season 1: <img.*Who stays\?.*Looking back.*Season 2.*Who pays\?/);
    expect(whole.element.querySelector("img")).toBeNull();
    const { text } = await book({ season: 2 });
    expect(text).toContain("Who pays?");
    expect(text).not.toMatch(/Who stays|Season 1|barge/);
  });
});

describe("a season", () => {
  it("is nowhere to be seen by the players of a table that ignores it", async () => {
    expect((await windowOf(played, "brian", "chronicle")).text).not.toMatch(/season/i);
    expect((await book()).text).not.toMatch(/season/i);
  });

  it("is named, ended and reopened by the GM alone, once for a button that is pressed twice", async () => {
    expect(await played.refusal(() => chronicle("endSeason", { season: 1 }, "brian"))).toBe("GMOnly");
    expect(await played.refusal(() => chronicle("endSeason", { season: 1, episode: 3 }))).toBe("Outside");
    await chronicle("endSeason", { season: 1 });
    expect(seasons()).toEqual([{ name: "", last: 2 }]);
    expect(await played.refusal(() => chronicle("endSeason", { season: 1 }))).toBe("Gone");
    expect(await played.refusal(() => chronicle("endSeason", { season: 2 }))).toBe("Outside");
    await chronicle("nameSeason", { season: 2, text: "Flood" });
    expect(await played.refusal(() => chronicle("reopenSeason", { season: 1 }))).toBe("NextIsNamed");
    await chronicle("nameSeason", { season: 2, text: "" });
    await chronicle("reopenSeason", { season: 1 });
    expect(seasons()).toEqual([]);
  });

  it("shows the GM alone the Mysteries that she hasn't dismissed, and puts none in the book", async () => {
    const mysteries = ["Who lit it?", "Who sank it?"].map((question) => ({ question, text: "" }));
    const reading = vi.spyOn(library, "readySetting").mockResolvedValue({ mysteries });
    onTestFinished(() => reading.mockRestore());
    played.world.edit(GM, { "system.prep.dismissed": [factKey({ about: "mystery", text: "Who sank it?" })] });
    await chronicle("endSeason", { season: 1 });
    const { text } = await seasonsPage("gm");
    expect(text).toMatch(/Still open.*Mysteries.*Who lit it/);
    expect(text).not.toContain("sank");
    expect((await seasonsPage("brian")).text).not.toMatch(/Myster|lit it/);
    expect((await book()).text).not.toMatch(/Myster|lit it/);
  });

  it("ends with a look back at Beliefs, wins and what is open, without what is hidden", async () => {
    expect((await seasonsPage("gm")).reason("End the season")).toBeNull();
    await chronicle("endSeason", { season: 1 });
    const wording = firstBelief().name;
    firstBelief().name = "Reworded since";
    played.world.live(GM).items.find(({ _id }) => _id === CULT).system.hidden = true;
    const { text, buttons } = await seasonsPage("brian");
    expect(text).toContain(`${wording} Challenged ×1`);
    expect(text).toMatch(
      /Not challenged.*Factions won Guild: Buy the pass.*Still open.*Who pays\?.*Guild: Hire guards/,
    );
    expect(text).not.toMatch(/Cult|Burn|Reworded since|Who stays/);
    expect(buttons.join()).not.toMatch(/the season/);
  });
});

it("gives a player their own page for next time, and the GM everyone's", async () => {
  await played.table("askFeedback");
  await played.table("feedback", { actor: SHIMURA, topic: "wish", text: `More boats ${MARKUP}` });
  const { text, element } = await savedBy("brian", saveNextTime);
  expect(text).toMatch(/Episode 3 Shimura.*Your Beliefs.*More boats <img.*Who pays\?.*The rules in brief/);
  expect(text).not.toContain("Gisaku");
  expect([...element.querySelectorAll(".sp-token")].map((it) => it.matches(".is-spent"))).toEqual([
    true,
    false,
    false,
  ]);
  expect((await savedBy("gm", saveNextTime)).element.querySelectorAll("article")).toHaveLength(3);
});
