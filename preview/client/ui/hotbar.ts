import type { Macro } from "../documents/others";
import { Hooks } from "../game/hooks";
import { collectionOf, me } from "../game/state";
import { h } from "./dom";
import { getDragEventData } from "./enrich";

const SLOTS = 6;

export function hotbar(): HTMLElement {
  const element = h("nav", { id: "hotbar", "aria-label": "Hotbar" });
  const slot = (number: number): HTMLElement => {
    const macro = collectionOf<Macro>("Macro").get(me().hotbar[number] ?? "");
    const label = macro?.name ?? `Empty slot ${number}`;
    const listeners = {
      click: () => macro?.execute(),
      dragover: (event: Event) => event.preventDefault(),
      drop: (event: Event) =>
        Hooks.call("hotbarDrop", { element }, getDragEventData(event as DragEvent), number),
    };
    const face = macro?.img ? h("img", { src: macro.img, alt: "" }) : String(number);
    return h(
      "button",
      { type: "button", "data-slot": String(number), "aria-label": label, title: label, ...listeners },
      face,
    );
  };
  const draw = (): void =>
    element.replaceChildren(...Array.from({ length: SLOTS }, (_, index) => slot(index + 1)));
  for (const hook of ["updateUser", "deleteMacro"]) Hooks.on(hook, draw);
  draw();
  return element;
}
