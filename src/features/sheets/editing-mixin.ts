import { fitted } from "../../ui/windows/placing";
import { actionsFrom, behaviour, loadBehaviour } from "./load";

const { HandlebarsApplicationMixin } = foundry.applications.api;

type BaseClass = foundry.applications.api.HandlebarsApplicationMixin.BaseClass;
type Mix<Base extends BaseClass> = foundry.applications.api.HandlebarsApplicationMixin.Mix<Base>;
type SheetClass = typeof foundry.applications.api.DocumentSheetV2<Actor.Implementation>;
type Context = foundry.applications.api.DocumentSheetV2.RenderContext<Actor.Implementation>;
type RenderOptions = foundry.applications.api.DocumentSheetV2.RenderOptions;

/** What the sheets of actors and of items share: a redraw or a close loses nothing that is being typed. */
export function EditingMixin<Base extends BaseClass>(base: Base): Mix<Base> {
  // The types can't extend a class that is a type parameter, so this one is written as for an actor.
  const mixed: unknown = HandlebarsApplicationMixin(base);

  class EditingSheet extends (mixed as SheetClass) {
    static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
      classes: ["spark", "sp-sheet"],
      window: { resizable: true },
      actions: actionsFrom("frameActions", { openTable: "view" }),
      // The core's `editImage` only submits the form of a sheet that submits on change.
      form: { submitOnChange: true, handler: EditingSheet.#onSubmit },
    };

    constructor(...given: ConstructorParameters<SheetClass>) {
      super(...given);
      const { width, height } = this.position;
      if (typeof width !== "number") return;
      Object.assign(
        this.position,
        fitted({ width, height: typeof height === "number" ? height : undefined }),
      );
    }

    /** Each field saves itself. Storing the whole form would write stale values over others' changes. */
    static async #onSubmit(this: EditingSheet): Promise<void> {
      if (this.isEditable) await behaviour.savePortrait(this.element, this.document);
    }

    protected override async _prepareContext(
      options: RenderOptions & { isFirstRender: boolean },
    ): Promise<Context> {
      await (await loadBehaviour()).loadSheetTemplates(this);
      return super._prepareContext(options);
    }

    protected override _replaceHTML(
      drawn: Record<string, HTMLElement>,
      content: HTMLElement,
      options: object,
    ): void {
      behaviour.keepingSheetFocus(content, () =>
        super._replaceHTML(behaviour.morphParts(drawn, content), content, options),
      );
      behaviour.finishDrawing(this.element, this.document.uuid);
    }

    /** The templates draw no fields for someone who can't edit, and their links have to keep working. */
    protected override _toggleDisabled(): void {
      return undefined;
    }

    protected override async _preClose(options: object): Promise<void> {
      behaviour.finishEditing(this.element);
      await super._preClose(options);
    }
  }
  // The class adds no public member, so it can have the type of Foundry's own mixin.
  const sheetClass: unknown = EditingSheet;
  return sheetClass as Mix<Base>;
}
