import { Collection } from "../game/collection";
import { i18n } from "../game/i18n";
import { button, h, markup } from "./dom";

interface Config {
  title: string;
  display?: boolean;
  steps: { id: string; title: string; content: string; selector?: string }[];
}

/** `foundry.nue.Tour`. A step whose selector finds nothing throws. */
export class Tour {
  static activeTour: Tour | null = null;

  static get tourInProgress(): boolean {
    return Tour.activeTour !== null;
  }

  stepIndex = -1;
  targetElement?: Element | null;
  #tip?: HTMLElement;

  constructor(readonly config: Config) {}

  get title(): string {
    return i18n.localize(this.config.title);
  }

  get currentStep(): Config["steps"][number] | null {
    return this.config.steps[this.stepIndex] ?? null;
  }

  start(): Promise<void> {
    return this.progress(0);
  }

  next(): Promise<void> {
    return this.progress(this.stepIndex + 1);
  }

  reset(): Promise<void> {
    return this.progress(-1);
  }

  exit(): void {
    if (Tour.activeTour === this) Tour.activeTour = null;
    this.#tip?.remove();
    this.targetElement?.classList.remove("tour-target");
  }

  _preStep(): Promise<void> {
    return Promise.resolve();
  }

  async progress(index: number): Promise<void> {
    this.exit();
    this.stepIndex = index;
    const step = this.currentStep;
    if (!step) return;
    Tour.activeTour?.exit();
    Tour.activeTour = this;
    await this._preStep();
    this.targetElement = step.selector ? document.querySelector(step.selector) : null;
    if (step.selector && !this.targetElement) throw new Error(`The tour found no "${step.selector}".`);
    this.targetElement?.classList.add("tour-target");
    this.targetElement?.scrollIntoView({ block: "nearest" });

    const isLast = index === this.config.steps.length - 1;
    const buttons = h(
      "footer",
      {},
      button("Exit", () => this.exit()),
      button(isLast ? "Finish" : "Next", () => this.next()),
    );
    const title = i18n.localize(step.title);
    const content = markup("content", i18n.localize(step.content));
    this.#tip = h("aside", { class: "tour", "aria-label": title }, h("h3", {}, title), content, buttons);
    document.body.append(this.#tip);
  }
}

/** `game.tours` */
export const tours = Object.assign(new Collection<Tour>(), {
  register(namespace: string, id: string, tour: Tour): void {
    tours.set(`${namespace}.${id}`, tour);
  },
});
