import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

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

/** The formatter writes every import in one of these ways. */
const RELATIVE_IMPORT = /(?<=\b(?:from |import |import\(\s*)")\.[^"]*/g;

/** @type {Map<string, string[]>} */
const known = new Map();

/**
 * The files that one imports, be it for types or on demand.
 * @param {string} file
 */
function importsOf(file) {
  const imports =
    known.get(file) ??
    (readFileSync(file, "utf8").match(RELATIVE_IMPORT) ?? []).flatMap((to) => resolve(file, to) ?? []);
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
 * What is wrong with an import, if anything.
 * @param {string} importer an absolute path
 * @param {string} specifier
 * @returns {string | undefined}
 */
export function faultOf(importer, specifier) {
  if (!specifier.startsWith(".")) return undefined;
  const file = resolve(importer, specifier);
  const circle = file && chainBetween(file, importer)?.map(fromSource).join(" → ");
  return (
    objection(fromSource(importer), fromSource(path.resolve(path.dirname(importer), specifier))) ??
    (circle && `This import closes a circle: ${circle}.`)
  );
}

/**
 * Imports point down, and never in a circle. The linter's own `no-restricted-imports` doesn't see where a
 * relative path leads.
 * @type {import("./plugin.mjs").Rule}
 */
export const layers = {
  create(context) {
    const { filename } = context;
    // An editor keeps the linter running while files change.
    known.delete(filename);
    /** @param {import("./plugin.mjs").Node} statement */
    const check = (statement) => {
      const source = "source" in statement ? statement.source : null;
      const message = source?.type === "Literal" && faultOf(filename, String(source.value));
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
