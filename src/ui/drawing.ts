import { render, type TemplateResult } from "lit-html";
import { morph } from "./morph";

type Message = ChatMessage.Implementation;

/** A card's markup, which all of its copies share: HTML with one root element, or a lit-html template. */
export type Drawing = string | TemplateResult;

/** Makes a card show a drawing, keeping the elements that it has. */
export function showOn(card: HTMLElement, drawing: Drawing): void {
  const root = card.firstElementChild as HTMLElement | null;
  const holder = (): HTMLElement => card.ownerDocument.createElement("div");
  // lit-html keeps its state on the element that it draws into, and that has to move from copy to copy.
  if (typeof drawing !== "string") return void render(drawing, root ?? card.appendChild(holder()));
  const fresh = Object.assign(holder(), { innerHTML: drawing }).firstElementChild as HTMLElement | null;
  if (fresh && root) morph(root, fresh);
  else if (fresh) card.append(fresh);
}

let drawings = new WeakMap<Message, { stored: string; drawing: Drawing }>();

/** The drawing of a message as it is stored now. */
export function drawingOf(message: Message, draw: (message: Message) => Drawing): Drawing {
  const stored = JSON.stringify(message.system);
  const known = drawings.get(message);
  if (known?.stored === stored) return known.drawing;
  const drawing = draw(message);
  drawings.set(message, { stored, drawing });
  return drawing;
}

/** For when a card would look different, though its message is the same. */
export function forgetDrawings(): void {
  drawings = new WeakMap();
}
