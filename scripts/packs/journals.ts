import { wordsOf } from "../../src/data/starter-words";
import { SORT_STEP } from "../../src/referee/world";
import { commonFields, flags, stub, type Stored } from "./documents";
import { episodePages, packedEpisode, writtenEpisode } from "./episode";
import { pageId, type Library } from "./library";
import type { Manifest } from "./manifest";
import { addedNote, prose } from "./prose";
import type { Source } from "./sources";
import { packedStarter } from "./starter";
import { starterPages } from "./starter-pages";

const HTML_FORMAT = 1;

export interface Page {
  id: string;
  name: string;
  html: string;
  role?: string | undefined;
  added?: true | undefined;
}

/** Text pages as Foundry stores them, in the order given. */
export function storedPages(manifest: Manifest, pages: Page[]): Stored[] {
  return pages.map(({ id, name, html, role, added }, index) => ({
    ...stub(manifest, id, name),
    type: "text",
    title: { show: true, level: 1 },
    text: { content: html, format: HTML_FORMAT },
    sort: (index + 1) * SORT_STEP,
    flags: flags(manifest, { role, added }),
  }));
}

/** Players can open every pack but that of the episodes, and read all there that isn't marked as secret. */
function checkSecrets({ manifest }: Library, source: Source<"JournalEntry">): void {
  const { role, starter, episode, pages } = source.data;
  if (source.pack.flags?.[manifest.id]?.role === "episodes") return;
  if (episode) source.report("episode", "belongs in the setting's episodes/, which players can't open");
  for (const [index, { secret }] of pages.entries()) {
    const isForGm = role === "mysteries" || (starter !== undefined && index === 0);
    if (isForGm && !secret) source.report(`pages.${index}`, "is for the GM, and needs secret: true");
  }
}

export function journalDocument(library: Library, source: Source<"JournalEntry">): Stored {
  const { starter } = source.data;
  const written = starter && { library, source, starter };
  const later = writtenEpisode(library, source);
  const all: typeof source.data.pages = [
    ...source.data.pages,
    ...(written ? starterPages(written) : []),
    ...(later ? episodePages(later) : []),
  ];
  checkSecrets(library, source);
  const ids = new Set<string>();
  const pages = all.map(({ name, text, include, secret, ...page }, index): Page => {
    const field = `pages.${index}`;
    const id = pageId(source.id, name);
    if (ids.has(id)) source.report(`${field}.name`, `duplicate id: another page is named "${name}"`);
    ids.add(id);
    if (!text && !include) source.report(field, "needs text or include");

    const included = include ? descriptionAt(library, source, `${field}.include`, include) : "";
    const body = included + prose(library, source, `${field}.text`, text);
    // Foundry shows a secret section to the journal's owners only.
    const shown = secret ? `<section id="secret-${id}" class="secret">${body}</section>` : body;
    const added = page.added ?? (source.data.added ? true : undefined);
    return { id, name, role: page.role, added, html: shown + addedNote(added) };
  });
  const story = { starter: written && packedStarter(written), episode: later && packedEpisode(later) };
  const packed = story.starter ?? story.episode;
  const common = commonFields(library, source, { ...story, starterWords: packed && wordsOf(packed) });
  return { ...common, pages: storedPages(library.manifest, pages) };
}

function descriptionAt(library: Library, from: Source, field: string, path: string): string {
  const found = library.find(from, field, path);
  if (!found) return "";
  const description = "system" in found.data ? found.data.system.description : undefined;
  if (!description) from.report(field, `"${path}" has no description`);
  return prose(library, found, "system.description", description);
}
