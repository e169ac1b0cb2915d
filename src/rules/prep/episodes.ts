/** Brings a setting's ready-made episodes into the prep, fitted to the table as it now is. */
import { sameText } from "../../util/text";
import { Refusal } from "../refusal";
import type { SettingSource } from "../setup/source";
import type { Aim, CastMember, Episode, LikelyEnding, StarterNpc } from "../setup/starter";
import { agendaLines, cardIsDue } from "../table/agendas";
import { isScenePhase } from "../table/state";
import { addCard, playFrame } from "./cards";
import { fillBlankAgendas, putDraft } from "./drafts";
import { cardThatFrames } from "./following";
import { command, playAtTable, type PrepFaction, type PrepMove, type PrepSituation } from "./move";
import type { CardAim } from "./state";
import { requireNpc } from "./hiding";
import { requireRoomForNpc } from "../table/stage";

/** What the prep takes from the published or imported setting that the campaign began with. */
export type PrepSource = Partial<Pick<SettingSource, "factions" | "starter" | "episodes" | "mysteries">>;

export const STARTER = 1;

/** The starter, and the episodes after it. */
export function readyEpisodesOf({ starter, episodes = [] }: PrepSource): Episode[] {
  if (!starter) return episodes;
  const { title, gmPage, npcs, frames } = starter;
  return [{ number: STARTER, title, gmPage, npcs, frames, endings: [], finale: "" }, ...episodes];
}

/** An ending's Agendas for the Factions that the campaign has, the focus first. */
export function agendasAfter(
  { allFactions }: PrepSituation,
  { focus, agendas }: LikelyEnding,
): { faction: PrepFaction; text: string; isFocus: boolean }[] {
  return [focus, ...agendas].flatMap((agenda) => {
    // A compendium names a Faction by its id, and a file by its name.
    const faction = allFactions.find(
      ({ id, name }) => id === agenda.faction || sameText(name, agenda.faction),
    );
    return faction ? { faction, text: agenda.text, isFocus: agenda === focus } : [];
  });
}

/** Whether one of an episode's endings gives a Faction these words. */
export function isFromEnding(
  situation: PrepSituation,
  { endings }: Episode,
  line: { faction: string; text: string },
): boolean {
  return endings
    .flatMap((ending) => agendasAfter(situation, ending))
    .some(({ faction, text }) => faction.id === line.faction && text === line.text);
}

function findNpc({ allNpcs }: PrepSituation, { name, uuid }: CastMember): string | undefined {
  const isCopy = ({ actor, copyOf }: PrepSituation["allNpcs"][number]): boolean =>
    copyOf === uuid || uuid?.endsWith(`.${actor}`) === true;
  return (allNpcs.find(isCopy) ?? allNpcs.find((npc) => sameText(npc.name, name)))?.actor;
}

/** Finds a Belief by any wording that it has had. That of an unplayed ready PC is kept, in case they join. */
function aimsAt({ wordings }: PrepSituation, { pc, belief, id }: Aim): CardAim[] {
  const held = wordings.filter(({ wording }) => sameText(wording, belief));
  if (held.length > 0) return held.map((each) => ({ actor: each.actor, belief: each.belief }));
  return pc && id ? [{ actor: `Actor.${pc}`, belief: id }] : [];
}

/** Finds or makes an NPC, and gives their UUID. One of the quick start whom the GM deleted isn't made again. */
function addNpc(move: PrepMove, { number }: Episode, npc: StarterNpc): string | undefined {
  const actor = findNpc(move, { name: npc.name, uuid: npc.packed?.uuid });
  if (actor && npc.secret) move.changes.push({ type: "secret", actor, secret: npc.secret });
  if (actor || (number === STARTER && move.isQuickStart)) return actor;
  requireRoomForNpc(move.allNpcs);
  const id = move.newId();
  move.changes.push({ type: "hiddenNpc", id, npc });
  return `Actor.${id}`;
}

function addStory(move: PrepMove, episode: Episode): void {
  const added = new Map(episode.npcs.map((npc) => [npc.name, addNpc(move, episode, npc)]));
  for (const { aims, cast, ...frame } of episode.frames) {
    addCard(move, {
      ...frame,
      episode: episode.number,
      aims: aims.flatMap((aim) => aimsAt(move, aim)),
      cast: cast.flatMap((member) => added.get(member.name) ?? findNpc(move, member) ?? []),
    });
  }
}

/** Once the episode's card is open, the Agendas go straight onto it, over those of another ending. */
function draftAgendas(move: PrepMove, episode: Episode, ending: LikelyEnding): void {
  const agendas = agendasAfter(move, ending);
  for (const { faction, text } of agendas) putDraft(move, faction.id, text);
  move.prep.focus = agendas.find(({ isFocus }) => isFocus)?.faction.id ?? "";
  const { phase, episode: now } = move.table;
  const hasBegun = phase === "advancing" || (isScenePhase(phase) && episode.number <= now);
  if (!hasBegun || cardIsDue(move)) return;
  for (const line of agendaLines(move)) {
    if (!line.claimer && isFromEnding(move, episode, line))
      playAtTable(move, { type: "writeAgenda", faction: line.faction, text: "" });
  }
  fillBlankAgendas(move);
}

export const EPISODES = {
  /** Its cards and its NPCs come once. Picking another `ending`, which counts from 0, changes only the Agendas. */
  addEpisode: command({
    fields: (is) => ({ episode: is.count, ending: is.optional(is.count) }),
    play(move, { episode: number, ending: index = 0 }) {
      const episode = move.readyEpisodes.find((each) => each.number === number);
      const ending = episode?.endings[index];
      if (!episode || (index > 0 && !ending)) throw new Refusal("Prep.Refusal.NoSuchEpisode");
      const others = move.prep.episodes.filter((each) => each.number !== number);
      if (others.length === move.prep.episodes.length) addStory(move, episode);
      move.prep.episodes = [...others, { number, ending: index }];
      if (ending) draftAgendas(move, episode, ending);
    },
  }),

  /** Plays the starter's first frame. The opening doesn't say who is in it, so it reveals nobody who is hidden. */
  useFirstFrame: command({
    fields: () => ({}),
    play(move) {
      const frame = move.readyEpisodes.find(({ number }) => number === STARTER)?.frames[0];
      if (!frame) return;
      const cast = frame.cast
        .flatMap((member) => findNpc(move, member) ?? [])
        .map((actor) => requireNpc(move, actor));
      playFrame(
        move,
        frame,
        cast.filter(({ isHidden }) => !isHidden),
      );
      const card = cardThatFrames(move.prep, move.table.scene);
      if (card) card.isUsed = true;
    },
  }),
};
