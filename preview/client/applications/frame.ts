/** A window's frame, and how it is moved. */
import { i18n } from "../game/i18n";
import { h, icon } from "../ui/dom";
import type { Configuration, HeaderControl, Position } from "./options";

export interface Frame {
  element: HTMLElement;
  header: HTMLElement;
  title: HTMLElement;
  content: HTMLElement;
  resize?: HTMLElement;
}

function control({ icon: classes, label, action }: HeaderControl): HTMLElement {
  const name = i18n.localize(label);
  const attributes = {
    type: "button",
    class: "header-control icon",
    "data-action": action,
    "aria-label": name,
    title: name,
  };
  return h("button", attributes, h("i", { class: classes, "aria-hidden": "true" }));
}

export function makeFrame(
  id: string,
  { tag, classes, window }: Configuration,
  controls: HeaderControl[],
): Frame {
  const title = h("h1", { class: "window-title" });
  const symbol = window.icon && h("i", { class: `window-icon ${window.icon}`, "aria-hidden": "true" });
  const close = control({ icon: "fa-solid fa-xmark", label: "Close Window", action: "close" });
  const header = h("header", { class: "window-header" }, symbol, title, ...controls.map(control), close);
  const content = h("section", { class: ["window-content", ...window.contentClasses].join(" ") });
  const resize = window.resizable
    ? h("div", { class: "window-resize-handle" }, icon("grip-lines"))
    : undefined;
  const element = h(
    tag as "div",
    { id, class: ["application", ...new Set(classes)].join(" ") },
    header,
    content,
    resize,
  );
  return { element, header, title, content, resize };
}

/** Sizes a window and keeps it on screen. One that has no place yet is centred. */
export function place(element: HTMLElement, position: Position): Position {
  const size = (value: Position["width"], most: number): string =>
    typeof value === "number" ? `${Math.min(value, most)}px` : "";
  Object.assign(element.style, {
    width: size(position.width, innerWidth),
    height: size(position.height, innerHeight),
  });
  const within = (value: number | undefined, room: number): number =>
    Math.max(0, Math.min(value ?? room / 2, room));
  const left = within(position.left, innerWidth - element.offsetWidth);
  const top = within(position.top, innerHeight - element.offsetHeight);
  Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}

export function makeMovable(
  { element, header, resize }: Frame,
  setPosition: (position: Position) => unknown,
): void {
  const follow = (
    handle: HTMLElement | undefined,
    to: (box: DOMRect, x: number, y: number) => Position,
  ): void => {
    handle?.addEventListener("pointerdown", (start) => {
      if ((start.target as Element).closest("button")) return;
      const box = element.getBoundingClientRect();
      const move = ({ clientX, clientY }: PointerEvent): unknown =>
        setPosition(to(box, clientX - start.clientX, clientY - start.clientY));
      handle.setPointerCapture(start.pointerId);
      handle.addEventListener("pointermove", move);
      handle.addEventListener("lostpointercapture", () => handle.removeEventListener("pointermove", move), {
        once: true,
      });
    });
  };
  follow(header, ({ left, top }, x, y) => ({ left: left + x, top: top + y }));
  follow(resize, ({ width, height }, x, y) => ({
    width: Math.max(200, width + x),
    height: Math.max(120, height + y),
  }));
}
