// Gives a scratch copy of NeoNihon later episodes, sound and unsound, and reads what the build says.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { assemble } from "../../../scripts/packs/assemble";
import { inWords } from "../../../src/data/starter-words";
import { flagsOf, namesOf } from "./compiled";

const root = mkdtempSync(path.join(tmpdir(), "spark-episodes-"));
const read = (file: string) => parse(readFileSync(`packs/neonihon/${file}.yaml`, "utf8"));
const write = (file: string, data) =>
  writeFileSync(path.join(root, `packs/neonihon/${file}.yaml`), stringify(data));
const { starter } = read("journal/starter");
const mysteries = read("journal/mysteries");

function episode(number: number) {
  const { focus, agendas, frames } = structuredClone(starter);
  return {
    name: "The Witness",
    pages: [{ name: `Episode ${number}: For the GM`, text: "The lift remembers." }],
    episode: {
      number,
      endings: ["Up", "Home"].map((title) => ({ title, catalyst: "Dawn.", focus, agendas: [...agendas] })),
      npcs: [
        { name: `Tam ${number}`, strengths: ["Rocks"], description: "A *pilot*.", secret: "He lit it." },
      ],
      frames: frames.map((frame) => ({ ...frame, cast: ["actors/faces/speaker-sakhalin", "Tam 2"] })),
      mystery: { page: `journal/mysteries#${mysteries.pages[0].name}`, answer: "The captain." },
    },
  };
}

beforeAll(() => {
  for (const part of ["system.json", "assets", "packs/neonihon"]) {
    cpSync(part, path.join(root, part), { recursive: true, filter: (from) => !from.endsWith("episodes") });
  }
  mkdirSync(path.join(root, "packs/neonihon/episodes"));
  cpSync("docs", path.join(root, "docs"), { recursive: true });
});
afterAll(() => rmSync(root, { recursive: true }));

test("a sound episode gets its pages, its data and words to translate, in a pack that players can't open", async () => {
  write("episodes/2", episode(2));
  const { packs } = await assemble(root);
  const { pack, documents } = packs.find((each) => each.pack.name === "neonihon-episodes");
  const { episode: packed, starterWords } = flagsOf(documents[0]);
  expect(pack.ownership).toMatchObject({ PLAYER: "NONE", TRUSTED: "NONE" });
  expect(namesOf(documents[0].pages).join()).toBe(
    "Episode 2: For the GM,How it begins,New NPCs,Scene frames,Answers",
  );
  expect(packed.frames[0].cast).toMatchObject([
    { uuid: expect.stringContaining("Actor") },
    { name: "Tam 2" },
  ]);

  const loud = inWords(
    packed,
    starterWords.map((text) => text.toUpperCase()),
  );
  expect([loud.npcs[0].secret, loud.frames[0].cast[1].name]).toEqual(["HE LIT IT.", "TAM 2"]);
  expect(loud.endings[0].focus.faction).toBe(packed.endings[0].focus.faction);
});

describe("of unsound ones, the build says", () => {
  let problems: string[];
  beforeAll(async () => {
    const [second, third] = [episode(2), episode(3)];
    second.pages[0].name = "For the GM";
    second.episode.endings[0].agendas.pop();
    second.episode.endings[1].focus = starter.agendas.at(-1);
    Object.assign(second.episode.frames[0], { place: "Atlantis", cast: ["Tam 3", "actors/setting"] });
    for (const frame of third.episode.frames) frame.aims = [starter.beliefs[0]];
    write("episodes/2", second);
    write("journal/3", third);
    write("journal/mysteries", { ...mysteries, pages: [{ ...mysteries.pages[0], secret: false }] });
    problems = await assemble(root).catch((error) => error.problems);
  });

  test.each([
    "must have the episode's number, 2, in its name",
    "episode.endings.0: needs one Agenda for",
    "episode.endings.1.focus: must be one of the starter's first three Factions",
    '"Atlantis" is not in the setting\'s table of places',
    '"Tam 3" is neither a path nor a new NPC\'s name',
    '"actors/setting" is neither a Face nor a Major NPC',
    "none is aimed at a Belief of",
    "episode 3 needs an evolution and a finale",
    "belongs in the setting's episodes/, which players can't open",
    "pages.0: is for the GM, and needs secret: true",
  ])("%s", (message) => {
    expect(problems).toContainEqual(expect.stringContaining(message));
  });
});
