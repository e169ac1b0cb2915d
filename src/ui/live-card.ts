import { attempt } from "../foundry/notify";
import { drawingOf, showOn, type Drawing } from "./drawing";
import { drawnValue, isField, shownValue, type Field } from "./fields";
import { keepingFocus } from "./focus";
import { guardControls } from "./guard";
import { followGrowth, passHeightOn, stopFollowing } from "./log-end";

type Message = ChatMessage.Implementation;

/** One kind of chat card. */
export interface CardKind {
  /** The card's markup for this viewer, drawn from stored data alone. */
  html: (message: Message) => Drawing;
  /** Whether it has to follow the sheets, besides its own message. */
  isLive: (message: Message) => boolean;
  /** By `data-action`. */
  actions: Record<string, ((message: Message, target: HTMLElement) => unknown) | undefined>;
  /** Hears that a `<details>` was opened, for a card that draws its contents only then. */
  onUnfold?: (message: Message, details: HTMLElement) => void;
  onInput?: (message: Message, field: Field) => void;
}

export const onScreen = new Set<LiveCard>();
/** The copies of each message that have just left the page, and just entered it. */
const swaps = new Map<Message, { left?: LiveCard; came?: LiveCard }>();

/**
 * A copy of a card. Foundry replaces each copy whenever its message changes, so the new one takes over the
 * old one's elements, and with them what was typed, what was open, the focus, and a click in progress.
 */
export class LiveCard extends HTMLElement {
  #shown?: Drawing;
  #focused?: HTMLElement;
  #pressed?: HTMLElement | null;
  #movedWhilePressed = false;

  constructor(
    readonly message: Message,
    readonly kind: CardKind,
  ) {
    super();
    this.addEventListener("click", () => (this.#pressed = null), { capture: true });
    guardControls(this);
    this.addEventListener("click", (event) => this.#act(event));
    this.addEventListener("input", ({ target }) => {
      if (isField(target)) kind.onInput?.(message, target);
    });
    this.addEventListener("toggle", ({ target }) => kind.onUnfold?.(message, target as HTMLElement), {
      capture: true,
    });
    this.addEventListener("focusin", ({ target }) => (this.#focused = target as HTMLElement));
    this.addEventListener("focusout", () => {
      // Being replaced takes the focus too, and then it has to be remembered.
      queueMicrotask(() => {
        if (this.isConnected && !this.contains(this.ownerDocument.activeElement)) this.#focused = undefined;
      });
    });
    this.addEventListener("mousedown", ({ target }) => {
      this.#pressed = (target as Element).closest("button");
      this.#movedWhilePressed = false;
    });
    this.addEventListener("mouseup", (event) => this.#release(event));
  }

  connectedCallback(): void {
    onScreen.add(this);
    followGrowth(this);
    this.#noteSwap("came");
    this.draw();
  }

  disconnectedCallback(): void {
    onScreen.delete(this);
    stopFollowing(this);
    this.#noteSwap("left");
  }

  draw(): void {
    const drawing = drawingOf(this.message, this.kind.html);
    if (drawing === this.#shown) return;
    this.#shown = drawing;
    keepingFocus(this, () => showOn(this, drawing));
  }

  #noteSwap(how: "left" | "came"): void {
    const swap = { ...swaps.get(this.message), [how]: this };
    swaps.set(this.message, swap);
    queueMicrotask(() => swaps.delete(this.message));
    if (!swap.left || !swap.came || swap.left === swap.came) return;
    swaps.delete(this.message);
    swap.came.#takeOver(swap.left);
  }

  #takeOver(old: LiveCard): void {
    passHeightOn(old, this);
    const hasDraft = [...old.querySelectorAll("[name]")].some(
      (it) => isField(it) && shownValue(it) !== drawnValue(it),
    );
    // Most copies hold nothing of their user's, and the new one is ready as it is.
    if (!hasDraft && !old.#focused && !old.#pressed && !old.querySelector("[open], .sp-odds-bar")) return;
    this.replaceChildren(...old.childNodes);
    this.#shown = old.#shown;
    this.#pressed = old.#pressed;
    this.#movedWhilePressed = true;
    old.#focused?.focus({ preventScroll: true });
    // Laying out the old state first is what makes the odds bar move, rather than jump.
    this.querySelector(".sp-odds-bar")?.getBoundingClientRect();
    this.draw();
  }

  /** A browser may drop the click of a button that was moved while it was held down. */
  #release({ target, detail, button }: MouseEvent): void {
    const pressed = this.#pressed;
    if (button !== 0 || !this.#movedWhilePressed || !pressed?.contains(target as Node)) this.#pressed = null;
    setTimeout(() => this.#pressed?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail })));
  }

  #act(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    const action = this.kind.actions[target?.dataset.action ?? ""];
    if (!target || !action) return;
    // The chat log has actions of its own.
    event.stopPropagation();
    void attempt(() => action(this.message, target));
  }
}

customElements.define("spark-card", LiveCard);
