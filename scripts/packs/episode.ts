/** Turns the `episode` of a journal into what prep reads, and reports whatever wouldn't suit every table. */
import type { PackedEpisode } from "../../src/data/flags";
import type { LikelyEnding, StarterAgenda, StarterNpc } from "../../src/rules/setup/starter";
import { SETTING_BELIEFS } from "../../src/rules/setup/steps";
import { beliefId } from "./actors";
import type { EpisodeData, StarterData } from "./formats";
import { framesText, packedFrames } from "./frames";
import { pageId, type Library } from "./library";
import { addedNote, prose } from "./prose";
import type { Source } from "./sources";
import { blocks, type Generated } from "./starter-pages";

/** The episode that closes a season. */
const LAST = 3;

/** An episode as it is written, and where, with the starter that it follows. */
export interface WrittenEpisode {
  library: Library;
  source: Source<"JournalEntry">;
  episode: EpisodeData;
  starter: StarterData;
}

export function writtenEpisode(library: Library, source: Source<"JournalEntry">): WrittenEpisode | undefined {
  const { episode } = source.data;
  if (!episode) return undefined;
  const starter = library.beside(source, "JournalEntry").find(({ data }) => data.starter)?.data.starter;
  if (!starter) source.report("episode", "the setting has no starter for it to follow");
  return starter && { library, source, episode, starter };
}

function endingOf(written: WrittenEpisode, ending: LikelyEnding, index: number): LikelyEnding {
  const { library, source, starter } = written;
  const field = `episode.endings.${index}`;
  const inPlay = [starter.focus, ...starter.agendas].map(({ faction }) => faction);
  const onCard = [ending.focus, ...ending.agendas].map(({ faction }) => faction);
  if (!inPlay.slice(0, SETTING_BELIEFS).includes(ending.focus.faction)) {
    source.report(
      `${field}.focus`,
      "must be one of the starter's first three Factions, which every table has",
    );
  }
  for (const faction of new Set([...inPlay, ...onCard])) {
    const lines = onCard.filter((each) => each === faction).length;
    if (lines !== 1) source.report(field, `needs one Agenda for "${faction}", and has ${lines}`);
  }
  const agendaOf = ({ faction, text }: StarterAgenda): StarterAgenda => ({
    faction: library.findOfType(source, field, faction, "faction")?.id ?? "",
    text,
  });
  return { ...ending, focus: agendaOf(ending.focus), agendas: ending.agendas.map(agendaOf) };
}

function npcOf(
  { library, source }: WrittenEpisode,
  npc: EpisodeData["npcs"][number],
  index: number,
): StarterNpc {
  const field = `episode.npcs.${index}`;
  if (library.beside(source, "Actor").some(({ data }) => data.name === npc.name)) {
    source.report(`${field}.name`, `the setting already has an Actor named "${npc.name}"`);
  }
  return {
    ...npc,
    img: npc.img && library.image(source, `${field}.img`, npc.img),
    description:
      prose(library, source, `${field}.description`, npc.description) + addedNote(source.data.added),
  };
}

/** Whoever of the starter's cast is seated has a scene that is aimed at them. */
function checkAims({ library, source, episode, starter }: WrittenEpisode): void {
  const aims = episode.frames.flatMap((frame) => frame.aims);
  for (const { pc } of starter.cast) {
    const actor = library.find(source, "episode.frames", pc);
    if (actor?.type === "Actor" && !actor.data.beliefs.some((wording) => aims.includes(wording))) {
      source.report("episode.frames", `none is aimed at a Belief of ${actor.data.name}`);
    }
  }
}

function checkPlaceInSeason({ source, episode }: WrittenEpisode, season: EpisodeData[]): void {
  const { number, evolution, finale } = episode;
  const count = (wanted: number): number => season.filter((each) => each.number === wanted).length;
  if (count(number) > 1) source.report("episode.number", `another episode is number ${number}`);
  if (number > 2 && !count(number - 1)) source.report("episode.number", `there is no episode ${number - 1}`);
  if (number === LAST && !(evolution && finale)) {
    source.report("episode", `episode ${LAST} needs an evolution and a finale`);
  }
  if (!source.data.pages[0]?.name.includes(String(number))) {
    source.report("pages.0.name", `the GM's page must have the episode's number, ${number}, in its name`);
  }
}

function evolutionOf({ library, source, episode, starter }: WrittenEpisode): PackedEpisode["evolution"] {
  const [{ evolution }, setting] = [episode, library.settingOf(source)];
  if (!evolution || !setting) return undefined;
  if (!starter.beliefs.includes(evolution.belief)) {
    source.report("episode.evolution.belief", `"${evolution.belief}" is not one of the starter's Beliefs`);
  }
  return { ...evolution, belief: beliefId(setting, evolution.belief) };
}

export function packedEpisode(written: WrittenEpisode): PackedEpisode {
  const { library, source, episode } = written;
  const { number, endings, npcs, frames, mystery, finale = "" } = episode;
  const season = library.beside(source, "JournalEntry").flatMap(({ data }) => data.episode ?? []);
  const soFar = season.filter((each) => each.number <= number);
  const newNpcs = soFar.flatMap((each) => each.npcs.map(({ name }) => name));
  const asked = library.page(source, "episode.mystery.page", mystery.page);
  checkPlaceInSeason(written, season);
  checkAims(written);
  return {
    number,
    endings: endings.map((ending, index) => endingOf(written, ending, index)),
    npcs: npcs.map((npc, index) => npcOf(written, npc, index)),
    frames: packedFrames({ ...written, field: "episode.frames", newNpcs }, frames),
    mystery: asked && { question: pageId(asked.journal.id, asked.name), answer: mystery.answer },
    evolution: evolutionOf(written),
    finale,
  };
}

/** The journal pages that show an episode's data to a reader. */
export function episodePages({ library, source, episode }: WrittenEpisode): Generated[] {
  const { endings, npcs, frames, mystery, evolution, finale } = episode;
  const line = ({ faction, text }: StarterAgenda): string =>
    `- [${library.find(source, "episode.endings", faction)?.data.name}](@${faction}): ${text}`;
  const cards = endings.flatMap(({ title, catalyst, focus, agendas }) => [
    `## ${title}`,
    ...catalyst.split("\n"),
    [focus, ...agendas].map(line).join("\n"),
  ]);
  const people = npcs.flatMap(({ name, strengths, description, secret }) => [
    `## ${name}`,
    `*${strengths.join(", ")}*`,
    description,
    `**Secret.** ${secret}`,
  ]);
  const answers = [
    `## ${library.page(source, "episode.mystery.page", mystery.page)?.name}`,
    ...mystery.answer.split("\n"),
    ...(evolution
      ? ["## An Evolution", `*${evolution.belief}* becomes *${evolution.into}*.`, evolution.why]
      : []),
    ...(finale ? ["## An ending", ...finale.split("\n")] : []),
  ];
  return [
    {
      name: "How it begins",
      text: blocks("Pick how the last episode ended. The first Agenda is the focus.", ...cards),
    },
    { name: "New NPCs", text: blocks(...people) },
    { name: "Scene frames", text: framesText(library, source, frames) },
    { name: "Answers", text: blocks(...answers) },
  ];
}
