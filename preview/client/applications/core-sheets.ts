/** Sheets for journals and users, and a read-only one for roll tables. */
import type { Data } from "../../shared/objects";
import type { JournalEntry, RollTable } from "../documents/others";
import type { User } from "../documents/user";
import { collectionOf } from "../game/state";
import { deleteDialog } from "../ui/document-dialogs";
import { button, h, iconButton, markup } from "../ui/dom";
import { enrichHTML } from "../ui/enrich";
import { DocumentSheetV2 } from "./document-sheet";
import type { RenderOptions } from "./options";
import { addPage, editPage } from "./page-editor";

class CoreSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { window: { resizable: true } };

  override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...children);
  }

  override _toggleDisabled(): void {}
}

export class JournalEntrySheet extends CoreSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    position: { width: 860, height: 680 },
  };

  #pageId?: unknown;
  #anchor?: unknown;

  override async _onRender(): Promise<void> {
    await super._onRender();
    const slug = (heading: Element): string => heading.textContent.toLowerCase().replace(/\W+/g, "-");
    const headings = [...this.element.querySelectorAll(".prose :is(h1, h2, h3)")];
    headings.find((heading) => slug(heading) === this.#anchor)?.scrollIntoView();
  }

  override async _renderHTML(_context: Data, { pageId, anchor }: RenderOptions): Promise<HTMLElement[]> {
    const journal = this.document as JournalEntry;
    this.#pageId = pageId ?? this.#pageId;
    this.#anchor = anchor;
    const pages = journal.pages.filter((page) => page.visible).sort((a, b) => a.sort - b.sort);
    const shown = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const links = pages.map((page) => {
      const link = button(page.name, () => this.render({ pageId: page.id }));
      link.ariaCurrent = page === shown ? "page" : null;
      return link;
    });
    const html = await enrichHTML(shown?.text.content ?? "", { secrets: journal.isOwner });
    const tools =
      shown && this.isEditable
        ? [
            iconButton("pen-to-square", "Edit page", () => editPage(shown)),
            iconButton("trash", "Delete page", () => deleteDialog(shown)),
          ]
        : [];
    const add = this.isEditable && button("Add page", () => addPage(journal), "plus");
    const article = h(
      "article",
      { tabindex: "0" },
      h("header", {}, h("h2", {}, shown?.name ?? "No pages"), ...tools),
      markup("prose", html),
    );
    return [h("nav", { "aria-label": "Pages" }, ...links, add), article];
  }
}

export class RollTableSheet extends CoreSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["roll-table-sheet"],
    position: { width: 480, height: 600 },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const table = this.document as RollTable;
    const results = table.results.contents.sort((a, b) => a.range[0] - b.range[0]);
    return [
      markup("prose", await enrichHTML(table.description)),
      button(`Draw a result (${table.formula})`, () => table.draw(), "dice"),
      h(
        "ol",
        { tabindex: "0" },
        ...results.map(({ name, description }) => h("li", {}, name, markup("hint", description))),
      ),
    ];
  }
}

/** Offers every actor that the user observes. A pick sets `user.character`, and grants nothing. */
export class UserConfig extends CoreSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["user-config"], position: { width: 480 } };

  override get title(): string {
    return `User Configuration: ${this.document.name}`;
  }

  override _renderHTML(): HTMLElement[] {
    const user = this.document as User;
    const options = collectionOf("Actor")
      .filter((actor) => actor.testUserPermission(user, "OBSERVER"))
      .map((actor) => h("option", { value: actor.id, selected: actor === user.character }, actor.name));
    const select = h("select", {}, h("option", { value: "" }), ...options);
    const save = async (): Promise<void> => {
      await user.update({ character: select.value || null });
      await this.close();
    };
    return [h("label", {}, "Player Character", select), button("Save Player Configuration", save)];
  }
}
