// What holds for every pack in dist/, and the packs for every game. Run `npm run build` first.
import { existsSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { childrenOf, flagsOf, linksIn, namesOf, readBuilt, withRole } from "./compiled";

const { packs, pack, uuids } = await readBuilt("dist");
const documents = packs.flatMap((each) => each.documents);

describe("every pack", () => {
  test("holds one document for each of its sources", () => {
    for (const { metadata, documents } of packs.filter(({ metadata }) => metadata.name !== "rules")) {
      const directory = `packs/${metadata.name.replace(/-(\w+)$/, "/$1")}`;
      const all = existsSync(directory) ? readdirSync(directory, { recursive: true }) : [];
      const files = all.filter((file) => /(?<!_folder)\.yaml$/.test(file));
      expect(documents, metadata.name).toHaveLength(files.length);
    }
  });

  test("has valid ids, none of them used twice", () => {
    for (const siblings of [documents, ...documents.map(childrenOf)]) {
      const ids = siblings.map(({ _id }) => _id);
      expect(ids.filter((id) => !/^[A-Za-z0-9]{16}$/.test(id))).toEqual([]);
      expect(new Set(ids).size).toBe(ids.length);
    }
  });

  test("keeps the ids that worlds link to", () => {
    const idOf = (packName: string, name: string) => pack(packName).find((each) => each.name === name)._id;
    expect(idOf("rules", "Spark: Rules and Manual")).toBe("SparkRulesManual");
    expect(idOf("neonihon-actors", "NeoNihon")).toBe("IoPppH0CKBgKoki8");
  });

  test("links only to documents that exist", () => {
    const links = documents.flatMap(linksIn);
    expect(links.length).toBeGreaterThan(200);
    expect(links.filter((uuid) => !uuids.has(uuid))).toEqual([]);
  });

  test("shows only images that ship", () => {
    const images = [...JSON.stringify(documents).matchAll(/systems\/spark-rpg\/([^"\\]+)/g)];
    expect(images.length).toBeGreaterThan(36);
    expect(images.map(([, file]) => file).filter((file) => !existsSync(`dist/${file}`))).toEqual([]);
  });

  test("files its documents in folders of its own, and has no empty one", () => {
    for (const { documents, folders } of packs) {
      const used = [...documents, ...folders].map(({ folder }) => folder).filter(Boolean);
      expect(new Set(used)).toEqual(new Set(folders.map(({ _id }) => _id)));
    }
  });

  test("has one result for each face of a table's die", () => {
    for (const { name, formula, results } of documents.filter((each) => each.results)) {
      expect(formula, name).toBe(`1d${results.length}`);
      expect(results.map(({ range }) => range)).toEqual(results.map((_, index) => [index + 1, index + 1]));
    }
  });

  test("tells the reader of whatever is marked as added", () => {
    const marked = documents.flatMap((each) => each.pages ?? each).filter((each) => flagsOf(each).added);
    expect(marked.length).toBeGreaterThan(100);
    const silent = marked.filter((each) => !JSON.stringify(each).includes("Written for this system"));
    expect(namesOf(silent)).toEqual([]);
  });
});

describe("for every game", () => {
  test.each([
    ["beliefs", 50],
    ["history", 16],
    ["ties", 26],
    ["genres", 20],
    ["impressions", 29],
  ])("the %s table has %i results", (role, count) => {
    expect(withRole(pack("general-tables"), role).map(({ results }) => results.length)).toEqual([count]);
  });

  test("twelve of the ties are mutual, and fourteen one-sided", () => {
    const [{ results }] = withRole(pack("general-tables"), "ties");
    const count = (mutual: boolean) => results.filter((tie) => flagsOf(tie).mutual === mutual).length;
    expect([true, false].map(count)).toEqual([12, 14]);
  });

  test("there are 15 Talents of each scope", () => {
    for (const scope of ["broad", "common", "deep"])
      expect(pack("general-items").filter(({ system }) => system.scope === scope)).toHaveLength(15);
  });

  test("each Talent and table is marked as added, or says which part is the author's", () => {
    const all = [...pack("general-items"), ...pack("general-tables")];
    const unmarked = all.filter((each) => flagsOf(each).added !== true);
    expect(unmarked).toHaveLength(3);
    for (const { description } of unmarked) expect(description).toMatch(/author.*written for this system/);
  });

  test("the rules journal has a page for each chapter of the manual", () => {
    const [{ pages }] = pack("rules");
    expect(pages).toHaveLength(readdirSync("docs/manual").filter((file) => /^\d\d-/.test(file)).length);
    expect(namesOf(pages)).toEqual(
      expect.arrayContaining(["Quick Reference", "Rulings", "Running the Game"]),
    );
  });
});
