/**
 * Makes text safe to store in one of Foundry's HTML fields. Foundry also turns "@UUID[…]" and "[[1d6]]" into
 * links and rolls, but only inside one run of text, so those characters each get an element.
 */
export function inertHtml(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/[@[]/g, "<span>$&</span>");
}

/** For text that Foundry may show either as plain text or as HTML, where an escape could show as a code. */
export function withoutAngles(text: string): string {
  return text.replaceAll("<", "‹").replaceAll(">", "›");
}

export function paragraphs(text: string): string {
  return text
    .split(/\n+/)
    .filter(Boolean)
    .map((line) => `<p>${inertHtml(line)}</p>`)
    .join("");
}

/** A parsed document runs no scripts and loads no pictures. */
export function parseHtml(html: string): HTMLElement {
  return new DOMParser().parseFromString(`<body>${html}`, "text/html").body;
}

/** Foundry's links and inline rolls, such as `@UUID[Actor.x]{Ando}` and `[[/r 1d6]]`. Their label is optional. */
const LINK = /@(\w+)\[([^\]]*)](?:\{([^}]*)})?/g;
const ROLL = /\[\[(?:\/[a-z]+ )?(.*?]*)]](?:\{([^}]*)})?/gi;

const BLOCKS =
  "p, div, ul, ol, li, dt, dd, tr, br, hr, h1, h2, h3, h4, h5, h6, blockquote, pre, section, summary, figcaption";

function withoutLinks(text: string): string {
  // A UUID says nothing to a reader, and the name behind it may be a secret.
  const linked = (_all: string, kind: string, target: string, label?: string): string =>
    label ?? (["UUID", "Compendium", "Embed"].includes(kind) ? "…" : target);
  return text
    .replace(LINK, linked)
    .replace(ROLL, (_all, formula: string, label?: string) => label ?? formula);
}

/** The words of an HTML field, a paragraph to a line. The GM's secret blocks are left out. */
export function plainText(html: string): string {
  const body = parseHtml(html);
  for (const unseen of body.querySelectorAll(".secret, script, style")) unseen.remove();
  for (const element of [body, ...body.querySelectorAll("*")]) {
    for (const node of element.childNodes) {
      if (node.nodeType === node.TEXT_NODE)
        node.nodeValue = withoutLinks((node.nodeValue ?? "").replace(/\s+/g, " "));
    }
  }
  for (const block of body.querySelectorAll(BLOCKS)) {
    block.before("\n");
    block.after("\n");
  }
  for (const cell of body.querySelectorAll("td, th")) cell.after(" ");
  return body.textContent.replace(/\s*\n\s*/g, "\n").trim();
}
