/** The shared pieces of the look, for lit-html. `helpers.ts` has them for Handlebars. */
import { html, noChange, nothing, type ElementPart, type TemplateResult } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { keyed } from "lit-html/directives/keyed.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { CommandButton } from "./command";
import { buttonAttributes, disabledAttributes, helpers, type Attributes } from "./helpers";

export type Markup = TemplateResult | typeof nothing;

class Spread extends Directive {
  #last: Attributes = {};

  render(_values: Attributes): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [values]: [Attributes]): unknown {
    for (const name in { ...this.#last, ...values }) {
      const value = values[name];
      if (value === this.#last[name]) continue;
      if (value === undefined || value === "") element.removeAttribute(name);
      else element.setAttribute(name, String(value));
    }
    this.#last = values;
    return noChange;
  }
}

const attributes = directive(Spread);

class Holding extends Directive {
  render(_value: string | number): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [value]: [string | number]): unknown {
    const field = element as HTMLInputElement;
    if (field.defaultValue === String(value)) return noChange;
    const isTyping = field.matches(":focus") && field.value !== field.defaultValue;
    field.defaultValue = String(value);
    if (!isTyping) field.value = String(value);
    return noChange;
  }
}

/** `<input ${holding(text)}>`: a draft stays while it is being typed, or until the value changes under it. */
export const holding = directive(Holding);

/** `<button ${disabled(reason)}>`: with a reason, the button stays focusable and gives it when pressed. */
export function disabled(reason: string | false): unknown {
  return attributes(disabledAttributes(reason || ""));
}

export function icon(name: string): TemplateResult {
  return html`<span class="sp-icon sp-icon-${name}" aria-hidden="true"></span>`;
}

export const hint = (text: string): Markup => html`<p class="sp-hint">${text}</p>`;

export function die(faces: number, look: Parameters<typeof helpers.sparkDie>[1]["hash"] = {}): unknown {
  return unsafeHTML(helpers.sparkDie(faces, { hash: look }).toString());
}

/** A button for another move is another element, so that it inherits neither the focus nor a press. */
export function commandButton(given: CommandButton): TemplateResult {
  const values = buttonAttributes(given);
  const face = given.icon ? icon(given.icon) : nothing;
  return html`${keyed(values["data-key"], html`<button ${attributes(values)}>${face}${given.label}</button>`)}`;
}
