import { noteFrameDrawn } from "../additions";
import { finishEditing, restoreDrafts } from "../forms/drafts";
import { type Field, isField } from "../forms/fields";
import { keepingFocus } from "../focus";
import { guardControls } from "../guard";
import { morphParts } from "../morph";
import { showPending } from "../pending";
import { attachSaving, holdClicksForSaves, type Saver } from "../forms/saving";
import { loadParts } from "../templates";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** The base of every Spark window that is not a document's sheet. A redraw keeps what the user was doing. */
export class SparkWindow extends HandlebarsApplicationMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["spark"],
    window: { resizable: true },
  };

  /** What its boxes belong to, unless a `data-about` around them says otherwise. */
  protected about = "campaign";

  /** Names the window for its drafts. */
  protected get scope(): string {
    return this.id;
  }

  protected override async _preRender(context: object, options: object): Promise<void> {
    await loadParts(this);
    await super._preRender(context, options as never);
  }

  /** Called when the user has changed one field. */
  protected onFieldChange?(field: Field): unknown;

  /** How a field with `data-saves` is saved. Its marks, its draft and its retries then come by themselves. */
  protected saverOf?(field: HTMLElement): Saver | undefined;

  protected override _attachFrameListeners(): void {
    holdClicksForSaves(this.element);
    guardControls(this.element);
    super._attachFrameListeners();
    attachSaving(this.element, (field) => this.saverOf?.(field));
    this.element.addEventListener("change", ({ target }) => {
      if (isField(target)) this.onFieldChange?.(target);
    });
  }

  protected override _replaceHTML(
    drawn: Record<string, HTMLElement>,
    content: HTMLElement,
    options: object,
  ): void {
    keepingFocus(content, () => super._replaceHTML(morphParts(drawn, content), content, options));
    restoreDrafts(content, this.scope, this.about);
    showPending(content);
    noteFrameDrawn(this.element, content);
  }

  protected override async _preClose(options: object): Promise<void> {
    finishEditing(this.element);
    await super._preClose(options);
  }
}
