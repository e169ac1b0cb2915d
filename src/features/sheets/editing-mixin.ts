import { actionsOf } from "../../ui/actions";
import { noteFrameDrawn } from "../../ui/additions";
import { pickEmblem } from "../places";
import { openTable } from "../table";
import { keepingFocus } from "../../ui/focus";
import { finishEditing, restoreDrafts } from "../../ui/forms/drafts";
import { save } from "../../ui/forms/editing";
import { morphParts } from "../../ui/morph";
import { showPending } from "../../ui/pending";
import { loadPartials, loadParts } from "../../ui/templates";
import { showSheet } from "../../ui/windows/opening";
import { fitted } from "../../ui/windows/placing";

const { HandlebarsApplicationMixin } = foundry.applications.api;

type BaseClass = foundry.applications.api.HandlebarsApplicationMixin.BaseClass;
type Mix<Base extends BaseClass> = foundry.applications.api.HandlebarsApplicationMixin.Mix<Base>;
type SheetClass = typeof foundry.applications.api.DocumentSheetV2<Actor.Implementation>;
type Context = foundry.applications.api.DocumentSheetV2.RenderContext<Actor.Implementation>;
type RenderOptions = foundry.applications.api.DocumentSheetV2.RenderOptions;

const PARTIALS = ["header", "attributes", "influence", "beliefs", "prose", "lines"];

/** A redraw that takes away the focused control leaves the focus on the sheet, and not on the page. */
function keepingSheetFocus(content: HTMLElement, redraw: () => void): void {
  const hasFocus = (): boolean => content.contains(content.ownerDocument.activeElement);
  const hadFocus = hasFocus();
  keepingFocus(content, redraw);
  if (hadFocus && !hasFocus())
    content.querySelector<HTMLElement>(".sp-sheet-body")?.focus({ preventScroll: true });
}

/**
 * Gives Enter and Space to the controls that can't be a `<button>`: the core's `editImage` wants an `<img>`,
 * and Firefox drags a `<button>` only by its text.
 */
function pressOnKey(event: KeyboardEvent): void {
  const control = event.target as HTMLElement;
  if (!["Enter", " "].includes(event.key) || !control.matches('[role="button"][data-action]')) return;
  event.preventDefault();
  if (!event.repeat) control.click();
}

/** What the sheets of actors and of items share: a redraw or a close loses nothing that is being typed. */
export function EditingMixin<Base extends BaseClass>(base: Base): Mix<Base> {
  // The types can't extend a class that is a type parameter, so this one is written as for an actor.
  const mixed: unknown = HandlebarsApplicationMixin(base);

  class EditingSheet extends (mixed as SheetClass) {
    static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
      classes: ["spark", "sp-sheet"],
      window: { resizable: true },
      actions: actionsOf<EditingSheet>({
        async emblem(_data, control) {
          const { document } = this;
          const img = await pickEmblem({ current: document.img ?? "", words: document.name }, control);
          if (img) await save(document, () => ({ img }));
        },
        openTable: () => openTable(),
        openActor: async ({ uuid = "" }) => showSheet(await fromUuid<Actor.Implementation>(uuid)),
      }),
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

    /**
     * Stores only the picture that the core's `editImage` has put in the portrait. Every other field saves
     * itself, because storing the whole form would write stale values over others' changes.
     */
    static async #onSubmit(this: EditingSheet): Promise<void> {
      const portrait = this.element.querySelector<HTMLElement>("img[data-stored]");
      const img = portrait?.getAttribute("src");
      if (!this.isEditable || !portrait || !img || img === portrait.dataset.stored) return;
      if (!(await save(this.document, () => ({ img }))))
        portrait.setAttribute("src", this.document.img ?? "");
    }

    protected override async _prepareContext(
      options: RenderOptions & { isFirstRender: boolean },
    ): Promise<Context> {
      await Promise.all([loadParts(this), loadPartials("sheets", PARTIALS)]);
      return super._prepareContext(options);
    }

    protected override _replaceHTML(
      drawn: Record<string, HTMLElement>,
      content: HTMLElement,
      options: object,
    ): void {
      keepingSheetFocus(content, () => super._replaceHTML(morphParts(drawn, content), content, options));
      const { element, document } = this;
      restoreDrafts(element, document.uuid);
      showPending(element);
      noteFrameDrawn(element, content);
    }

    protected override _attachFrameListeners(): void {
      this.element.addEventListener("keydown", pressOnKey);
      super._attachFrameListeners();
    }

    /** The templates draw no fields for someone who can't edit, and their links have to keep working. */
    protected override _toggleDisabled(): void {
      return undefined;
    }

    protected override async _preClose(options: object): Promise<void> {
      finishEditing(this.element);
      await super._preClose(options);
    }
  }
  // The class adds no public member, so it can have the type of Foundry's own mixin.
  const sheetClass: unknown = EditingSheet;
  return sheetClass as Mix<Base>;
}
