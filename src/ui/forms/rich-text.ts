/** Foundry's `<prose-mirror>`, as far as drafts need it. `data-stored` holds what is stored. */
import { paragraphs, plainText, parseHtml } from "../../util/html";
import { diff3Merge } from "node-diff3";

export type Editor = HTMLElement & { tagName: "PROSE-MIRROR"; value: string };

export const isEditor = (element: Element): element is Editor => element.tagName === "PROSE-MIRROR";

export function isOpen(editor: Element): boolean {
  return editor.matches(".active, :focus-within") || editor.querySelector("[contenteditable=true]") !== null;
}

/** Puts a closed editor that holds a draft in the place of another. Its preview is the draft's plain words. */
export function withDraft(editor: Editor, value: string): Editor {
  if (isOpen(editor) || editor.dataset.draft === value) return editor;
  // The element reads its value and its preview when it is made, so it is put together where it isn't defined.
  const inert = document.implementation.createHTMLDocument().importNode(editor);
  inert.setAttribute("value", value);
  inert.dataset.draft = value;
  inert.innerHTML = paragraphs(plainText(value));
  editor.insertAdjacentHTML("afterend", inert.outerHTML);
  const fresh = editor.nextElementSibling as Editor;
  editor.remove();
  return fresh;
}

function paragraphsIn(html: string): string[] {
  const written = (node: Node): string =>
    node instanceof Element ? node.outerHTML : paragraphs(node.textContent?.trim() ?? "");
  return [...parseHtml(html).childNodes].map(written).filter(Boolean);
}

/** Two edits of the rich text `base`, as one. */
export function mergeEdits(base: string, theirs: string, mine: string): string {
  return mergeParagraphs(paragraphsIn(base), paragraphsIn(theirs), paragraphsIn(mine)).join("");
}

/**
 * Joins two people's edits of one text, paragraph by paragraph. What either of them wrote is kept,
 * so a paragraph that both changed appears twice: theirs, then mine.
 */
export function mergeParagraphs(base: string[], theirs: string[], mine: string[]): string[] {
  return diff3Merge(theirs, base, mine).flatMap(({ ok = [], conflict }) => {
    if (!conflict) return ok;
    const { a, o, b } = conflict;
    const isKept = (each: string): boolean => !o.includes(each) || (a.includes(each) && b.includes(each));
    return [...a, ...b.filter((each) => !a.includes(each))].filter(isKept);
  });
}
