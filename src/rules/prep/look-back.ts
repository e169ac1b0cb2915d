/** What the campaign's records say of its people: who and what has been waiting for a scene. */
import { textKey } from "../../util/text";
import type { Participant, TableSituation } from "../table/move";
import { tokensOf } from "../table/people";
import type { EndingRecord, SceneRecord, TableRecord } from "../table/records";
import { PARTS } from "../table/state";
import { mentions } from "../../util/mentions";
import { lastPlayed } from "../chronicle/seasons";
import type { HeldBelief } from "./cards";

/** The episode that the GM is preparing: this one, until it has had a scene. */
export function episodeAhead({ table }: TableSituation): number {
  return lastPlayed(table) + 1;
}

/** Whether claiming this Belief would take its holder's last token. */
export function bringsRefresh({ holder, belief }: HeldBelief): boolean {
  return belief.token && tokensOf(holder) === 1;
}

const wordsOf = (scene: SceneRecord): string =>
  textKey([...PARTS.map((part) => scene[part].text), scene.answer?.text ?? ""].join(" "));

export class LookBack {
  readonly scenes: SceneRecord[];
  /** The scenes of the latest episode that had any. */
  readonly lastScenes: SceneRecord[];
  /** What people last said that they enjoyed and wish for. */
  readonly feedback?: EndingRecord;

  /** The latest scene that tested each Belief in each wording, or that each NPC was in. */
  readonly #latest = new Map<string, SceneRecord>();
  readonly #talents = new Set<string>();
  #words?: string;

  constructor(records: TableRecord[]) {
    this.scenes = records.filter((record) => record.kind === "scene");
    this.lastScenes = this.scenes.filter(({ episode }) => episode === this.scenes.at(-1)?.episode);
    this.feedback = records.findLast(
      (record): record is EndingRecord => record.kind === "feedback" && record.lines.length > 0,
    );
    for (const scene of this.scenes) this.#read(scene);
  }

  #read(scene: SceneRecord): void {
    for (const { actor, wording } of scene.claims) this.#latest.set(`${actor} ${wording}`, scene);
    for (const { npc } of scene.stage ?? []) this.#latest.set(npc, scene);
    for (const { actor, npc, talents = [] } of scene.conflicts.flatMap(({ sides }) => sides)) {
      if (npc) this.#latest.set(npc, scene);
      for (const talent of talents) this.#talents.add(`${actor} ${talent}`);
    }
  }

  /** Whether a scene is one of the last episode's. */
  isRecent(scene?: SceneRecord): boolean {
    return scene !== undefined && this.lastScenes.includes(scene);
  }

  /** The latest scene that tested a Belief as it now reads. */
  lastTest({ holder, belief }: HeldBelief): SceneRecord | undefined {
    return this.#latest.get(`${holder.actor} ${belief.wording}`);
  }

  /** The latest scene in which a Face or a Major NPC was on stage or in a Conflict. */
  lastSeen(npc: string): SceneRecord | undefined {
    return this.#latest.get(npc);
  }

  /** Those who have waited longest come first. */
  byWait<T>(things: T[], lastScene: (thing: T) => SceneRecord | undefined): T[] {
    const place = (thing: T): number => {
      const scene = lastScene(thing);
      return scene ? this.scenes.lastIndexOf(scene) : -1;
    };
    return things.toSorted((a, b) => place(a) - place(b));
  }

  unusedTalents({ actor, talents }: Participant): string[] {
    return talents.filter((talent) => !this.#talents.has(`${actor} ${talent}`));
  }

  /** Whether the last episode's framing or answers named someone. */
  wasNamed(name: string): boolean {
    return this.lastScenes.some((scene) => mentions(wordsOf(scene), name));
  }

  /** Whether any scene's framing or answer has these words. */
  hasQuoted(text: string): boolean {
    this.#words ??= this.scenes.map(wordsOf).join("\n");
    return this.#words.includes(textKey(text));
  }
}
