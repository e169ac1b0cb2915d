import { patch } from "./patch";

/** A template may put this comment on both sides of an element that often changes by itself. */
const PIECE = "piece";

// Browsers parse into a `<div>` more quickly than into a `<template>`.
function parse(html: string): HTMLElement[] {
  return Array.from(
    Object.assign(document.createElement("div"), { innerHTML: html }).children,
  ) as HTMLElement[];
}

/** For each mark, the element after it. */
function afterMarks(root: HTMLElement): (Element | null)[] {
  const comments = root.ownerDocument.createTreeWalker(root, NodeFilter.SHOW_COMMENT);
  const elements = [];
  while (comments.nextNode()) {
    const comment = comments.currentNode as Comment;
    if (comment.data === PIECE) elements.push(comment.nextElementSibling);
  }
  return elements;
}

/** A card's markup, which all of its copies share. Only as much of it is parsed as they need. */
export class Drawing {
  /** The marked pieces, at the odd places, and what lies between them. */
  readonly #pieces: string[];
  #whole?: HTMLElement;

  constructor(readonly html: string) {
    this.#pieces = html.split(`<!--${PIECE}-->`);
  }

  /** Makes a card show this, in place of the drawing that it shows now. */
  showOn(card: HTMLElement, shown?: Drawing): void {
    const root = card.firstElementChild as HTMLElement | null;
    if (root && shown && this.#patchPieces(root, shown.#pieces)) return;
    this.#whole ??= parse(this.html)[0];
    if (this.#whole && root) patch(root, this.#whole);
    else if (this.#whole) card.append(card.ownerDocument.importNode(this.#whole, true));
  }

  /** Says whether that was enough. */
  #patchPieces(root: HTMLElement, before: string[]): boolean {
    const pieces = this.#pieces;
    const changed = [...pieces.keys()].filter((place) => pieces[place] !== before[place]);
    if (before.length !== pieces.length || changed.some((place) => place % 2 === 0)) return false;
    const [old, fresh] = [afterMarks(root), parse(changed.map((place) => pieces[place]).join(""))];
    if (old.length !== pieces.length - 1 || fresh.length !== changed.length) return false;
    changed.forEach((place, index) => patch(old[place - 1] as HTMLElement, fresh[index] as HTMLElement));
    return true;
  }
}

type Message = ChatMessage.Implementation;

let drawings = new WeakMap<Message, { stored: string; drawing: Drawing }>();

/** The drawing of a message as it is stored now. */
export function drawingOf(message: Message, html: (message: Message) => string): Drawing {
  const stored = JSON.stringify(message.system);
  const known = drawings.get(message);
  if (known?.stored === stored) return known.drawing;
  const drawing = new Drawing(html(message));
  drawings.set(message, { stored, drawing });
  return drawing;
}

/** For when a card would look different, though its message is the same. */
export function forgetDrawings(): void {
  drawings = new WeakMap();
}
