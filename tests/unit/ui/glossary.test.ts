import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { listFiles } from "../../../scripts/packs/files";
import { slug, stableId } from "../../../scripts/packs/names";
import { CHAPTERS, GLOSSARY, isWord } from "../../../src/ui/glossary";

const read = (file: string) => readFileSync(file, "utf8");
const chapter = (topic: string) =>
  read(listFiles(".", "docs/manual").find((file) => file.endsWith(`-${topic}.md`)));

test("each chapter has the id that the pack builder gives it", () => {
  for (const [topic, id] of Object.entries(CHAPTERS)) expect(id).toBe(stableId(`manual/${topic}`));
});

test("each word's rule is a heading of the manual", () => {
  const hasHeading = ([topic, heading]) =>
    !heading || (chapter(topic).match(/(?<=^#+ ).+/gm) ?? []).map(slug).includes(heading);
  expect(Object.entries(GLOSSARY).filter(([, rule]) => !hasHeading(rule))).toEqual([]);
});

test("each word is explained in one sentence", () => {
  const { Glossary } = JSON.parse(read("lang/en/glossary.json")).SPARK;
  for (const word of Object.keys(GLOSSARY)) expect(Glossary[word].Means).toMatch(/^[^.]+\.$/);
});

test("each word that a template marks is in the glossary", () => {
  const templates = listFiles(".", "templates").map(read).join("");
  const marked = [...templates.matchAll(/(?:sparkWord |data-word=)"(\w+)"/g)].map(([, word]) => word);
  expect(marked).toContain("influence");
  expect(marked.filter((word) => !isWord(word))).toEqual([]);
});
