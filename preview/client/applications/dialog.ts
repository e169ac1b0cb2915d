import type { Data } from "../../shared/objects";
import { i18n } from "../game/i18n";
import { h, markup } from "../ui/dom";
import { ApplicationV2 } from "./application";
import { FormDataExtended } from "./form-data";

interface Button {
  action: string;
  label: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement) => unknown;
}

interface Request extends Data {
  content?: string;
  buttons?: Button[];
  yes?: Partial<Button>;
  no?: Partial<Button>;
  ok?: Partial<Button>;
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
    return new Promise(
      (answer, fail) => void new DialogV2({ ...request, answer }).render({ force: true }).catch(fail),
    );
  }

  static confirm({ yes, no, ...request }: Request): Promise<unknown> {
    const buttons = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...request, buttons });
  }

  static input({ ok, ...request }: Request): Promise<unknown> {
    const callback: Button["callback"] = (_event, { form }) => form && new FormDataExtended(form).object;
    return this.wait({
      ...request,
      buttons: [{ action: "ok", label: "Confirm", default: true, callback, ...ok }],
    });
  }

  get #request(): Request & { answer: (result: unknown) => void } {
    return this.options as never;
  }

  override _renderHTML(): HTMLElement {
    const { content = "", buttons = [], answer } = this.#request;
    const footer = buttons.map(({ action, label, default: autofocus }) =>
      h("button", { type: "submit", "data-action": action, autofocus }, i18n.localize(label)),
    );
    const submit = async (event: Event): Promise<void> => {
      event.preventDefault();
      const pressed = (event as SubmitEvent).submitter as HTMLButtonElement;
      const button = buttons.find(({ action }) => action === pressed.dataset.action);
      answer((await button?.callback?.(event, pressed)) ?? button?.action);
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
    this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
    return Promise.resolve();
  }

  override _onClose(): void {
    this.#request.answer(null);
  }
}
