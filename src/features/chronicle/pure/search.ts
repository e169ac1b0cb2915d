/** Finds pages by their words, or by whom they are about. It reads the records, and tells none of them. */
import type { Episode, Page } from "../../../rules/chronicle/episodes";
import { linesOf } from "../../../rules/chronicle/lines";
import type { ConflictRecord } from "../../../rules/conflict/record";
import { dialogueIn } from "../../../rules/dialogue/lines";
import type { Work } from "../../../util/slices";
import { fold } from "../../../util/text";
import { callingNames, hasName } from "../../../util/mentions";

/** A character, an NPC, a Faction or a Belief. */
export interface Subject {
  /** How records refer to it: by UUID, or for a Faction by id. A Faction's Face stands for it too. */
  references: string[];
  /** A page that has one of these as whole words is about it as well. */
  names: string[];
}

interface Indexed {
  text: string;
  references: Set<string>;
}

/** Who or what a page refers to, with the name that it shows for them. */
type Mention = [reference: string, name: string];

const beliefOf = ({ actor, belief }: { actor: string; belief: string }): Mention => [
  `${actor}.Item.${belief}`,
  "",
];
const personOf = ({ actor, name }: { actor: string; name: string }): Mention => [actor, name];

/** Someone who took part. The page may not show their name, so a search for it doesn't find the page. */
const partOf = (person?: { actor: string } | null): Mention => [person?.actor ?? "", ""];

function sidesOf(conflicts: ConflictRecord[]): Mention[] {
  return conflicts.flatMap(({ sides, costs }) => [
    ...sides.map(({ actor, npc, name }): Mention => [npc ?? actor, name]),
    ...costs.map(partOf),
  ]);
}

function mentionsIn(page: Page): Mention[] {
  switch (page.kind) {
    case "scene": {
      const claims = [...page.claims, ...(page.unpaid ?? [])];
      return [
        ...[page.platform, page.tilt, page.question, page.answer].map(partOf),
        ...sidesOf(page.conflicts),
        ...dialogueIn(page).map(personOf),
        ...(page.stage ?? []).map(({ npc, name }): Mention => [npc, name]),
        ...[...claims, ...page.retired, ...(page.quotations?.lines ?? [])].map(personOf),
        ...claims.map(beliefOf),
      ];
    }
    case "interlude":
      return [...sidesOf(page.conflicts), ...dialogueIn(page).map(personOf)];
    case "agenda": {
      const picks = page.picks.filter(({ kind }) => kind !== "pass");
      return [
        ...page.lines.filter(({ text }) => text).map(({ faction, name }): Mention => [faction, name]),
        ...page.lines.map(({ claimer }) => partOf(claimer)),
        ...picks.flatMap((pick): Mention[] => [
          personOf(pick),
          [pick.faction, pick.factionName],
          ["", pick.otherName],
        ]),
      ];
    }
    case "belief":
      return [personOf(page), beliefOf(page), ...(page.inspirer ? [personOf(page.inspirer)] : [])];
    case "note":
      return page.pc ? [personOf(page.pc)] : [];
    default:
      return page.lines.map(personOf);
  }
}

function textsIn(page: Page): string[] {
  if (page.kind === "note") return [page.title, ...page.lines];
  const quoted = page.kind === "scene" && page.quotations ? linesOf(page.quotations) : [];
  return [...linesOf(page), ...quoted].map(({ text }) => text);
}

/** A page that changes is read anew, as another object. */
const index = new WeakMap<Page, Indexed>();

function indexed(page: Page): Indexed {
  const known = index.get(page);
  if (known) return known;
  const mentions = mentionsIn(page);
  const text = fold([...textsIn(page), ...mentions.map(([, name]) => name)].join("\n"));
  const entry = { text, references: new Set(mentions.map(([reference]) => reference)) };
  index.set(page, entry);
  return entry;
}

/** Reads every page ahead, so that the first search is as quick as the next. */
export function* indexing(episodes: Episode[]): Work<void> {
  for (const { pages } of episodes) {
    pages.forEach(indexed);
    yield;
  }
}

export interface Found {
  episode: Episode;
  page: Page;
}

/** The pages that hold every word and are about the subject, newest episode first. */
export function search(episodes: Episode[], words: string[], subject?: Subject): Found[] {
  const names = subject?.names.flatMap(callingNames) ?? [];
  const isAbout = ({ text, references }: Indexed): boolean =>
    !subject ||
    subject.references.some((each) => references.has(each)) ||
    names.some((name) => hasName(text, name));
  return episodes.toReversed().flatMap((episode) => {
    const title = fold(episode.title);
    const wanted = words.filter((word) => !title.includes(word));
    const fits = (entry: Indexed): boolean =>
      wanted.every((word) => entry.text.includes(word)) && isAbout(entry);
    return episode.pages.filter((page) => fits(indexed(page))).map((page) => ({ episode, page }));
  });
}
