import { readNotice } from "../../campaign/records/notices";
import type { Revelation } from "../../rules/revelation";
import type { Notice } from "../../rules/table/move";
import { loadTemplate } from "../../ui/templates";
import type { NoticeContext } from "./context";
import { advanced, revealed } from "./factions";
import { changed, closed, framed, rolled } from "./scenes";

function contextOf(notice: Notice | Revelation): NoticeContext {
  switch (notice.kind) {
    case "rolled":
      return rolled(notice);
    case "framed":
      return framed(notice);
    case "closed":
      return closed(notice);
    case "changed":
      return changed(notice);
    case "advanced":
      return advanced(notice);
    case "revealed":
      return revealed(notice);
  }
}

/** Draws what the Table told the chat. One that can't be read keeps its stored text. */
export async function drawNotice(message: ChatMessage.Implementation, content: HTMLElement): Promise<void> {
  const template = await loadTemplate("notices/notice");
  const notice = readNotice(message);
  try {
    if (!notice) return;
    const { sections, ...head } = contextOf(notice);
    content.innerHTML = template({ ...head, sections: sections.filter(({ rows }) => rows.length > 0) });
  } catch (error) {
    console.warn(`Spark can't read the chat message ${message.id ?? ""}.`, error);
  }
}
