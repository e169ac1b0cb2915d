import type { Life, InfluenceAt } from "./lives";

const AREA = { left: 30, right: 590, top: 14, bottom: 106 };
/** The least room for an episode's number under the axis. */
const LABEL_ROOM = 26;

/** A person's Influence from scene to scene, in a box of 600 by 130. */
export interface Plot {
  line: string;
  area: string;
  dots: (InfluenceAt & { x: number; y: number })[];
  levels: { value: number; y: number }[];
  /** Every other episode is shaded. `changed` marks one in which a Belief of theirs changed. */
  episodes: {
    number: number;
    x: number;
    width: number;
    middle: number;
    shaded: boolean;
    named: boolean;
    changed: boolean;
  }[];
}

const rounded = (value: number): number => Math.round(value * 10) / 10;

/** All of `lives` share both axes, so that their plots can be compared. */
export function plotter(lives: Life[]): (life: Life) => Plot | undefined {
  const keyOf = ({ episode, scene }: InfluenceAt): string => `${episode}.${scene}`;
  const all = lives.flatMap(({ readings }) => readings);
  const scenes = [...new Map(all.map((reading) => [keyOf(reading), reading])).values()].sort(
    (a, b) => a.episode - b.episode || a.scene - b.scene,
  );
  const slots = new Map(scenes.map((scene, index) => [keyOf(scene), index]));
  const step = (AREA.right - AREA.left) / scenes.length;
  const most = 2 * Math.ceil(all.reduce((high, { influence }) => Math.max(high, influence), 4) / 2);
  const yOf = (influence: number): number =>
    rounded(AREA.bottom - ((AREA.bottom - AREA.top) * influence) / most);

  const numbers = [...new Set(scenes.map(({ episode }) => episode))];
  const every = Math.ceil((numbers.length * LABEL_ROOM) / (AREA.right - AREA.left));
  const bands = numbers.map((number, index) => {
    const x = rounded(AREA.left + step * scenes.findIndex(({ episode }) => episode === number));
    const width = rounded(step * scenes.filter(({ episode }) => episode === number).length);
    return {
      number,
      x,
      width,
      middle: rounded(x + width / 2),
      shaded: index % 2 === 1,
      named: index % every === 0,
    };
  });

  return ({ readings, beliefs }) => {
    const dots = readings.map((reading) => {
      const x = rounded(AREA.left + step * ((slots.get(keyOf(reading)) ?? 0) + 0.5));
      return { ...reading, x, y: yOf(reading.influence) };
    });
    const [first, last] = [dots[0], dots.at(-1)];
    if (!first || !last) return undefined;
    const line = dots.map(({ x, y }) => `${x},${y}`).join(" ");
    const changes = beliefs.flat().map(({ change }) => change?.episode);
    return {
      line,
      area: `${first.x},${AREA.bottom} ${line} ${last.x},${AREA.bottom}`,
      // Dots that would touch are left to the line.
      dots: step < 8 ? [] : dots,
      levels: [0, most / 2, most].map((value) => ({ value, y: yOf(value) })),
      episodes: bands.map((band) => ({ ...band, changed: changes.includes(band.number) })),
    };
  };
}
