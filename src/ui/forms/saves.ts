import { whilePending } from "../pending";

/** Clicking a button saves the field that had the focus. Whether the button is enabled may depend on that save. */
export class SavesUnderWay {
  readonly #saves = new Set<Promise<unknown>>();

  track(save: Promise<unknown>): Promise<unknown> {
    this.#saves.add(save);
    return save.finally(() => this.#saves.delete(save));
  }

  /** Makes a click on a footer's button wait for the saves. Call it before anything else listens for clicks. */
  holdClicks(root: HTMLElement, redraw: () => Promise<unknown>): void {
    const hold = (event: MouseEvent): void => {
      const button = (event.target as Element).closest<HTMLElement>(".sp-footer [data-command]");
      if (!button || button.ariaBusy === "true" || this.#saves.size === 0) return;
      event.stopImmediatePropagation();
      void this.#clickLater(button, redraw);
    };
    root.addEventListener("click", hold, { capture: true });
  }

  async #clickLater(button: HTMLElement, redraw: () => Promise<unknown>): Promise<void> {
    const { command } = button.dataset;
    const outcomes = await whilePending(button, () => Promise.allSettled(this.#saves));
    await redraw();
    // A field that wasn't saved says so, and its page must stay in view.
    const isSaved = outcomes.every(({ status }) => status === "fulfilled");
    if (isSaved && button.isConnected && button.dataset.command === command) button.click();
  }
}
