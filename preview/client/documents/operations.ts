/** Asks the server to create, update or delete documents. */
import { heldBy, KINDS, type DocumentName, type Source } from "../../shared/kinds";
import { expandObject, isEmpty, type Data } from "../../shared/objects";
import type { Operation } from "../../shared/protocol";
import { conduct, notImitated } from "../data/conduct";
import type { Collection } from "../game/collection";
import { request } from "../game/connection";
import { Hooks } from "../game/hooks";
import { collectionOf, getDocumentClass, me } from "../game/state";
import { notifications } from "../ui/notifications";
import type { Actor } from "./actor";
import { writeToDelta } from "./delta";
import type { Document, Options } from "./document";
import { migrate } from "./source";

export function homeOf(name: DocumentName, parent?: Document | null): Collection<Document> {
  return parent ? parent.getEmbeddedCollection(name) : collectionOf(name);
}

function existing(name: DocumentName, id: unknown, { parent }: Options): Document {
  const document = homeOf(name, parent).get(String(id));
  if (!document) throw new Error(`${name} "${String(id)}" does not exist!`);
  return document;
}

/** Invalid data is reported and skipped. A contrary host rejects the whole call. */
function ifValid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    notifications.error(String(error), { escape: true });
    if (conduct.contrary) throw error;
    return undefined;
  }
}

/** Marks changes that the host wrote itself. It has one way to delete a key, whichever version it imitates. */
export const BY_HOST = Symbol("by the host");

function asJson(data: Data): Data {
  const json = JSON.stringify(data);
  if (conduct.generation >= 14 && !(BY_HOST in data) && /[".][-=]=[^"]*":/.test(json))
    notImitated('"-=" and "==" keys, which V14 deprecates');
  return expandObject(JSON.parse(json) as Data);
}

async function submit(
  action: Operation["action"],
  name: DocumentName,
  entries: Source[],
  given: Options,
): Promise<Document[]> {
  const { parent, pack, ...options } = given;
  if (entries.length === 0) return [];
  if (parent?.parent) return writeToDelta(parent as Actor, { action, documentName: name, entries, options });
  const place = parent ? { documentName: parent.documentName, id: parent.id } : undefined;
  try {
    return (await request({ action, documentName: name, parent: place, entries, options })) as Document[];
  } catch (error) {
    notifications.error((error as Error).message, { escape: true });
    throw error;
  }
}

function requireUnlocked({ pack, recursive }: Options): void {
  if (pack) throw new Error(`The compendium ${pack} is locked.`);
  if (recursive === false) notImitated("the option recursive: false");
}

export async function create(name: DocumentName, list: Data[], options: Options): Promise<Document[]> {
  requireUnlocked(options);
  const entries: Source[] = [];
  for (const data of list.map(asJson)) {
    const document = ifValid(() => new (getDocumentClass(name))(data, { parent: options.parent }));
    if (!document || (await document._preCreate(data, options, me())) === false) continue;
    if (Hooks.call(`preCreate${name}`, document, data, options, me().id)) entries.push(document.toObject());
  }
  return submit("create", name, entries, options);
}

export async function update(name: DocumentName, list: Data[], options: Options): Promise<Document[]> {
  requireUnlocked(options);
  const entries: Source[] = [];
  for (const changes of list.map(asJson)) {
    const document = existing(name, changes._id, options);
    if (heldBy(name).some((held) => KINDS[held].collection in changes)) {
      notImitated("updating embedded documents through their parent");
    }
    if (!conduct.contrary) migrate(name, changes, document.type);
    if ((await document._preUpdate(changes, options, me())) === false) continue;
    if (!Hooks.call(`preUpdate${name}`, document, changes, options, me().id)) continue;
    const diff = ifValid(() => document.updateSource(changes, { dryRun: true }));
    if (!diff || (isEmpty(diff) && options.diff !== false && !conduct.contrary)) continue;
    entries.push({ ...(options.diff === false && changes), ...diff, _id: document.id });
  }
  return submit("update", name, entries, options);
}

export async function remove(name: DocumentName, ids: string[], options: Options): Promise<Document[]> {
  requireUnlocked(options);
  const entries: Source[] = [];
  for (const document of ids.map((id) => existing(name, id, options))) {
    if ((await document._preDelete(options, me())) === false) continue;
    if (Hooks.call(`preDelete${name}`, document, options, me().id)) entries.push({ _id: document.id });
  }
  const documents = entries.map(({ _id }) => existing(name, _id, options));
  const operation = { ...options, ids: entries.map(({ _id }) => _id), deleteAll: options.deleteAll ?? false };
  if ((await getDocumentClass(name)._preDeleteOperation(documents, operation, me())) === false) return [];
  return submit("delete", name, entries, options);
}
