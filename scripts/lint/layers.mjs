import path from "node:path";

/** The folders of `src`. Each may import only those after it. */
const LAYERS = ["features", "campaign", "ui", "foundry", "referee", "data", "rules", "util"];
/** What a feature's `pure` folder may import, besides itself. */
const BELOW_PURE = ["rules", "util"];

/**
 * Why one file of `src` may not import another, if it may not.
 * @param {string} importer a path from `src`, such as "ui/window.ts"
 * @param {string} imported likewise
 * @returns {string | undefined}
 */
function objection(importer, imported) {
  const [layer = "", feature, folder] = importer.split("/");
  const [otherLayer = "", otherFeature, otherFolder] = imported.split("/");
  // The files at the top wire everything together.
  if (!LAYERS.includes(layer)) return undefined;
  if (LAYERS.indexOf(otherLayer) < LAYERS.indexOf(layer)) return `${layer}/ may not import ${otherLayer}.`;
  if (layer !== "features") return undefined;
  if (otherLayer === "features" && otherFeature !== feature) {
    return "No feature imports another. Use ui/features.ts, or move what they share down a layer.";
  }
  const staysPure = otherLayer === "features" ? otherFolder === "pure" : BELOW_PURE.includes(otherLayer);
  return folder === "pure" && !staysPure
    ? "A pure/ folder imports only itself, rules/ and util/."
    : undefined;
}

const SOURCE = path.resolve(import.meta.dirname, "../../src");

/** @param {string} file */
const fromSource = (file) => path.relative(SOURCE, file).replaceAll(path.sep, "/");

/**
 * ESLint's own `no-restricted-imports` sees neither `import()` nor where a relative path leads.
 * @type {import("eslint").Rule.RuleModule}
 */
export const layers = {
  create(context) {
    /** @param {{ source?: import("estree").Node | null }} statement */
    const check = ({ source }) => {
      if (source?.type !== "Literal" || !String(source.value).startsWith(".")) return;
      const imported = path.resolve(path.dirname(context.filename), String(source.value));
      const message = objection(fromSource(context.filename), fromSource(imported));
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
