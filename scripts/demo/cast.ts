/** The table that the guide's examples follow. The demo and the tests both start from it. */
import type { Source } from "../../preview/shared/kinds";

const [LIMITED, OBSERVER, OWNER] = [1, 2, 3];
const ASSETS = "systems/spark-rpg/assets";

/** A document id that can be read. */
export const idOf = (name: string): string =>
  name
    .replace(/[^A-Za-z0-9]/g, "")
    .padEnd(16, "0")
    .slice(0, 16);

function attributes(...levels: number[]): object {
  return Object.fromEntries(
    ["body", "heart", "mind", "spark"].map((key, index) => [key, { level: levels[index] }]),
  );
}

function items(beliefs: string[], talents: Record<string, string[]> = {}): Source[] {
  const all = [
    ...beliefs.map((name, index) => ({ _id: idOf(`Belief${index + 1}`), name, type: "belief" })),
    ...Object.entries(talents).flatMap(([scope, names]) =>
      names.map((name) => ({ _id: idOf(name), name, type: "talent", system: { scope } })),
    ),
  ];
  return all.map((item, index) => ({ ...item, sort: (index + 1) * 100_000 }));
}

const PCS = [
  {
    name: "Shimura",
    img: "kensei-haruka",
    system: {
      concept: "A samurai who has laid down his master, but not his swords",
      attributes: attributes(4, 2, 2, 3),
    },
    items: items(
      [
        "Emotions are a sign of weakness",
        "The honourable life is the only one worth living",
        "Suki, my love, is worth any sacrifice",
      ],
      {
        broad: ["Military", "Literature"],
        common: ["Swords", "Reconnaissance", "Etiquette"],
        deep: ["Daisho", "Haiku"],
      },
    ),
  },
  {
    name: "Gisaku",
    img: "headsman-gisaku",
    system: {
      concept: "The headsman of a village that feeds the mountain",
      attributes: attributes(1, 3, 2, 5),
    },
    items: items(
      [
        "My people deserve respect",
        "Men will never hurt my little sister Suki again",
        "Danger always strikes when everything seems fine",
      ],
      {
        broad: ["Villages", "Farming"],
        common: ["Leadership", "Haggling", "Storm Lore"],
        deep: ["Confidence-Building", "Rice Blights"],
      },
    ),
  },
  {
    name: "Ando",
    img: "ando1573",
    system: { concept: "An android who tends the roadside shrines", attributes: attributes(3, 3, 3, 2) },
    items: items(
      [
        "Emotions are more important than facts",
        "The will of the kami must be obeyed",
        "Respect must be earned",
      ],
      {
        broad: ["Observation", "Faith"],
        common: ["Emotions", "Shinto Rites", "Running"],
        deep: ["People-Watching", "Koans"],
      },
    ),
  },
];

/** A Setting, three PCs for these three users, a Face and a Major NPC. */
export function guideCast(playerIds: string[]): Source[] {
  const linked = { prototypeToken: { actorLink: true } };
  const setting = {
    name: "NeoNihon",
    type: "setting",
    img: `${ASSETS}/emblems/neonihon/setting.svg`,
    ownership: { default: OBSERVER },
    system: { genre: "Shogunate Science Fiction", attributes: attributes(2, 4, 3, 3), influence: 4 },
    items: items([
      "Technology will tame this world",
      "The greatest honour is to serve your clan",
      "The secrets of this world will destroy us",
    ]),
    ...linked,
  };
  const pcs = PCS.map(({ img, system, ...pc }, index) => ({
    ...pc,
    type: "pc",
    img: `${ASSETS}/portraits/neonihon/${img}.svg`,
    ownership: { default: OBSERVER, [playerIds[index] ?? "default"]: OWNER },
    system: { ...system, influence: 4 },
    ...linked,
  }));
  const face = {
    name: "Kikuchiyo the Cruel",
    type: "face",
    img: `${ASSETS}/portraits/neonihon/kikuchiyo.svg`,
    ownership: { default: LIMITED },
    system: {
      strengths: ["Banditry", "Atrocities"],
      weakness: "War Criminal",
      description: "<p>He leads the Saika, and does his worst where it will be seen.</p>",
      notes: "<p>He has already sold the village’s harvest, twice.</p>",
    },
  };
  const npc = {
    name: "Suki",
    type: "majorNpc",
    img: `${ASSETS}/portraits/neonihon/headwoman-suki.svg`,
    ownership: { default: LIMITED },
    system: {
      strengths: ["Stubborn hope"],
      description: "<p>Gisaku’s little sister, and Shimura’s love.</p>",
    },
  };
  return [setting, ...pcs, face, npc].map((actor) => ({ _id: idOf(actor.name), ...actor }));
}
