/** Reads a setting's content note, Mysteries and episodes out of its compendiums' documents. */
import type { PackedStarter } from "../../data/flags";
import { inWords } from "../../data/starter-words";
import { isType, itemsOf, type Stored } from "../../referee/world";
import type { Mystery, SettingSource } from "../../rules/setup/source";
import type { Episode, Frame, Starter, StarterNpc } from "../../rules/setup/starter";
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

function npcOf(documents: Packed[], { id, secret }: PackedStarter["npcs"][number]): StarterNpc[] {
  const npc = documents.find(({ _id }) => _id === id);
  if (!npc || !isType(npc, "majorNpc")) return [];
  const { uuid, name, img, system } = npc;
  const { strengths, description } = system;
  return [{ packed: { id, uuid }, name, img, strengths, description, secret }];
}

function wordingOf(documents: Packed[], belief: string): string {
  const people = documents.filter(({ type }) => type === "setting" || type === "pc");
  return people.flatMap((person) => itemsOf(person, "belief")).find(({ _id }) => _id === belief)?.name ?? "";
}

/** A frame with its Beliefs and its cast as this user reads them. */
function frameOf(documents: Packed[], frame: Frame): Frame {
  return {
    ...frame,
    aims: frame.aims.map(({ pc, belief }) => ({ pc, id: belief, belief: wordingOf(documents, belief) })),
    cast: frame.cast.map((member) => ({
      ...member,
      name: documents.find(({ uuid }) => uuid === member.uuid)?.name ?? member.name,
    })),
  };
}

function starterOf(documents: Packed[]): Starter | undefined {
  const journal = documents.find((document) => packFlags(document).starter);
  const { starter: written, starterWords } = packFlags(journal ?? {});
  if (!journal || !written) return undefined;
  const starter = inWords(written, starterWords);
  return {
    ...starter,
    title: journal.name,
    beliefs: starter.beliefs.map((id) => wordingOf(documents, id)),
    npcs: starter.npcs.flatMap((npc) => npcOf(documents, npc)),
    frames: starter.frames.map((frame) => frameOf(documents, frame)),
    gmPage: htmlOf(pagesOf(journal)[0]),
  };
}

function episodeOf(documents: Packed[], journal: Packed): Episode[] {
  const { episode: written, starterWords } = packFlags(journal);
  if (!written) return [];
  const { mystery, evolution, ...episode } = inWords(written, starterWords);
  const asked = documents.flatMap(pagesOf).find(({ _id }) => _id === mystery?.question);
  return [
    {
      ...episode,
      title: journal.name,
      gmPage: htmlOf(pagesOf(journal)[0]),
      frames: episode.frames.map((frame) => frameOf(documents, frame)),
      mystery: mystery && { ...mystery, question: asked?.name ?? "" },
      evolution: evolution && { ...evolution, belief: wordingOf(documents, evolution.belief) },
    },
  ];
}

export function packedStory(
  documents: Packed[],
): Pick<SettingSource, "contentNote" | "mysteries" | "starter" | "episodes"> {
  const mysteries = documents.filter((document) => packFlags(document).role === "mysteries").flatMap(pagesOf);
  return {
    contentNote: htmlOf(documents.flatMap(pagesOf).find((page) => packFlags(page).role === "contentNote")),
    mysteries: mysteries.map((page): Mystery => ({ question: page.name ?? "", text: htmlOf(page) })),
    starter: starterOf(documents),
    episodes: documents.flatMap((it) => episodeOf(documents, it)).sort((a, b) => a.number - b.number),
  };
}
