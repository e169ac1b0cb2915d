/** Foundry's `<prose-mirror>`, as far as drafts need it. `data-stored` holds what is stored. */
import { paragraphs, plainText } from "../../util/html";
import { mergeParagraphs } from "../../util/merge";

export type Editor = HTMLElement & { value: string };

export const isEditor = (element: Element): element is Editor => element.tagName === "PROSE-MIRROR";

export function isOpen(editor: Element): boolean {
  return editor.matches(".active, :focus-within") || editor.querySelector("[contenteditable=true]") !== null;
}

/** Puts a closed editor that holds a draft in the place of another. Its preview is the draft's plain words. */
export function withDraft(editor: Editor, value: string): Editor {
  if (isOpen(editor) || editor.dataset.draft === value) return editor;
  const attributes = {
    ...Object.fromEntries([...editor.attributes].map((each) => [each.name, each.value])),
    value,
    "data-draft": value,
  };
  const written = Object.entries(attributes).map(
    ([name, text]) => `${name}="${foundry.utils.escapeHTML(text)}"`,
  );
  // The element reads its value and its preview when it is made, so it is parsed whole.
  editor.insertAdjacentHTML(
    "afterend",
    `<prose-mirror ${written.join(" ")}>${paragraphs(plainText(value))}</prose-mirror>`,
  );
  const fresh = editor.nextElementSibling as Editor;
  editor.remove();
  return fresh;
}

function paragraphsIn(html: string): string[] {
  const { body } = new DOMParser().parseFromString(`<body>${html}`, "text/html");
  const written = (node: Node): string =>
    node instanceof Element ? node.outerHTML : paragraphs(node.textContent?.trim() ?? "");
  return [...body.childNodes].map(written).filter(Boolean);
}

/** Two edits of the rich text `base`, as one. */
export function mergeEdits(base: string, theirs: string, mine: string): string {
  return mergeParagraphs(paragraphsIn(base), paragraphsIn(theirs), paragraphsIn(mine)).join("");
}
