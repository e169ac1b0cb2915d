import type { FileEpisode, FileStarter, SettingFile } from "../../../campaign/files/pure/setting-format";

/** What a starter refers to. */
export type FileTable = Pick<SettingFile, "beliefs" | "factions">;

/** A starter, cut down to the Factions that a table has. It is gone once its focus or one of its Beliefs is. */
export function starterAt(starter: FileStarter, { beliefs, factions }: FileTable): FileStarter | undefined {
  const isOnOffer = (name: string): boolean =>
    factions.some((it) => it.name === name && (!it.belief || starter.beliefs.includes(it.belief)));
  const hasBeliefs = starter.beliefs.every((belief) => beliefs.includes(belief));
  if (!hasBeliefs || !isOnOffer(starter.focus.faction)) return undefined;
  return {
    ...starter,
    agendas: starter.agendas.filter(({ faction }) => isOnOffer(faction)),
    ties: starter.ties.filter(({ from, to }) => isOnOffer(from) && isOnOffer(to)),
    frames: starter.frames.map((frame) => ({
      ...frame,
      aims: frame.aims.filter(({ pc, belief }) => pc !== "" || beliefs.includes(belief)),
    })),
  };
}

/** A later episode, cut down likewise. An ending whose focus Faction is gone takes the next as its focus. */
export function episodeAt(episode: FileEpisode, { factions }: FileTable): FileEpisode {
  const endings = episode.endings.flatMap((ending) => {
    const [focus, ...agendas] = [ending.focus, ...ending.agendas].filter(({ faction }) =>
      factions.some(({ name }) => name === faction),
    );
    return focus ? { ...ending, focus, agendas } : [];
  });
  return { ...episode, endings };
}
