import { h, iconButton, markup } from "./dom";

/** `<prose-mirror toggled>`: its children are the preview, and saving fires `change`. The editor is a plain one. */
export class ProseMirror extends HTMLElement {
  static readonly formAssociated = true;

  value = "";
  #preview?: string;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  connectedCallback(): void {
    if (this.#preview !== undefined) return;
    this.#preview = this.innerHTML;
    this.value = this.getAttribute("value") ?? "";
    this.removeAttribute("value");
    this.#show();
  }

  #show(): void {
    this.classList.remove("active");
    const edit = iconButton("pen-to-square", "Edit", () => this.#edit());
    edit.classList.add("toggle");
    this.replaceChildren(
      markup("editor-content", this.#preview ?? ""),
      ...(this.hasAttribute("disabled") ? [] : [edit]),
    );
  }

  #edit(): void {
    const label = this.getAttribute("aria-label") ?? this.name;
    const editor = h("div", {
      class: "editor-content",
      contenteditable: "true",
      role: "textbox",
      "aria-label": label,
    });
    editor.innerHTML = this.value;
    const save = iconButton("floppy-disk", "Save", () => {
      this.value = this.#preview = editor.innerHTML;
      this.#show();
      this.dispatchEvent(new Event("change", { bubbles: true }));
    });
    this.classList.add("active");
    this.replaceChildren(editor, save);
    editor.focus();
  }
}
