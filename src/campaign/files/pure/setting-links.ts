/** Checks the cross-references within a setting file. */
import type { FileEpisode, FileStarter, SettingFile } from "./setting-format";
import { excerpt, refusal } from "./json";
import { textKey } from "../../../util/text";

/** Gives a text as its list spells it, or refuses the file, naming the place. */
type Lookup = (text: string, place: string) => string;

/** A stored file may hold two texts that differ only in their punctuation, so those are no repeat here. */
function refuseRepeats(texts: string[]): void {
  const seen = new Set<string>();
  for (const text of texts) {
    if (seen.has(text.toLowerCase())) throw refusal("Repeat", { text: excerpt(text) });
    seen.add(text.toLowerCase());
  }
}

/** A way to look a list's texts up in any letter case. */
function indexed(texts: string[], unknown: string): Lookup {
  refuseRepeats(texts);
  const exact = new Map(texts.map((text) => [text.toLowerCase(), text]));
  const known = new Map(texts.map((text) => [textKey(text), text]));
  return (text, place) => {
    const found = exact.get(text.toLowerCase()) ?? known.get(textKey(text));
    if (!found) throw refusal(unknown, { place, text: excerpt(text) });
    return found;
  };
}

function linkedTies(ties: SettingFile["ties"], list: string, factionCalled: Lookup): SettingFile["ties"] {
  const pairs = new Set<string>();
  return ties.map((tie, index) => {
    const place = `${list} › ${index + 1}`;
    const [from, to] = [factionCalled(tie.from, place), factionCalled(tie.to, place)];
    const pair = [from, to].sort().join("\n");
    if (from === to) throw refusal("SelfTie", { place });
    if (pairs.has(pair)) throw refusal("SecondTie", { place, from, to });
    pairs.add(pair);
    return { ...tie, from, to };
  });
}

/** A starter can lay only the Factions that its three Beliefs put on offer (S4). */
function starterFactions(
  factions: SettingFile["factions"],
  beliefs: string[],
  factionCalled: Lookup,
): Lookup {
  return (text, place) => {
    const name = factionCalled(text, place);
    const belief = factions.find((faction) => faction.name === name)?.belief;
    if (belief && !beliefs.includes(belief)) throw refusal("NotOnOffer", { place, text: excerpt(name) });
    return name;
  };
}

function linkedStarter(
  starter: FileStarter,
  factions: SettingFile["factions"],
  beliefCalled: Lookup,
  factionCalled: Lookup,
): FileStarter {
  const beliefs = starter.beliefs.map((text, index) =>
    beliefCalled(text, `starter › beliefs › ${index + 1}`),
  );
  const onOffer = starterFactions(factions, beliefs, factionCalled);
  const focus = { ...starter.focus, faction: onOffer(starter.focus.faction, "starter › focus") };
  const agendas = starter.agendas.map((agenda, index) => ({
    ...agenda,
    faction: onOffer(agenda.faction, `starter › agendas › ${index + 1}`),
  }));
  refuseRepeats(beliefs);
  refuseRepeats([focus, ...agendas].map(({ faction }) => faction));
  refuseRepeats(starter.npcs.map(({ name }) => name));
  const frames = starter.frames.map((frame, index) => ({
    ...frame,
    // A file holds no PCs, so only the Setting's Beliefs can be checked.
    aims: frame.aims.map(({ pc, belief }) => ({
      belief: pc ? belief : beliefCalled(belief, `starter › frames › ${index + 1} › aims`),
      pc,
    })),
  }));
  const ties = linkedTies(starter.ties, "starter › ties", factionCalled);
  return { ...starter, beliefs, focus, agendas, ties, frames };
}

/** Its Beliefs and its cast aren't checked, since the prep fits those to the table. */
function linkedEpisode(episode: FileEpisode, place: string, factionCalled: Lookup): FileEpisode {
  refuseRepeats(episode.npcs.map(({ name }) => name));
  const endings = episode.endings.map((ending, index) => {
    const link = (agenda: typeof ending.focus): typeof agenda => ({
      ...agenda,
      faction: factionCalled(agenda.faction, `${place} › endings › ${index + 1}`),
    });
    refuseRepeats([ending.focus, ...ending.agendas].map(({ faction }) => faction));
    return { ...ending, focus: link(ending.focus), agendas: ending.agendas.map(link) };
  });
  return { ...episode, endings };
}

/** Checks that every Belief and Faction that the file names is in it, and spells each one way. */
export function linked(file: SettingFile): SettingFile {
  const beliefCalled = indexed(file.beliefs, "NoSuchBelief");
  const factionCalled = indexed(
    file.factions.map(({ name }) => name),
    "NoSuchFaction",
  );
  refuseRepeats(file.npcs?.map(({ name }) => name) ?? []);
  const factions = file.factions.map((faction, index) => ({
    ...faction,
    belief: faction.belief && beliefCalled(faction.belief, `factions › ${index + 1} › belief`),
  }));
  const episodes = file.episodes?.map((episode, index) =>
    linkedEpisode(episode, `episodes › ${index + 1}`, factionCalled),
  );
  return {
    ...file,
    ...(episodes && { episodes }),
    factions,
    ties: linkedTies(file.ties, "ties", factionCalled),
    ...(file.starter && { starter: linkedStarter(file.starter, factions, beliefCalled, factionCalled) }),
  };
}
