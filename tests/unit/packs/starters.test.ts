// The three starter episodes and their Scenes, as compiled into dist/. Run `npm run build` first.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packedStory } from "../../../src/campaign/packs/packed-story";
import { starterTable } from "../../../src/rules/setup/starter";
import { plainText } from "../../../src/util/html";
import { flagsOf, namesOf, ofType, readBuilt, storedRecords, withRole } from "./compiled";
import "../support/dom-parser";

const { packs, uuids } = await readBuilt("dist");
const fileOf = (src: string) => readFileSync(src.replace("systems/spark-rpg", "dist"), "utf8");

describe.each(["neonihon", "quiet-revolution", "elemental-kingdom"])("%s", (id) => {
  const own = [...uuids].filter(([, document]) => flagsOf(document).setting === id);
  const documents = own.map(([uuid, document]) => ({ ...document, uuid }));
  const byId = (_id: string) => documents.find((document) => document._id === _id);
  const { starter, contentNote, mysteries } = packedStory(documents);
  const pcs = ofType(documents, "pc");

  describe.each([1, 2, 3, 4, 5, 6])("a table for %i", (players) => {
    const table = starterTable(starter, players);
    const cast = table.cast.map(byId);
    const subjectsOf = (pc) => pc.system.history.map(({ aboutName }) => aboutName);

    test("seats PCs who have a past with the focus Faction, and with each other", () => {
      expect(new Set(cast).size).toBe(players);
      for (const pc of cast) {
        expect(subjectsOf(pc)).toContain(byId(starter.focus.faction).name);
        const partners = namesOf(cast).filter((name) => subjectsOf(pc).includes(name));
        expect(partners.length, pc.name).toBeGreaterThanOrEqual(players > 1 ? 1 : 0);
      }
    });

    test("has the first frame's NPCs, each with a short line that says who they are", () => {
      const faces = table.factions.map((key) => byId(key).system.face);
      const there = [...faces, ...starter.npcs.map(({ packed }) => packed.uuid)];
      expect(starter.frames[0].cast.length).toBeGreaterThan(0);
      for (const { uuid } of starter.frames[0].cast) {
        expect(there).toContain(uuid);
        const [line] = plainText(uuids.get(uuid).system.description).split(". ");
        expect(line.length, line).toBeLessThanOrEqual(60);
      }
    });

    test("has a tied Faction for each person, covering the three Beliefs", () => {
      expect(table.factions).toHaveLength(Math.max(3, players + 1));
      expect(new Set(table.factions.map((key) => byId(key).system.belief))).toEqual(new Set(starter.beliefs));
      expect(new Set(table.ties.flatMap(({ from, to }) => [from, to]))).toEqual(new Set(table.factions));
    });

    test("has at least six frames aimed at someone who is seated, the opening one among them", () => {
      const aimed = starter.frames.filter(({ aims }) => aims.some(({ pc }) => table.cast.includes(pc)));
      expect(aimed.length).toBeGreaterThanOrEqual(6);
      expect(aimed[0]).toBe(starter.frames[0]);
    });
  });

  test("has eight frames, which between them aim at every Belief in play", () => {
    expect(starter.frames).toHaveLength(8);
    const held = pcs.flatMap((pc) => namesOf(ofType(pc.items, "belief")));
    const aimedAt = starter.frames.flatMap(({ aims }) => aims.map(({ belief }) => belief));
    expect(new Set(aimedAt)).toEqual(new Set([...starter.beliefs, ...held]));
  });

  test("has a tie of the setting's own for each Faction that a seventh or eighth player brings", () => {
    const { factions } = starterTable(starter, 8);
    const extra = ofType(documents, "faction").filter(
      ({ _id, system }) => starter.beliefs.includes(system.belief) && !factions.includes(_id),
    );
    const pairs = withRole(documents, "ties")[0].results.map((result) => {
      const { from, to } = flagsOf(result).tie;
      return [from, to];
    });
    const tied = pairs.filter((pair) => pair.some((end) => factions.includes(end))).flat();
    expect(extra).toHaveLength(2);
    expect(namesOf(extra.filter(({ _id }) => !tied.includes(_id)))).toEqual([]);
  });

  test("has a prelude cue for each ready PC that we wrote", () => {
    const ours = pcs.filter((pc) => flagsOf(pc).added === true);
    expect(starter.preludes.map(({ pc }) => pc).sort()).toEqual(ours.map(({ _id }) => _id).sort());
  });

  test("has four Major NPCs, each with one Strength and a portrait of their own", () => {
    expect(starter.npcs.map(({ strengths }) => strengths.length)).toEqual([1, 1, 1, 1]);
    for (const { name, img } of starter.npcs) expect(fileOf(img)).toContain(`<title>${name}</title>`);
  });

  test("has a GM's page that is secret, marked as ours, and read in five minutes", () => {
    const [page] = uuids.get(starter.packed.journal).pages.toSorted((a, b) => a.sort - b.sort);
    expect(page.text.content).toMatch(/^<section [^>]*class="secret".*Written for this system/s);
    const words = starter.gmPage.replace(/<[^>]*>|@UUID\[[^\]]*]/g, "").split(/\s+/);
    expect(words.length).toBeGreaterThan(300);
    expect(words.length).toBeLessThan(750);
  });

  test("gives code its content note and its Mysteries", () => {
    expect(contentNote).toMatch(/^<p>Read this with your group/);
    expect(mysteries.length).toBeGreaterThanOrEqual(6);
    for (const { text } of mysteries) expect(text).toMatch(/^<p>/);
  });

  test("has a landing Scene, whose picture also dresses the Table", () => {
    const { metadata } = packs.find((pack) => pack.metadata.name === `${id}-actors`);
    expect(uuids.get(starter.packed.landing).background.src).toBe(flagsOf(metadata).picture);
    expect(flagsOf(metadata).accent).toMatch(/^#[0-9a-f]{6}$/);
  });

  test("has a map with a Note for each page of its places", () => {
    const { notes } = uuids.get(starter.packed.map);
    const [journal] = starter.packed.noted.map((uuid) => uuids.get(uuid));
    const opened = notes.map(({ entryId, pageId, text }) => [entryId, pageId, text]);
    expect(opened.sort()).toEqual(journal.pages.map(({ _id, name }) => [journal._id, _id, name]).sort());
  });

  test("stores its Scenes in V13's shape alone, for V14 to migrate", async () => {
    const scenes = await storedRecords(`dist/packs/${id}-scenes`, "!scenes!");
    expect(scenes).toHaveLength(2);
    for (const scene of scenes) {
      expect(scene).toMatchObject({
        _stats: { coreVersion: "13.351" },
        tokenVision: false,
        grid: { type: 0 },
      });
      expect(scene).not.toHaveProperty("levels");
    }
  });
});
