import { readLanguage } from "../../../scripts/build/languages";
import type { BeliefRecord, SceneRecord } from "../../../src/rules/table/records";

/** Twenty ties between twelve Factions, as from, to, text and mutual. */
export const TIES: [number, number, string, boolean][] = [
  [0, 1, "secretly funds", false],
  [1, 2, "are fighting over the rice trade", true],
  [2, 3, "owes a debt of honour to", false],
  [3, 4, "share a founder", true],
  [4, 5, "has a spy inside", false],
  [5, 6, "wants to wipe out", false],
  [6, 7, "keep an uneasy truce", true],
  [7, 8, "pays protection to", false],
  [8, 9, "raids the caravans of", false],
  [9, 10, "are bound by marriage", true],
  [10, 11, "is blackmailing", false],
  [11, 0, "fears", false],
  [0, 5, "want the same valley", true],
  [1, 7, "sells weapons to", false],
  [2, 8, "shelters the exiles of", false],
  [3, 11, "are old rivals", true],
  [4, 9, "broke away from", false],
  [1, 10, "holds the mortgage on", false],
  [6, 2, "preaches against", false],
  [5, 11, "trade in secret", true],
];

const part = (text: string) => ({ actor: "", name: "", text });

export function scene(episode: number, number: number, more: Partial<SceneRecord> = {}): SceneRecord {
  return {
    ...{ kind: "scene", episode, number },
    platform: part("The granary at dusk"),
    tilt: part("Riders are seen on the ridge"),
    question: part(`Who stays behind in ${episode}.${number}?`),
    ...{ conflicts: [], claims: [], refreshed: [], retired: [], influence: [] },
    ...more,
  };
}

export function rewrite(episode: number, more: Partial<BeliefRecord>): BeliefRecord {
  const blank = { actor: "", name: "", belief: "", before: "", after: "", inspirer: null, cost: 0 };
  return { kind: "belief", episode, ...blank, ...more };
}

const { SPARK: ENGLISH } = readLanguage("lang/en");

/** Translates as the product does in English. */
export function t(key: string, data = {}): string {
  if (key === "TYPES.ChatMessage.conflict") return "Conflict";
  const text = key.split(".").reduce((group, part) => group[part], ENGLISH);
  return text.replace(/\{(\w+)\}/g, (blank, name) => data[name] ?? blank);
}

/** An episode as it is read from the journal. */
export function episode(number: number, records: object[], title = "") {
  const pages = records.map((record, index) => ({
    uuid: `${number}.${index}`,
    time: 1,
    isHidden: false,
    ...record,
  }));
  return { number, title, uuid: "", pages };
}
