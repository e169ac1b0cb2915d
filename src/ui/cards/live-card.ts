import { announceDrawn, CARD_CLASS } from "../../foundry/documents/chat-message";
import { press } from "../actions";
import { noteDrawn, removeAdditions } from "../additions";
import { restoreDrafts } from "../forms/drafts";
import { isField, type Field } from "../forms/fields";
import { keepingFocus } from "../focus";
import { guardControls } from "../guard";
import { makeRoom } from "./make-room";
import { morph } from "../morph";
import { showPending } from "../pending";

type Message = ChatMessage.Implementation;

/** One kind of chat card. */
export interface CardKind {
  /** The card's HTML for this viewer, drawn from stored data alone. It has one root element. */
  html: (message: Message) => string;
  /** Whether it has to follow the sheets, besides its own message. */
  isLive: (message: Message) => boolean;
  /** By `data-action`. */
  actions: Record<
    string,
    ((message: Message, target: HTMLElement, click: MouseEvent) => unknown) | undefined
  >;
  /** Hears that a `<details>` was opened, for a card that draws its contents only then. */
  onUnfold?: (message: Message, details: HTMLElement) => void;
  onInput?: (message: Message, field: Field) => void;
}

/** One copy of a card. Its element is a plain `<div>`, so a module that clones it gets a static copy. */
export class LiveCard {
  readonly element = Object.assign(document.createElement("div"), { className: `spark ${CARD_CLASS}` });
  /** The control that has the focus, or had it when the copy left the page. */
  focused?: HTMLElement;
  isReplaced = false;
  #html?: string;
  #root?: HTMLElement;

  constructor(
    readonly message: Message,
    readonly kind: CardKind,
  ) {
    const { element } = this;
    guardControls(element);
    element.addEventListener("click", (event) => this.#act(event));
    element.addEventListener("keydown", (event) => {
      // Enter repeats while it is held, and would send a command each time.
      const isHeld = event.repeat && event.key === "Enter";
      if (isHeld && (event.target as Element).matches("[data-command]")) event.preventDefault();
    });
    // A word that an input method is composing isn't typed yet.
    const onInput = ({ target, isComposing }: Partial<InputEvent>): void => {
      if (target && isField(target) && !isComposing) kind.onInput?.(message, target);
    };
    element.addEventListener("input", onInput);
    element.addEventListener("compositionend", onInput);
    element.addEventListener("toggle", ({ target }) => kind.onUnfold?.(message, target as HTMLElement), {
      capture: true,
    });
    element.addEventListener("focusin", ({ target }) => (this.focused = target as HTMLElement));
    element.addEventListener("focusout", () => {
      // Forget the focus only if the user moved it. A copy that Foundry replaces passes it to the next.
      queueMicrotask(() => {
        const hasLeft = element.isConnected && !element.contains(element.ownerDocument.activeElement);
        if (hasLeft) this.focused = undefined;
      });
    });
  }

  /** Shows the message as it is now, keeping the elements that are there. Says whether anything changed. */
  draw(): boolean {
    const html = this.kind.html(this.message);
    if (html === this.#html) return false;
    this.#html = html;
    const holder = Object.assign(this.element.ownerDocument.createElement("div"), { innerHTML: html });
    const fresh = holder.firstElementChild as HTMLElement | null;
    if (!fresh) return false;
    // Carolingian UI repaints every button of a chat message that lacks this class.
    for (const button of holder.querySelectorAll("button")) button.classList.add("unbutton");
    keepingFocus(this.element, () => this.#show(fresh));
    noteDrawn(this.#root ?? fresh);
    this.showMarks();
    announceDrawn(this.message, this.element);
    return true;
  }

  /** Shows the drafts and the pending presses, which all copies of a message share. */
  showMarks(): void {
    restoreDrafts(this.element, this.message.uuid);
    showPending(this.element);
  }

  #show(fresh: HTMLElement): void {
    const root = this.#root;
    if (!root) return this.element.append((this.#root = fresh));
    // Remove what modules added in the last render hook, since they add it again after each drawing.
    for (const node of [...this.element.childNodes]) if (node !== root) node.remove();
    removeAdditions(root);
    makeRoom(root, fresh);
    morph(root, fresh);
  }

  #act(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    const action = this.kind.actions[target?.dataset.action ?? ""];
    if (!target || !action) return;
    // The chat log has actions of its own.
    event.stopPropagation();
    press(target, () => action(this.message, target, event));
  }
}
