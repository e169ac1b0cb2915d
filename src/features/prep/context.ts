/** The prep's two screens: the page for between games, and the Table's drawer for play. Only GMs see either. */
import { library } from "../../campaign/packs/library";
import { settingLook } from "../../campaign/packs/setting-look";
import { episodesOf } from "../../campaign/records/journal";
import type { TableViewer } from "../../campaign/table/viewer";
import { gmNotesId } from "../../data/id";
import { recordsOf } from "../../data/records";
import { systemOf } from "../../data/system";
import { t } from "../../foundry/i18n";
import { actorAt } from "../../foundry/lookup";
import { LIMITS } from "../../rules/limits";
import { unusedFactions } from "../../rules/prep/adding";
import { episodeAhead, LookBack } from "../../rules/prep/look-back";
import { sourceKey, type SourceFaction } from "../../rules/setup/source";
import type { CommandButton } from "../../ui/forms/command";
import { prose } from "../../ui/forms/editing";
import { loadPartials } from "../../ui/templates";
import { agendaDrafts, type AgendaDraft } from "./agendas";
import { cardGroups, type CardGroup } from "./cards";
import { episodeOffers, episodeText, type EpisodeOffer, type EpisodeText } from "./episodes";
import {
  feedback,
  mysteries,
  offStage,
  pcFacts,
  questions,
  type FactList,
  type FactRow,
  type PcFacts,
} from "./facts";
import { hiddenThings, thingsInPlay, type ThingRow } from "./hidden";
import { draftButtons, PrepViewer, type PrepField } from "./viewer";

interface SharedContext {
  limits: typeof LIMITS;
  cards: CardGroup[];
  /** The NPCs that the GM has notes on, as HTML. */
  secrets: { actor: string; name: string; img: string; html: string }[];
  hidden: ThingRow[];
  inPlay: ThingRow[];
  factions: { id: string; name: string }[];
  addNpc: CommandButton;
  addTie: CommandButton;
  notes: PrepField;
  /** The journal of what her pasted notes kept from the players. */
  journal?: { uuid: string; name: string };
}

export interface PrepDrawerContext extends SharedContext {
  /** The ready-made episode that is being played. */
  episode?: EpisodeText;
}

export interface PrepPageContext extends SharedContext {
  campaign: string;
  title: string;
  picture: string;
  episodes: EpisodeOffer[];
  questions: FactRow[];
  feedback: FactRow[];
  pcs: PcFacts[];
  agendas: AgendaDraft[];
  useAll?: CommandButton;
  offStage: FactList;
  mysteries: FactList;
  restore?: CommandButton;
  addCard: CommandButton;
  unused: (SourceFaction & { add: CommandButton })[];
  beliefs: { id: string; wording: string }[];
  addFaction: CommandButton;
}

const PARTIALS = [
  ...["drawer", "cards", "card", "card-editor", "episode", "episode-text", "fact", "facts", "pcs"],
  ...["agendas", "secrets", "hidden", "thing", "faction", "line", "notes"],
];

/** The rest of a form's command is in its fields. */
const submit = (type: string, label: string): CommandButton => ({
  command: { type },
  label,
  icon: "add",
  look: "is-small",
});

function secretsOf(viewer: PrepViewer): Promise<SharedContext["secrets"]> {
  const noted = viewer.situation.allNpcs.flatMap(({ actor, name }) => {
    const npc = actorAt(actor);
    return npc && systemOf(npc, "face", "majorNpc")?.notes ? { actor, name, npc } : [];
  });
  return Promise.all(
    noted.map(async ({ actor, name, npc }) => ({
      actor,
      name,
      img: viewer.portraitOf(actor),
      html: (await prose(npc, "notes")).html,
    })),
  );
}

async function read(atTable: TableViewer): Promise<{ viewer: PrepViewer; past: LookBack }> {
  const { uuid, system } = atTable.setting;
  const [source] = await Promise.all([
    library.readySetting(system.setup.source),
    loadPartials("prep", PARTIALS),
  ]);
  return { viewer: new PrepViewer(atTable, source), past: new LookBack(recordsOf(episodesOf(uuid))) };
}

async function sharedContext(viewer: PrepViewer, past: LookBack, editing?: string): Promise<SharedContext> {
  const { allFactions, prep, setting } = viewer.situation;
  const journal = game.journal.get(gmNotesId(actorAt(setting.actor)?.id ?? ""));
  return {
    limits: LIMITS,
    cards: cardGroups(viewer, past, editing),
    secrets: await secretsOf(viewer),
    hidden: hiddenThings(viewer),
    inPlay: thingsInPlay(viewer),
    factions: allFactions,
    addNpc: submit("addHiddenNpc", t("Prep.Make")),
    addTie: submit("secretTie", t("Prep.Make")),
    notes: viewer.field({ type: "writeNotes", text: prep.notes }),
    journal: journal && { uuid: journal.uuid, name: journal.name },
  };
}

export async function drawerContext(atTable: TableViewer): Promise<PrepDrawerContext> {
  const { viewer, past } = await read(atTable);
  const { prep, readyEpisodes, table } = viewer.situation;
  // One that was added for next week isn't being played yet.
  const episode = readyEpisodes.findLast(
    ({ number }) => number <= table.episode && prep.episodes.some((added) => added.number === number),
  );
  return { ...(await sharedContext(viewer, past)), episode: episode && (await episodeText(viewer, episode)) };
}

function factionOffer(viewer: PrepViewer, faction: SourceFaction): PrepPageContext["unused"][number] {
  const command = { type: "addUnusedFaction", key: sourceKey(faction), agenda: "", hidden: false } as const;
  const spoken = t("Prep.AddNamed", { name: faction.name });
  return { ...faction, add: viewer.button(command, t("Prep.Add"), { icon: "add", spoken }) };
}

/** `editing` is the id of the card that is being written. */
export async function pageContext(atTable: TableViewer, editing?: string): Promise<PrepPageContext> {
  const { viewer, past } = await read(atTable);
  const { situation } = viewer;
  const setting = actorAt(atTable.setting.uuid);
  const restore = (): CommandButton =>
    viewer.button({ type: "restoreFacts" }, t("Prep.Restore"), { icon: "undo", look: "is-small is-quiet" });
  return {
    ...(await sharedContext(viewer, past, editing)),
    campaign: atTable.setting.name,
    title: t("Prep.Heading", { number: episodeAhead(situation) }),
    picture: situation.table.backdrop || (setting ? settingLook(setting).picture : ""),
    episodes: await episodeOffers(viewer),
    questions: questions(viewer, past),
    feedback: feedback(viewer, past),
    pcs: pcFacts(viewer, past),
    agendas: agendaDrafts(viewer),
    useAll: draftButtons(atTable).all,
    offStage: offStage(viewer, past),
    mysteries: mysteries(viewer),
    restore: situation.prep.dismissed.length > 0 ? restore() : undefined,
    addCard: viewer.button({ type: "addCard" }, t("Prep.AddCard"), { icon: "add", key: "newCard" }),
    unused: unusedFactions(situation).map((faction) => factionOffer(viewer, faction)),
    beliefs: situation.setting.beliefs,
    addFaction: submit("addFaction", t("Prep.Add")),
  };
}
