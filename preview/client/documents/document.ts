import {
  childrenOf,
  heldBy,
  KINDS,
  levelOf,
  LEVELS,
  type DocumentName,
  type Source,
} from "../../shared/kinds";
import {
  deepClone,
  diffObject,
  expandObject,
  getProperty,
  mergeObject,
  type Data,
} from "../../shared/objects";
import { TypeDataModel } from "../data/model";
import { Collection } from "../game/collection";
import { database } from "../game/database";
import { collectionOf, getDocumentClass, me, state, type Window } from "../game/state";
import { BY_HOST, create, homeOf, remove, update } from "./operations";
import { accept, migrate, modelFor } from "./source";
import type { User } from "./user";

export interface Context {
  parent?: Document | null;
  pack?: string | null;
}

export type Options = Data & Context;

/** What every kind of document shares. */
export class Document {
  declare static readonly documentName: DocumentName;

  /** The stored keys that a subclass presents through getters of its own. */
  static readonly presented: string[] = [];

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  static get database(): typeof database {
    return database;
  }

  static async create(
    data: Data | Data[],
    options: Options = {},
  ): Promise<Document | Document[] | undefined> {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(list: Data[], options: Options = {}): Promise<Document[]> {
    return create(this.documentName, list, options);
  }

  static updateDocuments(list: Data[], options: Options = {}): Promise<Document[]> {
    return update(this.documentName, list, options);
  }

  static deleteDocuments(ids: string[], options: Options = {}): Promise<Document[]> {
    const all = options.deleteAll ? [...homeOf(this.documentName, options.parent).keys()] : ids;
    return remove(this.documentName, all, options);
  }

  /** Runs once for all that one call deletes, after each has had its own say. False calls it off. */
  static _preDeleteOperation(_documents: Document[], _operation: Options, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  /** What a new document starts with, besides its schema's initial values. */
  static defaults(_data: Data): Data {
    return {};
  }

  declare name: string;
  declare type: string;
  declare img?: string;
  declare sort: number;
  declare system?: Data;
  declare flags: Data;
  /** The stored data, without the embedded documents. */
  declare _source: Source;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  readonly #held = new Map<string, Collection<Document>>();
  readonly #apps: Record<string, Window> = {};
  #sheet?: Window | null;

  constructor(data: Data, { parent = null, pack = null }: Context = {}) {
    const kind = this.constructor as typeof Document;
    const given = this._initializeSource(expandObject(data));
    const source = accept(
      this.documentName,
      migrate(this.documentName, mergeObject(kind.defaults(given), given)),
    );
    Object.defineProperties(this, {
      _source: { value: source, writable: true },
      parent: { value: parent },
      pack: { value: pack ?? parent?.pack ?? null },
    });
    for (const held of heldBy(this.documentName)) {
      this.#held.set(held, new Collection());
      Object.defineProperty(this, KINDS[held].collection, { value: this.#held.get(held) });
    }
    for (const [index, [held, child]] of childrenOf(this.documentName, given).entries()) {
      const document = new (getDocumentClass(held))(child, { parent: this });
      this.getEmbeddedCollection(held).set(document.id || `new-${index}`, document);
    }
    this.prepareData();
  }

  /** Sees the data of each new instance before it is migrated and checked. Updates don't pass through it. */
  _initializeSource(data: Data): Data {
    return data;
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof Document).documentName;
  }

  get id(): string {
    return this._source._id;
  }

  get uuid(): string {
    const home = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${home}${this.documentName}.${this.id}`;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get folder(): Document | null {
    return collectionOf("Folder").get(String(this._source.folder)) ?? null;
  }

  /** The windows that redraw when it changes. */
  get apps(): Record<string, Window> {
    return this.#apps;
  }

  get sheet(): Window | null {
    return (this.#sheet ??= state.sheetFor(this));
  }

  get isOwner(): boolean {
    return this.testUserPermission(me(), "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(me(), "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(me(), "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return collectionOf<User>("User").some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  getUserLevel(user: User): number {
    if (this.parent) return this.parent.getUserLevel(user);
    if (this.pack) return state.packs.get(this.pack)?.getUserLevel(user) ?? LEVELS.NONE;
    return levelOf(user._source, this.documentName, this._source);
  }

  testUserPermission(user: User, level: keyof typeof LEVELS | number, { exact = false } = {}): boolean {
    const wanted = typeof level === "number" ? level : LEVELS[level];
    const own = user.isBanned ? LEVELS.NONE : this.getUserLevel(user);
    const held = user.isGM ? LEVELS.OWNER : own;
    return exact ? held === wanted : held >= wanted;
  }

  /** Presents the stored data afresh. Changing what it presents stores nothing. */
  prepareData(): void {
    const { presented } = this.constructor as typeof Document;
    const { system, folder, ...plain } = this._source;
    for (const [key, value] of Object.entries(plain)) {
      if (!presented.includes(key)) Reflect.set(this, key, deepClone(value));
    }
    const Model = modelFor(this.documentName, plain.type);
    const model = Model && new Model(system as Data, { parent: this });
    if (system) this.system = (model ?? deepClone(system)) as Data;
    model?.prepareBaseData();
    this.prepareBaseData();
    model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  get #model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  toObject(): Source {
    const data = deepClone(this._source);
    for (const held of heldBy(this.documentName))
      data[KINDS[held].collection] = this.getEmbeddedCollection(held).map((child) => child.toObject());
    return data;
  }

  toJSON(): Source {
    return this.toObject();
  }

  toDragData(): { type: string; uuid: string } {
    return { type: this.documentName, uuid: this.uuid };
  }

  /** Changes this copy only, and returns what differs. Throws if the result is invalid. */
  updateSource(changes: Data, { dryRun = false } = {}): Data {
    const next = accept(this.documentName, mergeObject(deepClone(this._source), expandObject(changes)));
    const diff = diffObject(this._source, next, { deletions: true });
    if (dryRun) return diff;
    this._source = next;
    this.prepareData();
    return diff;
  }

  async update(changes: Data, options: Data = {}): Promise<Document | undefined> {
    const context = { ...options, parent: this.parent, pack: this.pack };
    return (await update(this.documentName, [{ ...changes, _id: this.id }], context))[0];
  }

  async delete(options: Data = {}): Promise<Document | undefined> {
    return (
      await remove(this.documentName, [this.id], { ...options, parent: this.parent, pack: this.pack })
    )[0];
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags, `${checkedScope(scope)}.${key}`);
  }

  setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ [`flags.${checkedScope(scope)}.${key}`]: value });
  }

  unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    const path = `flags.${checkedScope(scope)}.${key}`;
    return this.update({ [path.replace(/[^.]+$/, "-=$&")]: null, [BY_HOST]: true });
  }

  getEmbeddedCollection(name: string): Collection<Document> {
    const collection = this.#held.get(name);
    if (!collection) throw new Error(`A ${this.documentName} holds no ${name}.`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string): Document | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  createEmbeddedDocuments(name: DocumentName, list: Data[], options: Data = {}): Promise<Document[]> {
    return create(name, list, { ...options, parent: this, pack: this.pack });
  }

  updateEmbeddedDocuments(name: DocumentName, list: Data[], options: Data = {}): Promise<Document[]> {
    return update(name, list, { ...options, parent: this, pack: this.pack });
  }

  deleteEmbeddedDocuments(name: DocumentName, ids: string[], options: Data = {}): Promise<Document[]> {
    return remove(name, ids, { ...options, parent: this, pack: this.pack });
  }

  /* These three run only on the client that asks. `false` cancels. */

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return this.#model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return this.#model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<unknown> {
    return this.#model?._preDelete(options, user);
  }

  /* These three run on every client, before the hooks. */

  _onCreate(data: Data, options: Data, userId: string): void {
    this.#model?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    this.#model?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this.#model?._onDelete(options, userId);
  }
}

function checkedScope(scope: string): string {
  if (["core", "world"].includes(scope) || state.manifests.some(({ id }) => id === scope)) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active.`);
}
