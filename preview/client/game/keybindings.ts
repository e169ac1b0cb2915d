import { instances } from "../applications/application";
import { conduct } from "../data/conduct";
import { Tour } from "../ui/tour";
import { me } from "./state";

export interface Keybinding {
  name: string;
  editable?: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  precedence?: number;
  onDown?: () => unknown;
}

export const KEYBINDING_PRECEDENCE = { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 };

export const KeyboardManager = { MODIFIER_KEYS: { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" } };

/** The core's own keys that work with Shift: chat, targeting, and turning or raising a token. */
const TAKEN_WITH_SHIFT = /^Key[CTWASDQE]$/;

const actions = new Map<string, Keybinding>();
let closed = false;

/** `game.keybindings` */
export const keybindings = {
  actions,
  register(namespace: string, action: string, binding: Keybinding): void {
    if (closed) throw new Error("A keybinding can be registered only during init.");
    for (const { key, modifiers = [] } of binding.editable ?? []) {
      if (modifiers.join() === "Shift" && TAKEN_WITH_SHIFT.test(key))
        throw new Error(`Foundry already uses Shift with ${key}.`);
    }
    actions.set(`${namespace}.${action}`, binding);
  },
};

/** Keys do nothing while one of these has the focus. */
const FOCUSED = "input, textarea, select, [contenteditable], form button";

/** Escape ends a tour if one is running, and otherwise closes every window. */
function dismiss(): boolean {
  if (Tour.activeTour) Tour.activeTour.exit();
  else for (const window of instances.values()) void window.close({ closeKey: true });
  return true;
}

/** Call after `init`. Among actions of equal precedence, the core's come first. */
export function startKeybindings(): void {
  closed = true;
  const core: Keybinding = { name: "Dismiss", editable: [{ key: "Escape" }], onDown: dismiss };
  const rank = ({ precedence = KEYBINDING_PRECEDENCE.NORMAL }: Keybinding): number => precedence;
  const inOrder = [core, ...actions.values()].sort((a, b) => rank(a) - rank(b));
  document.addEventListener("keydown", (event) => {
    if (event.repeat || (event.target as Element).matches(FOCUSED)) return;
    // With a scene on the canvas, Tab cycles its tokens. Space pauses the game.
    if (conduct.contrary && ["Tab", "Space"].includes(event.code)) {
      event.preventDefault();
      return;
    }
    const held = { Shift: event.shiftKey, Control: event.ctrlKey || event.metaKey, Alt: event.altKey };
    for (const { editable = [], restricted, onDown } of inOrder) {
      const pressed = editable.some(({ key, modifiers = [] }) => {
        return (
          key === event.code &&
          Object.entries(held).every(([name, down]) => modifiers.includes(name) === down)
        );
      });
      if (pressed && (!restricted || me().isGM) && onDown?.() === true) {
        event.preventDefault();
        return;
      }
    }
  });
}
