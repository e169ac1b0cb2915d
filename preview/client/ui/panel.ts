import type { Data } from "../../shared/objects";
import { ApplicationV2, instances } from "../applications/application";

type Draw = () => Promise<HTMLElement[]> | HTMLElement[];

/** One of the preview's own small windows. */
class Panel extends ApplicationV2 {
  override _renderHTML(): ReturnType<Draw> {
    return (this.options.draw as Draw)();
  }

  override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...children);
  }
}

export function openPanel(id: string, title: string, draw: Draw, options: Data = {}): Promise<unknown> {
  const panel = instances.get(id) ?? new Panel({ id, draw, window: { title, resizable: true }, ...options });
  return panel.render({ force: true });
}
