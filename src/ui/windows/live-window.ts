import { documentHooks, HELD_HOOK, watch } from "../watch";
import { SparkWindow } from "./window";

export function redrawWindows(): void {
  (Hooks as { callAll(hook: string): unknown }).callAll(HELD_HOOK);
}

const instances = new Map<unknown, LiveWindow>();

/** A window of which there is one, and which redraws itself while the world changes. */
export class LiveWindow extends SparkWindow {
  /** The hooks that cause a redraw. */
  static HOOKS: string[] = [
    ...documentHooks("Actor", "Item"),
    "updateSetting",
    "createSetting",
    "userConnected",
    HELD_HOOK,
  ];

  /** Opens the window, or brings it to the front. */
  static async open<Window extends LiveWindow>(this: new () => Window): Promise<Window> {
    const window = (instances.get(this) as Window | undefined) ?? new this();
    // Start watching before the first render, since the world may change while its templates load.
    window.#follow();
    await window.render({ force: true });
    return window;
  }

  #unwatch?: () => void;

  /** Without an `id` of its own, a window gets a new one each time that it opens. */
  protected override get scope(): string {
    const { id, window } = this.options;
    return id.includes("{id}") ? `${this.constructor.name} ${window.title}` : id;
  }

  /** Whether a hook's arguments, usually a document and its changes, are worth a redraw. */
  protected concerns(_subject: unknown, _changes: unknown): boolean {
    return true;
  }

  protected override async _preFirstRender(context: object, options: object): Promise<void> {
    await super._preFirstRender(context, options);
    // Foundry animates a close. A window that is opened meanwhile comes back after `_onClose` forgot it.
    this.#follow();
  }

  #follow(): void {
    instances.set(this.constructor, this);
    this.#unwatch ??= watch(
      (this.constructor as typeof LiveWindow).HOOKS,
      () => this.render(),
      (subject, changes) => this.concerns(subject, changes),
    );
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#unwatch?.();
    this.#unwatch = undefined;
    instances.delete(this.constructor);
  }
}
