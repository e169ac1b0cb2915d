/** There is no canvas. The active scene is shown as a picture with its notes, and tokens are not drawn. */
import { getProperty, type Data } from "../../shared/objects";
import { conduct } from "../data/conduct";
import type { Collection } from "../game/collection";
import { collectionOf, state } from "../game/state";
import { Document, type Options } from "./document";
import type { JournalEntry, Playlist } from "./others";
import type { Token } from "./token";

export class Scene extends Document {
  static override readonly documentName = "Scene";

  /** V14 keeps the picture in a level. It converts a scene that V13 stored, and no other. */
  static override defaults(data: Data): Data {
    const isOld = String(getProperty(data, "_stats.coreVersion")).startsWith("13.");
    if (conduct.generation < 14 || !isOld) return {};
    const level = { _id: "defaultLevel0000", name: data.name, background: data.background };
    return { levels: [level], initialLevel: level._id };
  }

  /** In a world with no active scene, the first one made is activated, whatever its data says. */
  static override createDocuments(list: Data[], options?: Options): Promise<Document[]> {
    const isNeeded = !activeScene() && !list.some(({ active }) => active);
    const activated = list.map((data, index) => (isNeeded && index === 0 ? { ...data, active: true } : data));
    return super.createDocuments(activated, options);
  }

  declare readonly tokens: Collection<Token>;
  declare readonly notes: Collection<Note>;
  declare active: boolean;
  /** Stored as an id, and null once that Playlist is deleted. */
  declare playlist: Playlist | null;
  declare width: number;
  declare height: number;
  declare padding: number;

  get picture(): string | undefined {
    const path = conduct.generation < 14 ? "background.src" : "levels.0.background.src";
    return (getProperty(this._source, path) as string | null) ?? undefined;
  }

  override prepareData(): void {
    super.prepareData();
    const id = this._source.playlist as string | null;
    const get = (): Playlist | null => collectionOf<Playlist>("Playlist").get(id ?? "") ?? null;
    Object.defineProperty(this, "playlist", { get, set() {}, configurable: true });
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (data.active) this.#retireOthers(userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (!changed.active) return;
    this.#retireOthers(userId);
    if (userId === state.userId) void this.playlist?.playAll();
  }

  /** Only one scene is active. Every client knows it at once, and the one that asked stores it. */
  #retireOthers(userId: string): void {
    for (const other of collectionOf<Scene>("Scene").filter((scene) => scene.active && scene !== this)) {
      other.updateSource({ active: false });
      if (userId === state.userId) void other.update({ active: false }, { diff: false });
    }
  }
}

export function activeScene(): Scene | undefined {
  return collectionOf<Scene>("Scene").find(({ active }) => active);
}

export class Note extends Document {
  static override readonly documentName = "Note";

  declare entryId: string | null;
  declare pageId: string | null;
  declare x: number;
  declare y: number;
  declare text: string;

  get entry(): JournalEntry | undefined {
    return collectionOf<JournalEntry>("JournalEntry").get(this.entryId ?? "");
  }

  get page(): Document | undefined {
    return this.entry?.pages.get(this.pageId ?? "");
  }

  get label(): string {
    return this.text || ((this.page ?? this.entry)?.name ?? "Unknown");
  }
}
