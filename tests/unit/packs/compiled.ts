import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { loadPackage } from "../../../preview/server/packages";

/** Reads a built system's packs back from their databases. */
export async function readBuilt(directory: string) {
  const { packs } = await loadPackage("system", directory);
  const uuids = new Map();
  for (const { metadata, documents } of packs) {
    for (const document of documents) {
      const uuid = `Compendium.${metadata.id}.${metadata.type}.${document._id}`;
      uuids.set(uuid, document);
      for (const page of document.pages ?? []) uuids.set(`${uuid}.JournalEntryPage.${page._id}`, page);
    }
  }
  const pack = (name: string) => packs.find(({ metadata }) => metadata.name === name).documents;
  return { packs, pack, uuids };
}

/** A pack's records as they lie in its database. It is read from a copy, as opening one locks it. */
export async function storedRecords(pack: string, prefix: string) {
  const copy = mkdtempSync(path.join(tmpdir(), "spark-records-"));
  cpSync(pack, copy, { recursive: true });
  const database = new ClassicLevel(copy, { valueEncoding: "json" });
  const records = await database.values({ gt: prefix, lt: `${prefix}~` }).all();
  await database.close();
  rmSync(copy, { recursive: true });
  return records;
}

export const flagsOf = (document) => document.flags?.["spark-rpg"] ?? {};
export const ofType = (documents, type: string) => documents.filter((each) => each.type === type);
export const withRole = (documents, role: string) => documents.filter((each) => flagsOf(each).role === role);
export const childrenOf = (document) => document.items ?? document.pages ?? document.results ?? [];
export const namesOf = (documents) => documents.map(({ name }) => name);

/** The UUIDs that a document's text links to, without their headings. */
export const linksIn = (document) =>
  [...JSON.stringify(document).matchAll(/@UUID\[([^\]#]+)/g)].map(([, uuid]) => uuid);
