type Attribute = string | boolean | undefined | ((event: Event) => unknown);
export type Child = Node | string | false | null | undefined;

/** Makes an element. A function listens for the event of its key's name. Strings stay text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function icon(name: string): HTMLElement {
  return h("i", { class: `fa-solid fa-${name}`, "aria-hidden": "true" });
}

export function button(label: string, click: (event: Event) => unknown, symbol?: string): HTMLButtonElement {
  return h("button", { type: "button", click }, symbol && icon(symbol), label);
}

export function iconButton(
  symbol: string,
  label: string,
  click: (event: Event) => unknown,
): HTMLButtonElement {
  return h(
    "button",
    { type: "button", class: "icon", "aria-label": label, title: label, click },
    icon(symbol),
  );
}

/** An element around HTML that the server has sanitised. */
export function markup(className: string, html: string): HTMLElement {
  return Object.assign(h("div", { class: className }), { innerHTML: html });
}
