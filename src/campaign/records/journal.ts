/** Reads the episodes from the journal, as far as their audience may see them. Only the referee writes there. */
import { sparkFlags } from "../../data/flags";
import { recordsOf } from "../../data/records";
import { inStoryOrder, type Episode, type Page } from "../../rules/chronicle/episodes";
import { systemOf } from "../../data/system";
import { idIn } from "../../referee/world";
import { masked, type Mask } from "../../rules/chronicle/masked";
import type { QuotationsRecord } from "../../rules/chronicle/quotations";
import type { EpisodeFlag, TableRecord, SceneRecord } from "../../rules/table/records";
import { memoize } from "../../util/memoize";
import { plainText } from "../../util/html";
import { campaignActors } from "../../foundry/campaign";
import { hiddenNames, isHidden } from "../../foundry/hidden";
import { t } from "../../foundry/i18n";
import { maySee, type Audience } from "../../foundry/visibility";
import { actorAt } from "../../foundry/lookup";
import { importedSettings } from "../packs/imported";
import { manifestFlags } from "../packs/packed";

type Entry = JournalEntry.Implementation;
type JournalPage = JournalEntryPage.Implementation;

interface JournalFlags {
  episode?: EpisodeFlag;
  title?: string;
  /** When a page was first written, if it has since been restored from a file. */
  time?: number;
  record?: TableRecord | null;
  quotations?: QuotationsRecord;
}

export const journalFlags: (document: object) => JournalFlags = sparkFlags;

/** What an audience may know of the campaign whose Setting has this UUID. */
export function maskFor(audience: Audience, setting: string): Mask {
  const campaign = actorAt(setting);
  let names: Set<string> | undefined;
  return {
    someone: t("Ui.Someone"),
    isHidden: memoize((reference) => isHidden(reference, audience, campaign)),
    hiddenNames: () => (names ??= hiddenNames(audience, campaign)),
    npcOf({ actor, name }) {
      if (actorAt(actor)?.name === name) return undefined;
      return campaignActors().find((npc) => npc.name === name && systemOf(npc, "face", "majorNpc"))?.uuid;
    },
  };
}

function pageOf(page: JournalPage, mask: Mask): Page | undefined {
  const { record, quotations, time = page._stats.createdTime ?? 0 } = journalFlags(page);
  const filing = { uuid: page.uuid, time, isHidden: !maySee(page, "everyone") };
  const told = record ?? quotations;
  if (told) return { ...masked(told, mask), ...filing };
  // The chronicle is read aloud and shown around, so a note that is the GM's own stays in the journal.
  const text = filing.isHidden ? "" : plainText(page.text.content ?? "");
  return text ? { kind: "note", title: page.name, lines: text.split(/\s*\n\s*/), ...filing } : undefined;
}

/** Puts quotations with their scene, so that hiding the scene hides them too. */
function withQuotationsInScenes(pages: Page[]): Page[] {
  return pages.filter((page) => {
    if (page.kind !== "quotations") return true;
    const scene = pages.findLast((other) => other.kind === "scene" && other.number === page.number);
    if (scene?.kind === "scene") scene.quotations = page;
    return !scene && page.lines.length > 0;
  });
}

/** An episode's title until the GM gives it one. */
export function firstTitleOf(setting: string, episode: number): string {
  const setup = systemOf(actorAt(setting), "setting")?.setup;
  if (episode !== 1 || !setup) return "";
  const { starterTitle, way, catalyst, source } = setup;
  if (starterTitle || way !== "quick" || !catalyst) return starterTitle;
  // Earlier releases stored the starter's Catalyst, but not its title.
  const imported = importedSettings().find(({ id }) => id === source);
  return imported?.starter?.title ?? manifestFlags(source)?.starterTitle ?? "";
}

function read(entry: Entry, { setting, number }: EpisodeFlag, audience: Audience): Episode {
  const mask = maskFor(audience, setting);
  const isSeen = ({ uuid }: Page): boolean => maySee(entry.pages.get(idIn(uuid)), audience);
  const all = entry.pages.contents
    .sort((a, b) => a.sort - b.sort)
    .flatMap((page) => pageOf(page, mask) ?? []);
  const pages = inStoryOrder(withQuotationsInScenes(all).filter(isSeen));
  for (const page of pages) {
    if (page.kind === "scene" && page.quotations && !isSeen(page.quotations)) delete page.quotations;
  }
  const title = maySee(entry, audience) ? (journalFlags(entry).title ?? firstTitleOf(setting, number)) : "";
  return { number, title, uuid: entry.uuid, pages };
}

/** Each episode is read again, for each audience, only after a change that bears on it. */
let known = new WeakMap<Entry, Map<Audience, Episode>>();

function forgetAll(): void {
  known = new WeakMap();
}

function forget(entry: Entry | null): void {
  if (entry) known.delete(entry);
}

/** Whether an update of an actor, an item or a user may change who sees what. */
export function changesVisibility(changes: object): boolean {
  const paths = Object.keys(foundry.utils.flattenObject(changes));
  return paths.some((path) => /^((==)?ownership|system\.hidden|role)\b/.test(path));
}

Hooks.on("updateJournalEntry", forget);
for (const hook of ["createJournalEntryPage", "updateJournalEntryPage", "deleteJournalEntryPage"] as const)
  Hooks.on(hook, (page: JournalPage) => forget(page.parent));
for (const hook of ["deleteActor", "deleteItem", "createUser", "deleteUser"] as const)
  Hooks.on(hook, forgetAll);
for (const hook of ["updateActor", "updateItem", "updateUser"] as const) {
  Hooks.on(hook, (_document: unknown, changes: object) => {
    if (changesVisibility(changes)) forgetAll();
  });
}

/** The recorded episodes of the Setting with this UUID, in order. Treat them as read-only. */
export function episodesOf(setting: string, audience: Audience = game.user): Episode[] {
  return game.journal.contents
    .flatMap((entry) => {
      const flag = journalFlags(entry).episode;
      if (flag?.setting !== setting) return [];
      const readings = known.get(entry) ?? new Map<Audience, Episode>();
      const episode = readings.get(audience) ?? read(entry, flag, audience);
      known.set(entry, readings.set(audience, episode));
      return episode;
    })
    .sort((a, b) => a.number - b.number);
}

/** The scenes of one episode that this user may see. */
export function scenesOf(setting: string, episode: number): SceneRecord[] {
  const episodes = episodesOf(setting).filter(({ number }) => number === episode);
  return recordsOf(episodes).filter((record) => record.kind === "scene");
}
