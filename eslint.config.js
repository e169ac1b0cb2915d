import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";
import { layers } from "./scripts/lint/layers.mjs";

/** Globals that Foundry has removed or deprecated, by the namespace that holds them now. */
const MOVED = {
  "foundry.utils": `mergeObject deepClone duplicate diffObject expandObject flattenObject getProperty
    setProperty hasProperty isEmpty isNewerVersion randomID debounce getRoute parseUuid Semaphore
    saveDataToFile readTextFromFile`,
  "foundry.applications.handlebars": "renderTemplate loadTemplates getTemplate",
  "foundry.applications.ux": "TextEditor DragDrop ContextMenu FormDataExtended Tabs SearchFilter",
  "foundry.applications.apps": "DocumentSheetConfig FilePicker ImagePopout",
  "foundry.documents.collections": "Actors Items Journal CompendiumCollection",
  "foundry.applications.sidebar.tabs": "ChatLog ActorDirectory JournalDirectory",
  "foundry.nue": "Tour",
  "foundry.applications.sheets": "ActorSheet ItemSheet",
  "foundry.applications.api": "Application FormApplication DocumentSheet Dialog",
};
const FOUNDRY_GLOBALS = `foundry game ui canvas CONFIG CONST Hooks Handlebars Roll fromUuid fromUuidSync
  getDocumentClass Actor Item ChatMessage JournalEntry JournalEntryPage RollTable Macro Folder User`;

const FREE_OF_FOUNDRY = ["src/{referee,rules,util}/**/*.ts", "src/**/pure/**/*.ts"];

const forbid = (names, message) => names.split(/\s+/).map((name) => ({ name, message }));
const deprecated = Object.entries(MOVED).flatMap(([home, names]) => forbid(names, `Use ${home}.`));
const foundryGlobals = forbid(FOUNDRY_GLOBALS, "This code must run without Foundry.");

export default defineConfig(
  { ignores: ["**/dist", "release/*", ".cache", ".preview", "test-results", "playwright-report"] },
  js.configs.recommended,
  {
    files: ["{src,companions/src,preview,scripts}/**/*.{ts,mjs}"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { project: ["tsconfig.json", "tsconfig.node.json", "preview/client/tsconfig.json"] },
    },
    rules: {
      "no-undef": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      // It takes a stored document, and any field, for a forgery of its own class.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      // Foundry's types take new hooks in a namespace.
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // Foundry calls static action handlers with the window as `this`.
      "@typescript-eslint/unbound-method": ["error", { ignoreStatic: true }],
    },
  },
  {
    files: ["{src,companions/src,preview,scripts}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  { files: ["{tests,bench}/**/*.ts", "*.config.ts"], extends: [tseslint.configs.recommended] },
  {
    files: ["{src,companions/src}/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", ...deprecated],
      "no-restricted-properties": [
        "error",
        { object: "foundry", property: "appv1", message: "Use foundry.applications.api." },
        { object: "Math", property: "clamped", message: "Use Math.clamp." },
        { property: "getHTML", message: "Use renderHTML." },
        { object: "crypto", property: "randomUUID", message: "It is missing on plain HTTP." },
        { object: "navigator", property: "locks", message: "It is missing on plain HTTP." },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[value='renderChatMessage']", message: "Use renderChatMessageHTML." },
      ],
    },
  },
  {
    files: [...FREE_OF_FOUNDRY, "companions/src/*/rules/**/*.ts"],
    rules: { "no-restricted-globals": ["error", ...deprecated, ...foundryGlobals] },
  },
  { files: ["src/**/*.ts"], plugins: { spark: { rules: { layers } } }, rules: { "spark/layers": "error" } },
);
