import type { Data } from "../../shared/objects";
import { Hooks } from "../game/hooks";
import { i18n } from "../game/i18n";
import { FormDataExtended } from "./form-data";
import { makeFrame, makeMovable, place, type Frame } from "./frame";
import {
  mergeOptions,
  type Configuration,
  type HeaderControl,
  type Position,
  type RenderOptions,
} from "./options";

/** The open windows, by id. */
export const instances = new Map<string, ApplicationV2>();

let lastId = 0;
let topmost = 100;
const done = (): Promise<void> => Promise.resolve();

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    actions: {},
    window: { title: "", icon: "", resizable: false, controls: [], contentClasses: [] },
    position: { width: "auto", height: "auto" },
    form: { submitOnChange: false, closeOnSubmit: false },
  };

  readonly options: Configuration;
  readonly id: string;
  position: Position;
  #frame?: Frame;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    const defaults = this.#classes().filter((each) => Object.hasOwn(each, "DEFAULT_OPTIONS"));
    const layers = [...defaults.map((each) => each.DEFAULT_OPTIONS).reverse(), options];
    this.options = Object.freeze(layers.reduce(mergeOptions, {})) as Configuration;
    this.id = this.options.id.replace("{id}", String(++lastId));
    this.position = { ...this.options.position };
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  /** Like Foundry's, it is missing while the window is closed. */
  get element(): HTMLElement {
    return this.#frame?.element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return this.#frame?.element instanceof HTMLFormElement ? this.#frame.element : null;
  }

  get window(): Partial<Frame> {
    const { header, title, content, resize } = this.#frame ?? {};
    return { header, title, content, resize };
  }

  get rendered(): boolean {
    return this.#frame?.element.isConnected ?? false;
  }

  readonly hasFrame = true;

  get minimized(): boolean {
    return this.#frame?.element.classList.contains("minimized") ?? false;
  }

  #classes(): (typeof ApplicationV2)[] {
    const classes = [this.constructor as typeof ApplicationV2];
    while (classes.at(-1) !== ApplicationV2)
      classes.push(Object.getPrototypeOf(classes.at(-1)) as typeof ApplicationV2);
    return classes;
  }

  /** Renders and closes happen one at a time. */
  #inTurn(job: () => Promise<void>): Promise<this> {
    const turn = this.#queue.then(job).then(() => this);
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  render(given: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    const options = typeof given === "boolean" ? { ...more, force: given } : { ...given };
    return this.#inTurn(async () => {
      options.isFirstRender = !this.rendered;
      if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
      this._configureRenderOptions(options);
      const context = await this._prepareContext(options);
      if (options.isFirstRender) await this._preFirstRender(context, options);
      await this._preRender(context, options);
      const frame = (this.#frame ??= makeFrame(this.id, this.options, this.#shownControls()));
      if (options.isFirstRender) this._attachFrameListeners();
      this._replaceHTML(await this._renderHTML(context, options), frame.content, options);
      // Foundry sets the title on the first render, and later only when it is told to.
      const { title } = (options.window ?? {}) as { title?: string };
      if (options.isFirstRender || title) frame.title.textContent = title ?? this.title;
      if (options.isFirstRender) document.body.append(frame.element);
      instances.set(this.id, this);
      this.setPosition(options.position);
      if (options.force) await this.maximize();
      if (options.force) this.bringToFront();
      if (options.isFirstRender) await this._onFirstRender(context, options);
      await this._onRender(context, options);
      for (const { name } of this.#classes())
        Hooks.callAll(`render${name}`, this, frame.element, context, options);
      this.dispatchEvent(new Event("render"));
    });
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.rendered) return;
      await this._preClose(options);
      this.element.remove();
      this.#frame = undefined;
      instances.delete(this.id);
      this._onClose(options);
      for (const { name } of this.#classes()) Hooks.callAll(`close${name}`, this);
      this.dispatchEvent(new Event("close"));
    });
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    return this.rendered ? (this.position = place(this.element, this.position)) : this.position;
  }

  minimize(): Promise<void> {
    this.#frame?.element.classList.add("minimized");
    return done();
  }

  maximize(): Promise<void> {
    this.#frame?.element.classList.remove("minimized");
    return done();
  }

  /** It leaves a minimised window minimised. */
  bringToFront(): void {
    this.element.style.zIndex = String(++topmost);
  }

  _attachFrameListeners(): void {
    const { element } = this;
    if (this.#frame) makeMovable(this.#frame, (position) => this.setPosition(position));
    this.#frame?.header.addEventListener(
      "dblclick",
      () => void (this.minimized ? this.maximize() : this.minimize()),
    );
    element.addEventListener("pointerdown", () => (element.style.zIndex = String(++topmost)), {
      capture: true,
    });
    const act = (event: MouseEvent): void => {
      const target = (event.target as Element).closest<HTMLElement>("[data-action]");
      if (!target) return;
      const { action = "" } = target.dataset;
      const given = action === "close" ? () => this.close() : this.options.actions[action];
      const known = typeof given === "function" ? { handler: given, buttons: [0] } : given;
      // Only a registered action is kept to its buttons.
      if (!known) this._onClickAction(event, target);
      else if (known.buttons.includes(event.button)) known.handler.call(this, event, target);
    };
    element.addEventListener("click", act);
    element.addEventListener("contextmenu", act);
    if (element.tagName !== "FORM") return;
    element.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    element.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  async _onSubmitForm({ handler, closeOnSubmit }: Configuration["form"], event: Event): Promise<void> {
    event.preventDefault();
    const form = this.element as HTMLFormElement;
    await handler?.call(this, event, form, new FormDataExtended(form));
    if (closeOnSubmit) await this.close();
  }

  _onChangeForm(form: Configuration["form"], event: Event): void {
    if (form.submitOnChange) void this._onSubmitForm(form, event);
  }

  #shownControls(): HeaderControl[] {
    const controls = this._getHeaderControls();
    for (const { name } of this.#classes()) Hooks.callAll(`getHeaderControls${name}`, this, controls);
    return controls.filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  _prepareContext(_options: RenderOptions): Promise<Data> {
    return Promise.resolve({});
  }

  _renderHTML(_context: Data, _options: RenderOptions): unknown {
    throw new Error(`${this.constructor.name} must implement _renderHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML.`);
  }

  /* The steps that are there for a subclass to fill. */

  _canRender(_options: RenderOptions): unknown {
    return undefined;
  }
  _configureRenderOptions(_options: RenderOptions): void {}
  _onClickAction(_event: Event, _target: HTMLElement): void {}
  _onClose(_options: Data): void {}
  _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    return done();
  }
  _preRender(_context: Data, _options: RenderOptions): Promise<void> {
    return done();
  }
  _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    return done();
  }
  _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    return done();
  }
  _preClose(_options: Data): Promise<void> {
    return done();
  }
}
