import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { blocksAsHtml, hasNotes, rewrittenPage } from "../../../../src/referee/chronicle/page-text";
import { passageOf } from "../../../../src/rules/chronicle/passages";
import { plainText } from "../../../../src/util/html";
import { scene, t } from "../../support/campaign";
import "../../support/dom-parser";

const asking = (text: string) => scene(1, 1, { question: { actor: "", name: "", text } });
const pageOf = (record, translate = t) => blocksAsHtml(passageOf(translate, record).blocks);
const [BEFORE, AFTER] = [asking("Who's stais?"), asking("Who stays?")];
const NOTE = "<p>My <em>own</em> note</p>";

describe("a rewritten page", () => {
  const rewritten = (content: string) => rewrittenPage(t, content, BEFORE, AFTER);

  it.each([
    ["a note", NOTE],
    ["a note in the record's own words", "<p>Who's stais?</p>"],
    ["a picture", '<p><img src="a.png"></p>'],
    ["a secret", `<section class="secret"><p>Who's stais?</p></section>`],
  ])("keeps %s, above or below", (_kind, note) => {
    expect(rewritten(pageOf(BEFORE) + note)).toBe(`${pageOf(AFTER)}\n${note}`);
    expect(rewritten(note + pageOf(BEFORE))).toBe(`${note}\n${pageOf(AFTER)}`);
    expect(hasNotes(t, pageOf(BEFORE) + note, BEFORE)).toBe(true);
  });

  it.each(["stais? (a lie)", "<strong>stais</strong>?"])("keeps a line that the GM changed to %s", (hers) => {
    const content = rewritten(pageOf(BEFORE).replace("stais?", hers));
    expect(content).toContain(pageOf(AFTER));
    expect(content).toContain(hers);
  });

  it("knows Spark's lines in another language, and after the editor has saved them", () => {
    const saved = pageOf(BEFORE, (key) => `Autre ${key}`)
      .replaceAll("\n", "")
      .replace("&#39;", "'");
    expect(rewritten(saved)).toBe(pageOf(AFTER));
    expect(hasNotes(t, `${saved}<p></p>`, BEFORE)).toBe(false);
  });

  it("keeps her note through any run of corrections, and tells only the latest words", () => {
    const text = fc.string({ unit: fc.constantFrom(..."ab<>&'\"@[$1 \n\u00a0ש"), minLength: 1 });
    const check = (texts: string[]) => {
      const records = texts.map(asking);
      let content = pageOf(records[0]) + NOTE;
      for (let at = 1; at < records.length; at++)
        content = rewrittenPage(t, content, records[at - 1], records[at]);
      expect(content).toBe(`${pageOf(records.at(-1))}\n${NOTE}`);
    };
    fc.assert(fc.property(fc.array(text, { minLength: 2, maxLength: 4 }), check), { seed: 5, numRuns: 60 });
  });
});

it.each([
  ["format-1/journal/mTE1jVsEcaE00001", "Influence"],
  ["format-2/journal/vG7okZ12XGE00001", "Honour"],
])("the pages of %s keep what the GM wrote, and nothing twice", (file, currency) => {
  const inItsTerms = (key, data) => t(key, data).replace("Influence", currency);
  for (const { text, flags } of JSON.parse(readFileSync(`tests/fixtures/${file}.json`, "utf8")).pages) {
    const record = flags["spark-rpg"].record ?? flags["spark-rpg"].quotations;
    expect(hasNotes(inItsTerms, text.content, record)).toBe(false);
    expect(rewrittenPage(inItsTerms, text.content + NOTE, record, record)).toBe(
      `${pageOf(record, inItsTerms)}\n${NOTE}`,
    );
  }
});

it.each([
  ["<p>Ask @UUID[Actor.a]{Ando}, or @UUID[Actor.b].</p>", "Ask Ando, or …."],
  ["<p>@Actor[Ando] rolls [[/r 1d6[fire]]] and [[2d6]]{twice}</p>", "Ando rolls 1d6[fire] and twice"],
  ["<ul><li>One<ul><li>Two</li></ul></li></ul>", "One\nTwo"],
  ["Said<blockquote>Go</blockquote>and<br>went", "Said\nGo\nand\nwent"],
  ['<p>A &amp; B</p><section id="s" class="revealed secret"><p>C</p></section>', "A & B"],
  [pageOf(asking("@UUID[x] [[1d6]]")).split("\n").at(-1), "@UUID[x] [[1d6]]"],
])("Foundry's text %s reads as plain words", (html, words) => {
  expect(plainText(html)).toBe(words);
});
