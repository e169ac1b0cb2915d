/** Reads a setting's content note, Mysteries and starter out of its compendiums' documents. */
import { inWords } from "../../data/starter-words";
import { isType, itemsOf, type Stored } from "../../referee/world";
import type { Mystery, SettingSource } from "../../rules/setup/source";
import type { Starter, StarterNpc } from "../../rules/setup/starter";
import { parseHtml } from "../../util/html";
import { packFlags } from "./packed";

interface Page extends Pick<Stored, "_id" | "flags" | "text"> {
  name?: string;
  sort: number;
}

type Packed = Omit<Stored, "pages"> & { pages?: Page[] };

const pagesOf = (journal?: Packed): Page[] => (journal?.pages ?? []).toSorted((a, b) => a.sort - b.sort);

/** A page's HTML. Of a secret page, it is what the secret block holds. */
function htmlOf(page?: Page): string {
  const html = page?.text?.content ?? "";
  const first = parseHtml(html).firstElementChild;
  return first?.matches("section.secret") ? first.innerHTML : html;
}

function npcOf(documents: Packed[], id: string): StarterNpc[] {
  const npc = documents.find(({ _id }) => _id === id);
  if (!npc || !isType(npc, "majorNpc")) return [];
  const { uuid, name, img, system } = npc;
  return [{ packed: { id, uuid }, name, img, strengths: system.strengths, description: system.description }];
}

function starterOf(documents: Packed[]): Starter | undefined {
  const journal = documents.find((document) => packFlags(document).starter);
  const { starter: written, starterWords } = packFlags(journal ?? {});
  if (!journal || !written) return undefined;
  const starter = inWords(written, starterWords);
  const people = documents.filter(({ type }) => type === "setting" || type === "pc");
  const beliefs = people.flatMap((person) => itemsOf(person, "belief"));
  const wordingOf = (id: string): string => beliefs.find(({ _id }) => _id === id)?.name ?? "";
  return {
    ...starter,
    title: journal.name,
    beliefs: starter.beliefs.map(wordingOf),
    npcs: starter.npcs.flatMap((id) => npcOf(documents, id)),
    frames: starter.frames.map((frame) => ({
      ...frame,
      aims: frame.aims.map(({ pc, belief }) => ({ pc, belief: wordingOf(belief) })),
    })),
    gmPage: htmlOf(pagesOf(journal)[0]),
  };
}

export function packedStory(
  documents: Packed[],
): Pick<SettingSource, "contentNote" | "mysteries" | "starter"> {
  const mysteries = documents.filter((document) => packFlags(document).role === "mysteries").flatMap(pagesOf);
  return {
    contentNote: htmlOf(documents.flatMap(pagesOf).find((page) => packFlags(page).role === "contentNote")),
    mysteries: mysteries.map((page): Mystery => ({ question: page.name ?? "", text: htmlOf(page) })),
    starter: starterOf(documents),
  };
}
