/** The first click of a double click may open a new screen. The second must not press a button there. */
const SAME_SPOT_PX = 5;
const DOUBLE_CLICK_MS = 400;

interface Click {
  event: MouseEvent;
  control: HTMLElement | null;
  /** Tells a control from others after it has been drawn anew. */
  purpose?: string;
  window: Element | null;
}

function clickOf(event: MouseEvent, target: Element): Click {
  const control =
    target.closest<HTMLElement>("button, a, input, select, textarea, summary, [data-action]") ??
    target.closest("label")?.control ??
    null;
  const { reason: _reason, ...data }: DOMStringMap = control?.dataset ?? {};
  const purpose = data.action && (data.key ?? JSON.stringify(data));
  return { event, control, purpose, window: target.closest(".application") };
}

/** Not every touch screen counts taps, so a quick one on the same spot of another window counts too. */
function isSecondHalf(first: Click, { event, window }: Click): boolean {
  if (event.detail > 1) return true;
  const distance = Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY);
  const isQuick = event.timeStamp - first.event.timeStamp < DOUBLE_CLICK_MS;
  return window !== first.window && isQuick && distance < SAME_SPOT_PX;
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * After a click on a control of Spark's, stops the second half if it lands on anything else, Foundry's own
 * screens too. What a second click on the same control does is for `guardControls` to say.
 */
export function guardDoubleClicks(): void {
  let first: Click | undefined;
  let wasStopped = false;
  const onClick = (event: MouseEvent): void => {
    const { target, detail } = event;
    // A click from the keyboard, or from a script, has no count.
    if (detail === 0 || !(target instanceof Element)) return;
    const click = clickOf(event, target);
    const isSame =
      click.control === first?.control || (click.purpose !== undefined && click.purpose === first?.purpose);
    wasStopped = first !== undefined && !isSame && isSecondHalf(first, click);
    if (wasStopped) stop(event);
    else first = click.control?.closest(".spark, .sp-question") ? click : undefined;
  };
  window.addEventListener("click", onClick, { capture: true });
  window.addEventListener("dblclick", (event) => wasStopped && stop(event), { capture: true });
}
