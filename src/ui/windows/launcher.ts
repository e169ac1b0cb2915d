import { SYSTEM_ID } from "../../data/id";
import { attempt } from "../../foundry/notify";

/** A way into one of Spark's main windows: a key, and a button that is always in view. */
export interface Launcher {
  id: "conflict" | "table";
  /** Pressed with Shift. */
  key: string;
  /** A key under `SPARK.`, for the keybinding's name. */
  name: string;
  open: () => unknown;
}

/** In the order of their buttons. */
export const launchers: Launcher[] = [];

/** Call during `init`. The button appears once its feature calls `drawLauncher`. */
export function addLauncher(launcher: Launcher): void {
  launchers.push(launcher);
  game.keybindings.register(SYSTEM_ID, launcher.id, {
    name: `SPARK.${launcher.name}`,
    editable: [
      { key: launcher.key, modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] },
    ],
    onDown: () => {
      void attempt(launcher.open);
      return true;
    },
  });
}
