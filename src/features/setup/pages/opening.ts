/** From a built Setting to its first scene: the shared opening, or the short version for a latecomer. */
import { agreedTopics } from "../../../campaign/boundaries/topics";
import { t } from "../../../foundry/i18n";
import { actorAt } from "../../../foundry/lookup";
import { world } from "../../../foundry/world";
import { uuidOf } from "../../../referee/world";
import { hasBegun } from "../../../rules/setup/opening";
import type { SettingLook } from "../../../rules/setup/source";
import { OPENING_PAGES, type OpeningPage } from "../../../rules/setup/state";
import type { CommandButton } from "../../../ui/forms/command";
import { settingLook } from "../../../campaign/packs/setting-look";
import { TableViewer } from "../../../campaign/table/viewer";
import { gmJournalId } from "../build-starter";
import { boundaries, lengths, type BoundariesContext } from "./boundaries";
import { casting, type CastingContext } from "./casting";
import { missingOf } from "./missing";
import * as story from "./story";
import type { CastingViewer } from "./viewer";
import type { GapContext, StepLink } from "./parts";
import { isSharedScreen } from "../../../campaign/people/people";

/** What someone who missed the opening should know before they choose. */
interface BriefContext {
  game: string;
  limits: { title: string; topics: string }[];
  introduction: string;
  catalyst: string;
}

interface Bodies {
  introduction: story.IntroductionContext;
  boundaries: BoundariesContext;
  cast: CastingContext;
  catalyst: story.CatalystContext;
  preludes: story.PreludesContext;
  scene: story.SceneContext;
  brief: BriefContext;
}

/** For `setup/opening.hbs`. A button is false for someone who may not press it. */
export interface OpeningContext {
  page: keyof Bodies;
  look?: SettingLook;
  name: string;
  img?: string;
  genre: string;
  title: string;
  hint: string;
  steps: StepLink[];
  note?: story.NoteContext;
  body: Partial<Bodies>;
  /** The choice between a campaign and a one-shot. */
  length: BoundariesContext["choices"][number] | false;
  gaps: GapContext[];
  /** The UUID of the journal with the GM's page, or blank. */
  gmPage: string;
  /** In one room, the TV is set up before play starts. */
  offersDisplay: boolean;
  buttons: (CommandButton | false)[];
  /** A player's own way on, while the GM isn't turning their pages. */
  onward: "cast" | "table" | false;
  isFollowing: boolean;
}

const PRIMARY = { look: "is-primary", icon: "next", key: "next" };

/** The page that the group is on. */
function sharedPage({ situation: { setup } }: CastingViewer): OpeningPage | undefined {
  return setup.opening === "" ? undefined : setup.opening;
}

const isPast = (page: OpeningPage, other: OpeningPage): boolean =>
  OPENING_PAGES.indexOf(page) > OPENING_PAGES.indexOf(other);

/** A group that filled in its own worksheet began with the boundaries, and isn't asked again. */
function pagesOf({ situation: { setup } }: CastingViewer): OpeningPage[] {
  const isSkipped = setup.way === "custom" && setup.opening !== "boundaries";
  return OPENING_PAGES.filter((page) => !(isSkipped && page === "boundaries"));
}

/** A player who has no PC doesn't go past the cast, and first catches up on the pages that they missed. */
function ownPage(viewer: CastingViewer, isBriefed: boolean): keyof Bodies {
  const shared = sharedPage(viewer);
  const isChoosing = !viewer.sender.isGM && !viewer.own;
  if (!isChoosing || (shared && isPast("cast", shared))) return shared ?? "cast";
  return isBriefed ? "cast" : "brief";
}

async function brief(viewer: CastingViewer): Promise<BriefContext> {
  const { boundaries: agreed, episode } = viewer.situation.table;
  const shared = sharedPage(viewer);
  const isYetToBeRead = shared !== undefined && isPast("catalyst", shared);
  return {
    game: agreed.game,
    limits: agreedTopics(viewer.situation.table),
    introduction: (await story.introduction(viewer)).html,
    catalyst: episode === 1 && !isYetToBeRead ? story.catalyst(viewer).html : "",
  };
}

const BODIES: { [Page in keyof Bodies]: (viewer: CastingViewer) => Bodies[Page] | Promise<Bodies[Page]> } = {
  introduction: story.introduction,
  boundaries: ({ setting }) => boundaries(new TableViewer(setting)),
  cast: casting,
  catalyst: story.catalyst,
  preludes: story.preludes,
  scene: story.scene,
  brief,
};

function castHint({ sender, own }: CastingViewer, { choices, spares }: CastingContext): string {
  if (sender.isGM) return t(isSharedScreen() ? "Room.CastingHint" : "Setup.CastingHint");
  if (own) return "";
  return t(choices.length + spares.length > 0 ? "Setup.ChooseHint" : "Setup.CreateHint");
}

function beginButton(viewer: CastingViewer): CommandButton | false {
  const label = t(hasBegun(viewer.situation.table) ? "Opening.ToTable" : "Table.FirstScene");
  // Where a scene is ready, that is the easier start.
  const isOnly = sharedPage(viewer) !== "scene" || !story.readyFrame(viewer);
  return viewer.forGM({ type: "begin" }, label, isOnly ? PRIMARY : { key: PRIMARY.key });
}

function turningButtons(viewer: CastingViewer, page: OpeningPage): OpeningContext["buttons"] {
  const pages = pagesOf(viewer);
  const index = pages.indexOf(page);
  const [previous, next] = [pages[index - 1], pages[index + 1]];
  // Skipping leaves a group that has no PCs yet with the page on which they are made.
  const skip = viewer.situation.setup.stage === "done" ? "begin" : "turnTo";
  return [
    Boolean(next) && viewer.forGM({ type: skip }, t("Opening.Skip"), { look: "is-quiet", key: "skip" }),
    Boolean(previous) &&
      viewer.forGM({ type: "turnTo", page: previous }, t("Setup.Back"), { icon: "back", key: "back" }),
    next ? viewer.forGM({ type: "turnTo", page: next }, t("Setup.Next"), PRIMARY) : beginButton(viewer),
  ];
}

function buttonsAfterOpening(viewer: CastingViewer): OpeningContext["buttons"] {
  const { table } = viewer.situation;
  return [
    viewer.forGM({ type: "turnTo", page: "introduction" }, t("Opening.Show"), { look: "is-quiet" }),
    table.phase === "setup" && beginButton(viewer),
  ];
}

function stepsOf(viewer: CastingViewer, current: OpeningPage): StepLink[] {
  return pagesOf(viewer).map((page) => {
    const label = t(`Opening.Page.${page}.Short`);
    const goTo = viewer.forGM({ type: "turnTo", page }, label, { look: "sp-step" });
    return { label, goTo, isCurrent: page === current, isDone: isPast(current, page) };
  });
}

function gmPageOf({ sender, setting, starter }: CastingViewer): string {
  const uuid = sender.isGM && starter ? uuidOf("JournalEntry", gmJournalId(setting, starter)) : "";
  return world.get(uuid) ? uuid : "";
}

function onwardFrom(viewer: CastingViewer, page: keyof Bodies): OpeningContext["onward"] {
  const { setup } = viewer.situation;
  if (page === "brief") return "cast";
  return (
    setup.stage === "done" && !setup.opening && (viewer.sender.isGM || viewer.own !== undefined) && "table"
  );
}

/** What this user has been shown of the opening. */
export interface Seen {
  /** They have seen its first pages, or the short version of them. */
  isBriefed: boolean;
  /** The page on which they were shown the content note. */
  notePage?: OpeningContext["page"];
}

/** The content note goes with the boundaries. Someone who missed those gets it on the first page that they see. */
function showsNote(viewer: CastingViewer, page: keyof Bodies, { notePage = page }: Seen): boolean {
  if (page === "boundaries" || page === "brief") return true;
  const shared = sharedPage(viewer);
  return !viewer.sender.isGM && shared !== undefined && isPast(shared, "boundaries") && page === notePage;
}

export async function openingPage(viewer: CastingViewer, seen: Seen): Promise<OpeningContext> {
  const { setting, sender, own, situation } = viewer;
  const [shared, page] = [sharedPage(viewer), ownPage(viewer, seen.isBriefed)];
  const actor = actorAt(setting.uuid);
  const isChoosing = page === "cast" && !sender.isGM && !own;
  const isWaiting = shared !== undefined || situation.setup.stage === "characters";
  const asksLength =
    sender.isGM && (page === "scene" || (page === "cast" && !shared && situation.table.episode === 1));
  const body: OpeningContext["body"] = { [page]: await BODIES[page](viewer) };
  return {
    page,
    look: actor && settingLook(actor),
    name: setting.name,
    img: setting.img,
    genre: setting.system.genre,
    title: isChoosing ? t("Setup.WhoAreYou", { name: setting.name }) : t(`Opening.Page.${page}.Title`),
    hint: body.cast ? castHint(viewer, body.cast) : t(`Opening.Page.${page}.Hint`),
    steps: shared ? stepsOf(viewer, shared) : [],
    note: showsNote(viewer, page, seen) ? story.contentNote(viewer) : undefined,
    body,
    length: asksLength && lengths(new TableViewer(setting)),
    gaps: isWaiting ? missingOf(viewer, !shared || !isPast("cast", shared)) : [],
    gmPage: gmPageOf(viewer),
    offersDisplay: isSharedScreen() && page === "introduction",
    buttons: shared ? turningButtons(viewer, shared) : buttonsAfterOpening(viewer),
    onward: onwardFrom(viewer, page),
    isFollowing: !sender.isGM && page === shared && !isChoosing,
  };
}
