import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readLanguage } from "../../scripts/build/languages";
import { listFiles } from "../../scripts/packs/files";

const flat = (texts, prefix = "") =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`),
  );
const read = (code: string) => new Map(flat(readLanguage(`lang/${code}`)));
const english = read("en");
const keys = [...english.keys()]
  .filter((key) => key.startsWith("SPARK."))
  .map((key) => key.slice("SPARK.".length));
const families = [...new Set(keys.map((key) => key.split(".")[0]))].join("|");

const textOf = (folder: string) =>
  listFiles(".", folder)
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
const templates = textOf("templates");
const source = textOf("src") + templates;
const found = (pattern: RegExp) => [...source.matchAll(pattern)].map((match) => match[1]);

/** These folders each have a function that puts their family in front of a refusal's key. */
const refusals = (folder: string, family: string) =>
  [...textOf(folder).matchAll(/\brefusal\("(\w+)"/g)].map((match) => `${family}.Refusal.${match[1]}`);

const named = [
  ...found(/"SPARK\.([\w.]+)"/g),
  ...found(new RegExp(`"((?:${families})\\.[\\w.]+)"`, "g")),
  ...refusals("src/rules/conflict", "Conflict"),
  ...["src/features/sharing", "src/features/campaigns", "src/campaign/files"].flatMap((folder) =>
    refusals(folder, "Sharing"),
  ),
  ...found(/\b(?:advise|miscount)\(\s*"(\w+)"/g).map((key) => `Setup.Gap.${key}`),
];
/** Keys that are put together, with * for each part that varies. */
const composed = [
  ...found(new RegExp(`\`(?:SPARK\\.)?((?:${families})\\.[^\`]+)\``, "g")).map((key) =>
    key.replace(/\$\{.*?\}/g, "*"),
  ),
  ...found(/sparkTerm "([\w.]+)"/g).map((family) => `${family}.*`),
].map((key) => new RegExp(`^${key.replaceAll(".", "\\.").replaceAll("*", "([\\w.]+)")}$`));

test("every key that the source names is in English", () => {
  expect(named.filter((key) => !keys.some((each) => each === key || each.startsWith(`${key}.`)))).toEqual([]);
  expect(composed.filter((pattern) => !keys.some((key) => pattern.test(key)))).toEqual([]);
});

test("every English key is used", () => {
  const words = new Set(source.match(/\w+/g));
  const isComposed = (key: string) =>
    composed.some((pattern) =>
      pattern
        .exec(key)
        ?.slice(1)
        .join(".")
        .split(".")
        .every((word) => words.has(word)),
    );
  expect(
    keys.filter((key) => !named.includes(key.replace(/\.(one|other)$/, "")) && !isComposed(key)),
  ).toEqual([]);
});

test("every sub-type has a name", () => {
  const { documentTypes } = JSON.parse(readFileSync("system.json", "utf8"));
  const wanted = Object.entries(documentTypes).flatMap(([name, types]) =>
    Object.keys(types).map((type) => `TYPES.${name}.${type}`),
  );
  expect([...english.keys()].filter((key) => key.startsWith("TYPES.")).sort()).toEqual(wanted.sort());
});

/** The blanks of each text. A language may have more plural forms than English, or fewer, so all count as `other`. */
function blanksIn(texts) {
  const blanks = {};
  for (const [key, text] of texts) {
    const other = key.replace(/\.(zero|one|two|few|many)$/, ".other");
    const name = english.has(other) ? other : key;
    blanks[name] = [...new Set([...(blanks[name] ?? []), ...(text.match(/\{\w+\}/g) ?? [])])].sort();
  }
  return blanks;
}

test.each(readdirSync("lang").filter((code) => code !== "en"))(
  "%s has the same keys and the same blanks",
  (code) => {
    const texts = read(code);
    expect(blanksIn(texts)).toEqual(blanksIn(english));
    const forms = ["other", ...(new Intl.PluralRules(code).select(1) === "one" ? ["one"] : [])];
    const needed = [...english.keys()].filter((key) => forms.some((form) => key.endsWith(`.${form}`)));
    expect(needed.filter((key) => !texts.has(key))).toEqual([]);
  },
);

test("a language may add plural forms, as Polish does", () => {
  const polish = new Map(english).set("SPARK.Notes.Count.beliefs.few", "{count} Przekonania");
  expect(blanksIn(polish)).toEqual(blanksIn(english));
});

test("the manifest lists each language's folder, and no other", () => {
  const { languages } = JSON.parse(readFileSync("system.json", "utf8"));
  expect(languages.map(({ lang, path }) => [lang, path]).sort()).toEqual(
    readdirSync("lang").map((code) => [code, `lang/${code}.json`]),
  );
});

test("no template has words of its own", () => {
  const bare = templates.replace(/<style>[^]*?<\/style>/g, "").replace(/\{\{[^]*?\}\}\}?/g, "");
  const labels = [...bare.matchAll(/(?:aria-label|title|placeholder|alt)="([^"]*)"/g)].map(
    (match) => match[1],
  );
  expect([bare.replace(/<[^>]*>/g, " "), ...labels].join(" ").match(/[A-Za-z]{2,}/g)).toBeNull();
});

test("templates word Spark's texts with sparkText, which knows a game's own terms", () => {
  expect(templates.match(/[{(]localize .{0,40}/g)).toBeNull();
});

test("a French status reads well when it waits for “le MJ”", () => {
  const statuses = [...read("fr")].filter(([key]) =>
    /^SPARK\.(Conflict\.Status\.(\w+\.waiting|StillOpen)|Table\.Status\.(Pick|Write)\.waiting)$/.test(key),
  );
  expect(statuses.length).toBeGreaterThan(5);
  expect(statuses.filter(([, text]) => /(^|\. | de | à )\{names?\}/.test(text))).toEqual([]);
});
