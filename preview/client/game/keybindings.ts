import { me } from "./state";

export interface Keybinding {
  name: string;
  editable?: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  onDown?: () => unknown;
}

export const KeyboardManager = { MODIFIER_KEYS: { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" } };

const actions = new Map<string, Keybinding>();
let closed = false;

/** `game.keybindings` */
export const keybindings = {
  actions,
  register(namespace: string, action: string, binding: Keybinding): void {
    if (closed) throw new Error("A keybinding can be registered only during init.");
    actions.set(`${namespace}.${action}`, binding);
  },
};

/** Call after `init`. Keys do nothing while a control has the focus. */
export function startKeybindings(): void {
  closed = true;
  document.addEventListener("keydown", (event) => {
    if (event.repeat || (event.target as Element).matches("input, textarea, select, [contenteditable]"))
      return;
    const held = { Shift: event.shiftKey, Control: event.ctrlKey || event.metaKey, Alt: event.altKey };
    for (const { editable = [], restricted, onDown } of actions.values()) {
      const pressed = editable.some(({ key, modifiers = [] }) => {
        return (
          key === event.code &&
          Object.entries(held).every(([name, down]) => modifiers.includes(name) === down)
        );
      });
      if (pressed && (!restricted || me().isGM) && onDown?.() === true) return event.preventDefault();
    }
  });
}
