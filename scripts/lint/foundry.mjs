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
const GLOBALS = `foundry game ui canvas CONFIG CONST Hooks Handlebars Roll fromUuid fromUuidSync
  getDocumentClass Actor Item ChatMessage JournalEntry JournalEntryPage RollTable Macro Folder User`;

/** @typedef {import("./plugin.mjs").Rule} Rule */

/**
 * Reports each use of a global for which `why` has a message.
 * @param {import("./plugin.mjs").Context} context
 * @param {(name: string) => string | undefined} why
 */
function reportGlobals(context, why) {
  for (const { identifier } of context.sourceCode.scopeManager.globalScope?.through ?? []) {
    const message = why(identifier.name);
    if (message) context.report({ node: identifier, message });
  }
}

const homes = new Map(
  Object.entries(MOVED).flatMap(([home, names]) => names.split(/\s+/).map((name) => [name, `Use ${home}.`])),
);
const globals = new Set(GLOBALS.split(/\s+/));

/** @type {Rule} */
export const noOldNames = {
  create: (context) => ({
    Program: () => reportGlobals(context, (name) => homes.get(name)),
    Literal(node) {
      if (node.value === "renderChatMessage") context.report({ node, message: "Use renderChatMessageHTML." });
    },
  }),
};

/** @type {Rule} */
export const noFoundry = {
  create: (context) => ({
    Program: () =>
      reportGlobals(context, (name) =>
        globals.has(name) ? "This code must run without Foundry." : undefined,
      ),
  }),
};
