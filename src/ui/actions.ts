/** One way to write what a click does: a failure is told to the user, and the control is pending meanwhile. */
import { attempt } from "../foundry/notify";
import { whilePending } from "./pending";

/** `data` is the control's dataset, and `this` its window. */
export type Handler<Window = unknown> = (this: Window, data: DOMStringMap, control: HTMLElement) => unknown;

type ClickAction = (event: PointerEvent, control: HTMLElement) => void;

/** Does what a press of a control asked for. */
export function press(control: HTMLElement, work: () => unknown): void {
  void attempt(() => whilePending(control, work));
}

/** Makes ApplicationV2's `actions` option. */
export function actionsOf<Window>(handlers: Record<string, Handler<Window>>): Record<string, ClickAction> {
  const actionOf = (handler: Handler<Window>): ClickAction =>
    function (this: Window, _event, control) {
      press(control, () => handler.call(this, control.dataset, control));
    };
  return Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [name, actionOf(handler)]));
}

/** The same for a sheet's actions that change its document. They run only for someone who may edit it. */
export function editActionsOf<Sheet extends { isEditable: boolean }>(
  handlers: Record<string, Handler<Sheet>>,
): Record<string, ClickAction> {
  const guarded = (handler: Handler<Sheet>): Handler<Sheet> =>
    function (data, control) {
      return this.isEditable && handler.call(this, data, control);
    };
  return actionsOf(
    Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [name, guarded(handler)])),
  );
}
