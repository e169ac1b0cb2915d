import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";

/** The folders of `src`. Each may import only those after it. */
const LAYERS = ["features", "campaign", "ui", "foundry", "referee", "data", "rules", "util"];
/** What a `pure` folder may import, besides other `pure` folders. */
const BELOW_PURE = ["rules", "util"];

/**
 * Why one file of `src` may not import another, if it may not.
 * @param {string} importer a path from `src`, such as "ui/morph.ts"
 * @param {string} imported likewise
 * @returns {string | undefined}
 */
function objection(importer, imported) {
  const [layer = "", feature, ...inner] = importer.split("/");
  const [otherLayer = "", otherFeature, ...otherInner] = imported.split("/");
  // The files at the top wire everything together.
  if (!LAYERS.includes(layer)) return undefined;
  if (LAYERS.indexOf(otherLayer) < LAYERS.indexOf(layer)) return `${layer}/ may not import ${otherLayer}.`;
  if (inner.includes("pure") && !otherInner.includes("pure") && !BELOW_PURE.includes(otherLayer))
    return "A pure/ folder imports only pure/ folders, rules/ and util/.";
  const isInsideAnother = otherLayer === "features" && otherFeature !== feature && otherInner.length > 0;
  return isInsideAnother ? "Import another feature through its index.ts." : undefined;
}

/**
 * The file that a relative import leads to.
 * @param {string} importer
 * @param {string} specifier
 */
function resolve(importer, specifier) {
  const base = path.resolve(path.dirname(importer), specifier);
  return [`${base}.ts`, path.join(base, "index.ts")].find((file) => existsSync(file));
}

/** @type {Map<string, string[]>} */
const known = new Map();

/**
 * The files that one imports, be it for types or on demand.
 * @param {string} file
 */
function importsOf(file) {
  const imports =
    known.get(file) ??
    ts
      .preProcessFile(readFileSync(file, "utf8"))
      .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
      .flatMap(({ fileName }) => resolve(file, fileName) ?? []);
  known.set(file, imports);
  return imports;
}

/**
 * The shortest chain of imports from one file to another, if there is any.
 * @param {string} from
 * @param {string} to
 */
function chainBetween(from, to) {
  // A Map's iterator also visits what is added meanwhile, which makes this a breadth-first search.
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return chains.get(to);
}

const SOURCE = path.resolve(import.meta.dirname, "../../src");

/** @param {string} file */
const fromSource = (file) => path.relative(SOURCE, file).replaceAll(path.sep, "/");

/**
 * Imports point down, and never in a circle. ESLint's own `no-restricted-imports` sees neither `import()`
 * nor where a relative path leads.
 * @type {import("eslint").Rule.RuleModule}
 */
export const layers = {
  create(context) {
    const { filename } = context;
    // An editor keeps the linter running while files change.
    known.delete(filename);
    /** @param {{ source?: import("estree").Node | null }} statement */
    const check = ({ source }) => {
      if (source?.type !== "Literal" || !String(source.value).startsWith(".")) return;
      const specifier = String(source.value);
      const file = resolve(filename, specifier);
      const circle = file && chainBetween(file, filename)?.map(fromSource).join(" → ");
      const message =
        objection(fromSource(filename), fromSource(path.resolve(path.dirname(filename), specifier))) ??
        (circle && `This import closes a circle: ${circle}.`);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
