import { TableViewer } from "../../campaign/table/viewer";
import { t } from "../../foundry/i18n";
import { TERMS_HOOK } from "../../foundry/terms";
import { documentAt } from "../../foundry/lookup";
import { world } from "../../foundry/world";
import { actionsOf } from "../../ui/actions";
import { sendFrom } from "../../ui/forms/command";
import { finishEditing } from "../../ui/forms/drafts";
import type { Saver } from "../../ui/forms/saving";
import { templatePath } from "../../ui/templates";
import { documentHooks } from "../../ui/watch";
import { LiveWindow } from "../../ui/windows/live-window";
import { fitted } from "../../ui/windows/placing";
import { showSheet } from "../../ui/windows/opening";
import { pageContext, type PrepPageContext } from "./context";
import { prepSaver, sendPrep } from "./send";

/** For `prep/page.hbs`. `empty` says why there is nothing to show. */
export type PrepWindowContext = PrepPageContext | { empty: string };

const cardIds = (): string[] => world.setting()?.system.prep.cards.map(({ id }) => id) ?? [];

/** The page that a GM goes through before the next episode. */
export class PrepWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "spark-prep",
    classes: ["sp-prep-window"],
    window: { title: "SPARK.Table.Drawer.prep" },
    actions: actionsOf<PrepWindow>({
      async send(_data, button) {
        const before = cardIds();
        if (!(await sendFrom(button, sendPrep)) || !this.rendered) return;
        const added = cardIds().filter((id) => !before.includes(id));
        if (added.length === 1) await this.edit(added[0], button.dataset.key === "newCard");
      },
      prep({ card }) {
        return this.edit(card);
      },
      open: ({ uuid = "" }) => showSheet(documentAt(uuid)),
    }),
  };
  static override PARTS = { page: { template: templatePath("prep/page") } };
  static override HOOKS = [...LiveWindow.HOOKS, TERMS_HOOK, ...documentHooks("JournalEntryPage")];

  /** The id of the card that is being written. */
  #editing?: string;

  constructor() {
    super({ position: fitted({ width: 1240, height: 900 }) });
  }

  protected override async _prepareContext(): Promise<PrepWindowContext> {
    const viewer = TableViewer.now();
    if (!viewer) return { empty: t("Table.Refusal.NoSetting") };
    return viewer.sender.isGM ? pageContext(viewer, this.#editing) : { empty: t("Table.Refusal.GMOnly") };
  }

  protected override saverOf(field: HTMLElement): Saver {
    return prepSaver(field);
  }

  /**
   * Opens a card to be written on, or with none closes the one that is. A card that was made from a fact leaves
   * the focus there, so that the GM can go on down the page.
   */
  async edit(id?: string, takesFocus = true): Promise<void> {
    const shown = id ?? this.#editing;
    finishEditing(this.element);
    this.#editing = id;
    await this.render();
    const card = this.element.querySelector(`[data-card-id="${shown ?? ""}"]`);
    card?.closest("details")?.setAttribute("open", "");
    card?.scrollIntoView({ block: "nearest" });
    if (takesFocus) card?.querySelector<HTMLElement>("textarea, summary")?.focus();
  }
}
