import { LEVELS, ROLES, type DocumentName, type Source } from "../../shared/kinds";
import { deepClone, getProperty, setProperty, type Data } from "../../shared/objects";
import type { PackSummary } from "../../shared/protocol";
import type { Document } from "../documents/document";
import { Collection } from "./collection";
import { getDocumentClass, me } from "./state";

/** An entry of `game.packs`. It starts with its index alone. */
export class Compendium {
  readonly metadata: PackSummary["metadata"];
  readonly index = new Collection<Source & { uuid: string }>();
  readonly folders: Source[];
  readonly locked = true;
  #sources?: Promise<Source[]>;
  readonly #documents = new Map<string, Document>();

  constructor({ metadata, index, folders }: PackSummary) {
    this.metadata = { flags: {}, ...metadata };
    this.folders = folders;
    for (const entry of index) this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
  }

  get collection(): string {
    return this.metadata.id;
  }

  get documentName(): DocumentName {
    return this.metadata.type;
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return this.getUserLevel() >= LEVELS.OBSERVER;
  }

  getUserLevel(user = me()): number {
    const { ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" } } = this.metadata;
    const granted = Object.entries(ownership).filter(
      ([role]) => user.role >= ROLES[role as keyof typeof ROLES],
    );
    return Math.max(LEVELS.NONE, ...granted.map(([, level]) => LEVELS[level as keyof typeof LEVELS]));
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  #load(): Promise<Source[]> {
    return (this.#sources ??= fetch(`packs/${this.collection}`).then(
      (reply) => reply.json() as Promise<Source[]>,
    ));
  }

  #document(source: Source): Document {
    const document =
      this.#documents.get(source._id) ??
      new (getDocumentClass(this.documentName))(source, { pack: this.collection });
    this.#documents.set(source._id, document);
    return document;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Compendium["index"]> {
    for (const source of fields.length > 0 ? await this.#load() : []) {
      const entry = this.index.get(source._id) ?? {};
      for (const field of fields) setProperty(entry, field, deepClone(getProperty(source, field)));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    const source = (await this.#load()).find(({ _id }) => _id === id);
    return source ? this.#document(source) : null;
  }

  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([key, value]) => source[key] === value);
    return (await this.#load()).filter(matches).map((source) => this.#document(source));
  }
}
