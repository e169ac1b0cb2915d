import type { Data } from "../../shared/objects";
import { i18n } from "../game/i18n";
import { h, markup } from "../ui/dom";
import { ApplicationV2 } from "./application";
import { FormDataExtended } from "./form-data";

interface Button {
  action: string;
  label: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface Request extends Data {
  content?: string;
  buttons?: Button[];
  yes?: Partial<Button>;
  no?: Partial<Button>;
  ok?: Partial<Button>;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
}

/** Each of its questions resolves with null when it is dismissed. */
export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    position: { width: 400 },
  };

  static wait(request: Request): Promise<unknown> {
    if (!request.buttons?.length) throw new Error("A dialog needs at least one button.");
    return new Promise((answer, fail) => {
      const dialog = new this({ ...request, submit: answer });
      dialog.addEventListener("render", (event) => request.render?.(event, dialog));
      dialog.addEventListener("close", () => answer(null));
      dialog.render({ force: true }).catch(fail);
    });
  }

  static confirm({ yes, no, ...request }: Request): Promise<unknown> {
    const buttons = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...request, buttons });
  }

  static prompt({ ok, ...request }: Request): Promise<unknown> {
    return this.wait({ ...request, buttons: [{ action: "ok", label: "Confirm", default: true, ...ok }] });
  }

  static input({ ok, ...request }: Request): Promise<unknown> {
    const callback: Button["callback"] = (_event, { form }) => form && new FormDataExtended(form).object;
    return this.prompt({ ...request, ok: { callback, ...ok } });
  }

  get #request(): Request {
    return this.options;
  }

  override _renderHTML(): HTMLElement {
    const { content = "", buttons = [], submit: answer } = this.#request;
    const footer = buttons.map(({ action, label, default: autofocus }) =>
      h("button", { type: "submit", "data-action": action, autofocus }, i18n.localize(label)),
    );
    const submit = async (event: Event): Promise<void> => {
      event.preventDefault();
      const pressed = (event as SubmitEvent).submitter as HTMLButtonElement;
      const button = buttons.find(({ action }) => action === pressed.dataset.action);
      const result = (await button?.callback?.(event, pressed, this)) ?? button?.action;
      await answer?.(result, this);
      await this.close();
    };
    return h(
      "form",
      { class: "dialog-form", submit },
      markup("dialog-content", content),
      h("footer", { class: "form-footer" }, ...footer),
    );
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _onFirstRender(): Promise<void> {
    // The keybindings ignore a form's buttons, so a dialog hears Escape itself.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
    this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
    return Promise.resolve();
  }
}
