/** The setting's ready-made episodes, as offers. */
import { t } from "../../foundry/i18n";
import { agendasAfter, isFromEnding, STARTER } from "../../rules/prep/episodes";
import { episodeAhead } from "../../rules/prep/look-back";
import type { Episode, LikelyEnding } from "../../rules/setup/starter";
import type { CommandButton } from "../../ui/forms/command";
import { sameText } from "../../util/text";
import { factRow, type Fact, type FactRow } from "./facts";
import type { PrepViewer } from "./viewer";

interface EndingOffer {
  title: string;
  isPicked: boolean;
  agendas: { name: string; img: string; text: string }[];
  pick: CommandButton;
}

/** What the GM reads from while she runs an episode. */
export interface EpisodeText {
  /** As HTML. */
  gmPage: string;
  pageName: string;
  /** To read aloud, by paragraph. There is none until an ending is picked. */
  catalyst: string[];
}

export interface EpisodeOffer extends EpisodeText {
  number: number;
  title: string;
  isAdded: boolean;
  isOpen: boolean;
  /** What adding it brings, as a sentence. */
  contents: string;
  endings: EndingOffer[];
  /** Only for an episode that has no endings to pick from, such as the starter. */
  add?: CommandButton;
  answers: FactRow[];
}

function pickedEnding({ situation }: PrepViewer, { number, endings }: Episode): LikelyEnding | undefined {
  const added = situation.prep.episodes.find((each) => each.number === number);
  return added && endings[added.ending];
}

export async function episodeText(viewer: PrepViewer, episode: Episode): Promise<EpisodeText> {
  return {
    gmPage: await foundry.applications.ux.TextEditor.implementation.enrichHTML(episode.gmPage),
    pageName: t("Prep.GmPage", { number: episode.number }),
    catalyst: pickedEnding(viewer, episode)?.catalyst.split("\n").filter(Boolean) ?? [],
  };
}

function endingOffer(viewer: PrepViewer, episode: Episode, ending: LikelyEnding, index: number): EndingOffer {
  const { situation } = viewer;
  const agendas = agendasAfter(situation, ending);
  const isPicked = pickedEnding(viewer, episode) === ending;
  const losesDraft = situation.prep.agendas.some(
    (draft) =>
      agendas.some(({ faction }) => faction.id === draft.faction) && !isFromEnding(situation, episode, draft),
  );
  return {
    title: ending.title,
    isPicked,
    agendas: agendas.map(({ faction: { id, name }, text }) => ({ name, img: viewer.emblemOf(id), text })),
    pick: viewer.button(
      { type: "addEpisode", episode: episode.number, ending: index },
      t("Prep.PickEnding"),
      {
        spoken: t("Prep.PickEndingNamed", { title: ending.title }),
        icon: isPicked ? "check" : undefined,
        pressed: isPicked,
        confirm: losesDraft ? t("Prep.ReplaceDrafts") : undefined,
      },
    ),
  };
}

/** A Setting Belief that has already evolved needs no offer of an Evolution. */
function answersOf({ situation: { setting } }: PrepViewer, { mystery, evolution, finale }: Episode): Fact[] {
  const facts: Fact[] = [];
  const belief = setting.beliefs.find(({ wording }) => sameText(wording, evolution?.belief ?? ""));
  if (mystery) {
    const source = t("Prep.Source.Answer");
    facts.push({ about: "answer", text: mystery.question, detail: mystery.answer, source });
  }
  if (evolution && belief) {
    facts.push({
      about: "evolution",
      text: evolution.into,
      detail: evolution.why,
      source: t("Prep.Source.Evolution", { belief: belief.wording }),
      card: { aims: [{ actor: setting.actor, belief: belief.id }] },
    });
  }
  if (finale) facts.push({ about: "finale", text: t("Prep.Finale"), detail: finale, source: "" });
  return facts;
}

async function offerOf(viewer: PrepViewer, episode: Episode): Promise<EpisodeOffer> {
  const { situation } = viewer;
  const { number, title, endings, frames, npcs } = episode;
  const isAdded = situation.prep.episodes.some((each) => each.number === number);
  // A group that made its own setting from the worksheet may not want the episodes, so they start folded.
  const isFollowed = situation.isQuickStart || situation.prep.episodes.length > 0;
  const isMissing = number === STARTER && !isAdded && situation.isQuickStart;
  const add = (): CommandButton =>
    viewer.button({ type: "addEpisode", episode: number }, t("Prep.AddEpisode"), { icon: "add" });
  return {
    ...(await episodeText(viewer, episode)),
    number,
    title,
    isAdded,
    isOpen: isMissing || (isFollowed && number === episodeAhead(situation)),
    contents: t("Prep.Contents", { cards: frames.length, npcs: npcs.length }),
    endings: endings.map((ending, index) => endingOffer(viewer, episode, ending, index)),
    add: isAdded || endings.length > 0 ? undefined : add(),
    answers: answersOf(viewer, episode).map((fact) => factRow(viewer, fact)),
  };
}

export function episodeOffers(viewer: PrepViewer): Promise<EpisodeOffer[]> {
  return Promise.all(viewer.situation.readyEpisodes.map((episode) => offerOf(viewer, episode)));
}
