/** Everything that the system sees. Asking for anything else throws. */
import Handlebars from "handlebars";
import { LEVELS, ROLES, WORLD_KINDS } from "../shared/kinds";
import {
  deepClone,
  diffObject,
  escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  isEmpty,
  mergeObject,
  randomID,
  setProperty,
} from "../shared/objects";
import type { Data } from "../shared/objects";
import { VERSIONS, type Manifest, type Welcome } from "../shared/protocol";
import { allowChildWindows } from "./applications/children";
import { applications } from "./applications/index";
import { notImitated, strict } from "./data/conduct";
import { modelling } from "./data/index";
import { currentCombat } from "./documents/combat";
import { audio, AudioHelper, playedSounds } from "./game/audio";
import { Collection } from "./game/collection";
import {
  AUDIO_CHANNELS,
  CHAT_MESSAGE_STYLES,
  config,
  keyStatusEffects,
  TOKEN_DISPLAY_MODES,
  TOKEN_DISPOSITIONS,
} from "./game/config";
import { socket } from "./game/connection";
import { database } from "./game/database";
import { chance, Die, Roll } from "./game/dice";
import { Hooks } from "./game/hooks";
import { i18n } from "./game/i18n";
import { KEYBINDING_PRECEDENCE, keybindings, KeyboardManager } from "./game/keybindings";
import { isPaused, togglePause } from "./game/pause";
import { getRoute, view } from "./game/route";
import { settings } from "./game/settings";
import { getDocumentClass, state, subtypesOf } from "./game/state";
import { debounce, debouncedReload, Semaphore } from "./game/timing";
import { fromUuid, fromUuidSync } from "./game/uuid";
import { CLASSES } from "./game/world";
import { chatLog } from "./ui/chat";
import { readTextFromFile, saveDataToFile } from "./ui/files";
import { notifications } from "./ui/notifications";
import { sidebar } from "./ui/sidebar";
import { Tour, tours } from "./ui/tour";

const DEPRECATED = `mergeObject deepClone duplicate diffObject expandObject flattenObject getProperty setProperty
  hasProperty isEmpty isNewerVersion randomID debounce getRoute parseUuid Semaphore saveDataToFile readTextFromFile
  renderTemplate loadTemplates getTemplate TextEditor DragDrop ContextMenu FormDataExtended Tabs SearchFilter
  DocumentSheetConfig FilePicker ImagePopout Actors Items Journal CompendiumCollection ChatLog ActorDirectory
  JournalDirectory Tour ActorSheet ItemSheet Application FormApplication DocumentSheet Dialog`;

const objects = {
  ...{ deepClone, diffObject, expandObject, flattenObject, getProperty, isEmpty, setProperty },
  duplicate: (value: unknown): unknown => JSON.parse(JSON.stringify(value)),
  mergeObject: (into: Data, changes: Data, { inplace = true } = {}): Data =>
    mergeObject(inplace ? into : deepClone(into), expandObject(changes)),
};

const foundry = strict("foundry", {
  ...modelling,
  applications,
  audio: strict("foundry.audio", { AudioHelper: strict("AudioHelper", AudioHelper) }),
  dice: strict("foundry.dice", { Roll, terms: strict("foundry.dice.terms", { Die }) }),
  helpers: strict("foundry.helpers", {
    interaction: strict("foundry.helpers.interaction", { KeyboardManager }),
  }),
  nue: strict("foundry.nue", { Tour }),
  utils: strict("foundry.utils", {
    ...objects,
    debounce,
    debouncedReload,
    getRoute,
    Semaphore,
    escapeHTML,
    randomID,
    readTextFromFile,
    saveDataToFile,
  }),
});

/** Returns `game`, which gets its documents only after `init`. */
export function installGlobals({ generation, system, modules, title }: Welcome): Data {
  const loaded = new Collection<Manifest & { active: true }>();
  for (const module of modules) loaded.set(module.id, { ...module, active: true });
  const game: Data = {
    ready: false,
    view,
    togglePause,
    version: VERSIONS[generation],
    release: strict("game.release", { generation, version: VERSIONS[generation] }),
    documentTypes: Object.fromEntries(WORLD_KINDS.map((name) => [name, ["base", ...subtypesOf(name)]])),
    world: strict("game.world", { id: "preview", title }),
    system: { ...system },
    modules: loaded,
    audio: strict("game.audio", audio),
    socket: strict("game.socket", socket),
    i18n: strict("game.i18n", i18n),
    settings: strict("game.settings", settings),
    keybindings: strict("game.keybindings", keybindings),
    clipboard: strict("game.clipboard", {
      copyPlainText: (text: string) => navigator.clipboard.writeText(text),
    }),
    tours,
  };
  Object.defineProperties(game, { combat: { get: currentCombat }, paused: { get: isPaused } });
  if (generation >= 14) {
    allowChildWindows();
    keyStatusEffects();
  }
  const { Token, Note, Setting, ...classes } = CLASSES;
  Object.assign(globalThis, classes, {
    TokenDocument: Token,
    NoteDocument: Note,
    playedSounds,
    foundry,
    game: strict("game", game),
    ui: strict("ui", {
      notifications: strict("ui.notifications", notifications),
      chat: strict("ui.chat", chatLog),
      ...(view === "game" && { sidebar: strict("ui.sidebar", sidebar) }),
      windows: {},
    }),
    CONFIG: strict(
      "CONFIG",
      Object.assign(config, state.config, {
        DatabaseBackend: strict("CONFIG.DatabaseBackend", database),
        Dice: strict("CONFIG.Dice", chance),
      }),
    ),
    CONST: strict("CONST", {
      DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
      USER_ROLES: ROLES,
      AUDIO_CHANNELS,
      CHAT_MESSAGE_STYLES,
      KEYBINDING_PRECEDENCE,
      TOKEN_DISPLAY_MODES,
      TOKEN_DISPOSITIONS,
    }),
    Hooks: strict("Hooks", Hooks),
    Handlebars,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  });
  for (const name of DEPRECATED.split(/\s+/)) {
    Object.defineProperty(globalThis, name, { get: () => notImitated(`the deprecated global ${name}`) });
  }
  return game;
}
