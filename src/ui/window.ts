import { attempt } from "../foundry/notify";
import { type Field, isField } from "./fields";
import { keepingFocus } from "./focus";
import { guardControls, isMainClick } from "./guard";
import { morphParts } from "./morph";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** What a click does, by its control's `data-action`. */
export type Actions = Record<string, ((data: DOMStringMap, target: HTMLElement) => unknown) | undefined>;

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

  protected actions(): Actions {
    return {};
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (!isMainClick(event)) return;
    void attempt(() => this.actions()[target.dataset.action ?? ""]?.(target.dataset, target));
  }

  protected override _attachFrameListeners(): void {
    guardControls(this.element);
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
    keepingFocus(content, () => super._replaceHTML(morphParts(drawn, content), content, options));
  }
}
