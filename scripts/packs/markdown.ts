import { Marked } from "marked";

/** Where a text's links and images lead inside Foundry. */
export interface Targets {
  /** A document's UUID, or nothing, which leaves the link's words as plain text. */
  link(href: string): string | undefined;
  image(href: string): string;
}

const isWebAddress = (href: string): boolean => /^(https?|mailto):/.test(href);

function escapeHtml(text: string): string {
  return text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;").replace(/"/g, "&quot;");
}

/** Turns Markdown into the HTML that Foundry stores, with links to documents as `@UUID[…]{…}`. */
export function toHtml(markdown: string, targets: Targets): string {
  const marked = new Marked({
    renderer: {
      link({ href, tokens }) {
        if (isWebAddress(href)) return false;
        const words = this.parser.parseInline(tokens);
        const uuid = targets.link(href);
        // Foundry finds links in runs of plain text, so a tag in the label would break one.
        return uuid ? `@UUID[${uuid}]{${words.replace(/<[^>]*>/g, "")}}` : words;
      },
      image: ({ href, text }) => `<img src="${escapeHtml(targets.image(href))}" alt="${escapeHtml(text)}">`,
    },
  });
  return marked.parse(markdown, { async: false }).trim();
}
