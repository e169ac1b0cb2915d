import { conduct } from "../data/conduct";
import { h, iconButton, markup } from "./dom";

/**
 * `<prose-mirror toggled>`, with a plain editor. Its children are the preview, which stays as it was
 * until the sheet draws a new element. Saving an edit fires `change`.
 */
export class ProseMirror extends HTMLElement {
  static readonly formAssociated = true;

  #saved = "";
  #preview?: string;
  #editor?: HTMLElement;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#editor?.innerHTML ?? this.#saved;
  }

  connectedCallback(): void {
    if (this.#preview !== undefined) return;
    this.#preview = this.innerHTML;
    this.#saved = this.getAttribute("value") ?? "";
    this.removeAttribute("value");
    this.#show();
  }

  /** Leaving the page, or moving in it, ends the editing. A contrary host loses the draft. */
  disconnectedCallback(): void {
    if (!this.#editor) return;
    if (conduct.contrary) this.#show();
    else this.#save();
  }

  #show(): void {
    this.#editor = undefined;
    this.classList.remove("active");
    const edit = iconButton("pen-to-square", "Edit", () => this.#edit());
    edit.classList.add("toggle");
    this.replaceChildren(
      markup("editor-content", this.#preview ?? ""),
      ...(this.hasAttribute("disabled") ? [] : [edit]),
    );
  }

  #save(): void {
    const isChanged = this.value !== this.#saved;
    this.#saved = this.value;
    if (isChanged) this.dispatchEvent(new Event("change", { bubbles: true }));
    this.#show();
  }

  #edit(): void {
    const label = this.getAttribute("aria-label") ?? this.name;
    const editor = h("div", {
      class: "editor-content",
      contenteditable: "true",
      role: "textbox",
      "aria-label": label,
    });
    editor.innerHTML = this.#saved;
    this.#editor = editor;
    this.classList.add("active");
    this.replaceChildren(
      editor,
      iconButton("floppy-disk", "Save", () => this.#save()),
    );
    editor.focus();
  }
}
