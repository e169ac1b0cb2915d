/** Read-only sheets for journals and roll tables. */
import type { Data } from "../../shared/objects";
import type { JournalEntry, RollTable } from "../documents/others";
import { button, h, markup } from "../ui/dom";
import { enrichHTML } from "../ui/enrich";
import { DocumentSheetV2 } from "./document-sheet";
import type { RenderOptions } from "./options";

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

  override async _renderHTML(_context: Data, { pageId }: RenderOptions): Promise<HTMLElement[]> {
    const journal = this.document as JournalEntry;
    this.#pageId = pageId ?? this.#pageId;
    const pages = journal.pages.contents.sort((a, b) => a.sort - b.sort);
    const shown = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const links = pages.map((page) => {
      const link = button(page.name, () => this.render({ pageId: page.id }));
      link.ariaCurrent = page === shown ? "page" : null;
      return link;
    });
    const html = await enrichHTML(shown?.text.content ?? "", { secrets: journal.isOwner });
    const article = h(
      "article",
      { tabindex: "0" },
      h("h2", {}, shown?.name ?? "No pages"),
      markup("prose", html),
    );
    return [h("nav", { "aria-label": "Pages" }, ...links), article];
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
