import type { Data } from "../../shared/objects";
import { fromUuid, fromUuidSync } from "../game/uuid";
import { h, icon } from "./dom";

const LINK = /(@UUID\[[^\]]+\](?:\{[^}]*\})?)/;

function contentLink(code: string): HTMLElement {
  const [, target = "", label] = /\[([^\]]+)\](?:\{(.*)\})?/.exec(code) ?? [];
  const [uuid = ""] = target.split("#");
  const found = fromUuidSync(
    uuid.startsWith("Compendium.") ? uuid.split(".", 5).join(".") : uuid,
  ) as Data | null;
  const attributes = {
    class: `content-link${found ? "" : " broken"}`,
    draggable: "true",
    "data-link": "",
    "data-uuid": uuid,
  };
  return h("a", attributes, icon(found ? "link" : "link-slash"), label ?? String(found?.name));
}

/** Resolves links and drops secret blocks. It escapes nothing. */
export function enrichHTML(html: string, { secrets = false } = {}): Promise<string> {
  const template = Object.assign(h("template"), { innerHTML: html });
  if (!secrets)
    for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  const walker = document.createTreeWalker(template.content, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts.filter(({ data }) => LINK.test(data))) {
    text.replaceWith(...text.data.split(LINK).map((part, index) => (index % 2 ? contentLink(part) : part)));
  }
  return Promise.resolve(template.innerHTML);
}

export function getDragEventData(event: DragEvent): Data {
  try {
    return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Data;
  } catch {
    return {};
  }
}

export function startDrag(event: Event, uuid: string): void {
  (event as DragEvent).dataTransfer?.setData(
    "text/plain",
    JSON.stringify({ type: uuid.split(".").at(-2), uuid }),
  );
}

/** Opens a document's sheet, or for a page its journal's. */
export async function openDocument(uuid: string): Promise<void> {
  const found = await fromUuid(uuid);
  const isPage = found?.documentName === "JournalEntryPage";
  await (isPage ? found.parent : found)?.sheet?.render({
    force: true,
    pageId: isPage ? found.id : undefined,
  });
}

export function startContentLinks(): void {
  const uuidAt = ({ target }: Event): string | undefined =>
    target instanceof Element ? target.closest<HTMLElement>("[data-link]")?.dataset.uuid : undefined;
  document.addEventListener("click", (event) => {
    const uuid = uuidAt(event);
    if (uuid) void openDocument(uuid);
  });
  document.addEventListener("dragstart", (event) => {
    const uuid = uuidAt(event);
    if (uuid) startDrag(event, uuid);
  });
}
