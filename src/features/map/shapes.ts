import type { Shift } from "./pure/picture";

const moveTo = (shape: Element | undefined, { left, top }: { left: number; top: number }): void =>
  shape?.setAttribute("transform", `translate(${left} ${top})`);

/** The elements of one drawing of the picture. A drag moves a few of them, and redraws nothing. */
export class Shapes {
  readonly #cards: Map<string, Element>;
  readonly #lines: Map<string, Element>;
  readonly #labels: Map<string, Element>;
  /** Undoes `lift`. */
  #lifted?: () => void;

  constructor(root: Element) {
    const by = (name: string): Map<string, Element> =>
      new Map(
        [...root.querySelectorAll(`[${name}]`)].map((shape) => [shape.getAttribute(name) ?? "", shape]),
      );
    this.#cards = by("data-node");
    this.#lines = by("data-line");
    this.#labels = by("data-label");
  }

  show({ card, strokes }: Shift): void {
    moveTo(this.#cards.get(card.id), card);
    for (const { index, path, head, label } of strokes) {
      const line = this.#lines.get(String(index));
      line?.querySelector("path")?.setAttribute("d", path);
      line?.querySelector("polygon")?.setAttribute("points", head);
      if (label) moveTo(this.#labels.get(String(index)), label);
    }
  }

  /**
   * Moves the dragged shapes into a transparent SVG above the picture, so that the browser need not paint the rest
   * again.
   */
  lift({ card, strokes }: Shift): void {
    const held = this.#cards.get(card.id);
    const picture = held?.closest("svg");
    if (this.#lifted || !(held instanceof SVGElement) || !picture) return;
    const among = (shapes: Map<string, Element>): Element[] =>
      strokes.flatMap(({ index }) => shapes.get(String(index)) ?? []);
    const hadFocus = held.matches(":focus");
    const sheet = picture.parentElement?.appendChild(document.createElementNS(picture.namespaceURI, "svg"));
    for (const { name, value } of picture.attributes) sheet?.setAttribute(name, value);
    sheet?.classList.add("sp-map-hand");
    const spots = [...among(this.#lines), held, ...among(this.#labels)].map((shape) => {
      const spot = document.createComment("");
      shape.replaceWith(spot);
      sheet?.append(shape);
      return { shape, spot };
    });
    this.#lifted = () => {
      for (const { shape, spot } of spots) spot.replaceWith(shape);
      sheet?.remove();
      if (hadFocus) held.focus({ preventScroll: true });
    };
  }

  /** Call before the picture is redrawn. */
  putDown(): void {
    this.#lifted?.();
    this.#lifted = undefined;
  }
}
