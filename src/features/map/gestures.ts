/** Pointer and keyboard on the picture. Listeners sit on the window's frame, which outlasts every redraw. */
import type { Point } from "./pure/geometry";

export interface Gestures {
  choose(id: string): void;
  /** A card is being held this far from its place, by a pointer or by the arrow keys. */
  shift(id: string, by: Point, isDragged: boolean): void;
  drop(): void;
  /** A line was drawn from a card's handle, perhaps to another card. */
  join(from: string, to?: string): void;
}

/** A pointer that travels fewer pixels than this has clicked. */
const CLICK_RADIUS = 5;
const STEP = 24;
const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

const nodeAt = (target: EventTarget | null): string | undefined =>
  (target as Element | null)?.closest<SVGElement>("[data-node]")?.dataset.node;

function follow(down: PointerEvent, svg: SVGSVGElement, id: string, on: Gestures): void {
  const isJoining = (down.target as Element).closest(".sp-map-handle") !== null;
  const toMap = svg.getScreenCTM()?.inverse();
  const pointOf = ({ clientX, clientY }: PointerEvent): Point =>
    new DOMPoint(clientX, clientY).matrixTransform(toMap);
  const [start, page, done] = [pointOf(down), svg.ownerDocument, new AbortController()];
  const thread = svg.querySelector(".sp-map-thread");
  let hasMoved = false;

  const listen = (
    type: "pointermove" | "pointerup" | "pointercancel",
    action: (event: PointerEvent) => void,
  ): void =>
    page.addEventListener(type, (event) => event.pointerId === down.pointerId && action(event), done);

  listen("pointermove", (event) => {
    if (!hasMoved) {
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) <= CLICK_RADIUS) return;
      hasMoved = true;
      // Otherwise the browser searches the whole picture, at every step, for what is under the pointer.
      if (!isJoining && svg.isConnected) svg.setPointerCapture(down.pointerId);
    }
    const { x, y } = pointOf(event);
    if (isJoining) thread?.setAttribute("d", `M${start.x},${start.y}L${x},${y}`);
    else on.shift(id, { x: x - start.x, y: y - start.y }, true);
  });
  const end = (event: PointerEvent): void => {
    done.abort();
    thread?.removeAttribute("d");
    if (hasMoved && !isJoining) on.drop();
    else if (event.type === "pointercancel") return;
    else if (isJoining) on.join(id, nodeAt(page.elementFromPoint(event.clientX, event.clientY)));
    else on.choose(id);
  };
  listen("pointerup", end);
  listen("pointercancel", end);
}

export function listenForGestures(root: HTMLElement, on: Gestures): void {
  root.addEventListener("pointerdown", (event) => {
    const [svg, id] = [(event.target as Element).closest("svg"), nodeAt(event.target)];
    if (svg && id && event.button === 0) follow(event, svg, id, on);
  });

  // A card stays in hand while an arrow key is down, so that a long move is one write.
  let by: Point | undefined;
  const release = (): void => {
    if (by) on.drop();
    by = undefined;
  };
  root.addEventListener("keydown", (event) => {
    const [id, step] = [nodeAt(event.target), ARROWS[event.key]];
    if (!id || !(step ?? ["Enter", " "].includes(event.key))) return;
    // Foundry would pan the canvas, or pause the game.
    event.preventDefault();
    event.stopPropagation();
    if (step) on.shift(id, (by = { x: (by?.x ?? 0) + step.x, y: (by?.y ?? 0) + step.y }), false);
    else on.choose(id);
  });
  root.addEventListener("keyup", release);
  root.addEventListener("focusout", release);
}
