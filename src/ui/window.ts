import { submitOnEnter } from "./command";
import { type Field, isField } from "./fields";
import { guardClicks } from "./guard";
import { morphParts } from "./morph";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** The base of every Spark window that is not a document's sheet. A redraw keeps what the user was doing. */
export class SparkWindow extends HandlebarsApplicationMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["spark"],
    window: { resizable: true },
  };

  // Without this narrower type, the compiler gives up on the mixin with "excessive stack depth".
  declare protected _preRender: (context: object, options: object) => Promise<void>;

  /** Called when the user has changed one field. Save that field only. */
  protected onFieldChange?(field: Field): unknown;

  protected override _attachFrameListeners(): void {
    guardClicks(this.element);
    submitOnEnter(this.element);
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      if (isField(target)) this.onFieldChange?.(target);
    });
  }

  protected override _replaceHTML(
    drawn: Record<string, HTMLElement>,
    content: HTMLElement,
    options: object,
  ): void {
    super._replaceHTML(morphParts(drawn, content), content, options);
  }
}
