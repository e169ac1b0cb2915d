/**
 * Explains each `[data-word]` on hover, focus or touch. Foundry's own tooltip answers only to the mouse,
 * and vanishes before its link can be reached.
 */
import { t } from "../foundry/i18n";
import { attempt } from "../foundry/notify";
import { clamp } from "../util/values";
import { isWord, openRule, type Word } from "./glossary";

/** Milliseconds. A pointer that only passes by opens nothing, and one on its way to the tip doesn't close it. */
const DELAY = 350;
const GAP = 6;

let shown: { anchor: HTMLElement; tip: HTMLElement; listeners: AbortController } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function soon(step: () => void): void {
  clearTimeout(timer);
  timer = setTimeout(step, DELAY);
}

function hide(): void {
  clearTimeout(timer);
  shown?.listeners.abort();
  shown?.tip.remove();
  shown = undefined;
}

function readRule(word: Word): void {
  hide();
  void attempt(() => openRule(word));
}

function makeTip(anchor: HTMLElement, word: Word): HTMLElement {
  const { escapeHTML } = foundry.utils;
  const tip = anchor.ownerDocument.createElement("div");
  const theme = anchor.closest(".theme-light, .theme-dark")?.matches(".theme-dark") ? "dark" : "light";
  tip.className = `spark sp-tip theme-${theme}`;
  tip.role = "tooltip";
  tip.popover = "manual";
  const key = anchor.matches(".sp-word:focus-visible") ? `<kbd>${escapeHTML(t("Glossary.Enter"))}</kbd>` : "";
  tip.innerHTML = `<strong>${escapeHTML(t(`Glossary.${word}.Word`))}</strong>
    <p>${escapeHTML(t(`Glossary.${word}.Means`))}</p>
    <a role="link" tabindex="-1">${escapeHTML(t("Glossary.ReadRule"))}</a> ${key}`;
  tip.querySelector("a")?.addEventListener("click", () => readRule(word));
  // Taking the focus from the word would close the tip under the click.
  tip.addEventListener("mousedown", (event) => event.preventDefault());
  tip.addEventListener("pointerenter", () => clearTimeout(timer));
  tip.addEventListener("pointerleave", leave);
  return tip;
}

/** Below the word, or above it where there is no room. */
function place(tip: HTMLElement, anchor: HTMLElement): void {
  const { clientWidth, clientHeight } = anchor.ownerDocument.documentElement;
  const word = anchor.getBoundingClientRect();
  const { width, height } = tip.getBoundingClientRect();
  const fitsBelow = word.bottom + height + 2 * GAP <= clientHeight;
  tip.style.left = `${clamp(word.left, GAP, clientWidth - width - GAP)}px`;
  tip.style.top = `${fitsBelow ? word.bottom + GAP : Math.max(0, word.top - height - GAP)}px`;
}

function dismissOnEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape") return;
  // Foundry would close every window.
  if (shown?.anchor.isConnected) event.stopPropagation();
  hide();
}

function show(anchor: HTMLElement): void {
  clearTimeout(timer);
  const { word } = anchor.dataset;
  if (shown?.anchor === anchor || !anchor.isConnected || !isWord(word)) return;
  hide();
  const page = anchor.ownerDocument;
  const tip = page.body.appendChild(makeTip(anchor, word));
  tip.showPopover();
  place(tip, anchor);
  shown = { anchor, tip, listeners: new AbortController() };
  const options = { capture: true, signal: shown.listeners.signal };
  const isOutside = ({ target }: Event): boolean => !tip.contains(target as Node);
  page.addEventListener("keydown", dismissOnEscape, options);
  page.addEventListener("pointerdown", (event) => isOutside(event) && hide(), options);
  page.addEventListener("scroll", () => place(tip, anchor), options);
  // A redraw may take the word away, and then no event says that the pointer has left it.
  page.addEventListener("pointermove", () => anchor.isConnected || hide(), options);
}

/** A finger leaves as it lifts, so a tip that was tapped open stays until the next touch. */
function leave({ pointerType }: PointerEvent): void {
  if (pointerType === "touch") return;
  if (shown?.anchor.matches(":focus-visible")) clearTimeout(timer);
  else soon(hide);
}

/** Call once for the root of a window or a card. */
export function explainWords(root: HTMLElement): void {
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (anchor: HTMLElement, event: HTMLElementEventMap[Type]) => unknown,
  ): void =>
    root.addEventListener(type, (event) => {
      const anchor = (event.target as Element).closest<HTMLElement>("[data-word]");
      if (anchor) listener(anchor, event);
    });
  const follow = (anchor: HTMLElement, event: Event): void => {
    const { word } = anchor.dataset;
    if (!anchor.matches(".sp-word") || !isWord(word)) return;
    event.preventDefault();
    event.stopPropagation();
    readRule(word);
  };

  listen("pointerover", (anchor, { pointerType }) => pointerType !== "touch" && soon(() => show(anchor)));
  listen("pointerout", (_anchor, event) => leave(event));
  listen("pointerdown", () => clearTimeout(timer));
  listen("focusin", (anchor) => anchor.matches(":focus-visible") && show(anchor));
  listen("focusout", (anchor) => shown?.anchor === anchor && hide());
  listen("keydown", (anchor, event) => event.key === "Enter" && follow(anchor, event));
  listen("click", (anchor, event) => {
    // A screen reader's click has a `detail` of 0. It has read the explanation out already, so open the rule.
    if (event.detail === 0) follow(anchor, event);
    else if (anchor.matches(".sp-word")) show(anchor);
  });
}
