import type { Data } from "../../shared/objects";
import { h } from "../ui/dom";
import type { ApplicationV2 } from "./application";
import type { RenderOptions } from "./options";
import { loadTemplates, renderTemplate } from "./templates";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
}

type Parts = Record<string, Part>;

/** Only scroll positions and the focus survive. Unsaved text, the caret and open details are lost. */
function swap(old: Element, fresh: HTMLElement, { scrollable = [] }: Part): void {
  const inside = (root: Element, selector: string): Element | null =>
    selector ? root.querySelector(selector) : root;
  const scrolled = scrollable.map((selector) => [selector, inside(old, selector)?.scrollTop ?? 0] as const);
  const name = old.querySelector(":focus")?.getAttribute("name");
  old.replaceWith(fresh);
  for (const [selector, top] of scrolled) inside(fresh, selector)?.scrollTo({ top });
  if (name) fresh.querySelector<HTMLElement>(`[name="${name}"]`)?.focus();
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Parts = {};
    #parts: Parts = {};

    _configureRenderParts(_options: RenderOptions): Parts {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#parts = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#parts);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      await loadTemplates(
        Object.values(this.#parts).flatMap(({ template, templates = [] }) => [template, ...templates]),
      );
    }

    _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${partId}` }));
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, Element>> {
      const drawn: Record<string, Element> = {};
      for (const id of options.parts ?? []) {
        const part = this.#parts[id];
        if (!part) throw new Error(`${this.constructor.name} has no part "${id}".`);
        const innerHTML = await renderTemplate(
          part.template,
          await this._preparePartContext(id, context, options),
        );
        const [root, second] = Object.assign(h("div"), { innerHTML }).children;
        if (!root || second) throw new Error(`Template part "${id}" must render a single HTML element.`);
        root.setAttribute("data-application-part", id);
        drawn[id] = root;
      }
      return drawn;
    }

    override _replaceHTML(drawn: Record<string, HTMLElement>, content: HTMLElement): void {
      for (const [id, fresh] of Object.entries(drawn)) {
        const [old, part] = [content.querySelector(`[data-application-part="${id}"]`), this.#parts[id]];
        if (old && part) swap(old, fresh, part);
        else content.append(fresh);
      }
    }
  };
}
