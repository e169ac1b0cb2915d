import { childrenOf, heldBy, KINDS, type Source } from "../../shared/kinds";
import type { Data } from "../../shared/objects";
import type { Query } from "../../shared/protocol";
import { conduct, notImitated } from "../data/conduct";
import type { Document } from "../documents/document";
import { ask } from "./connection";
import { getDocumentClass } from "./state";

/** An invalid document is left out. A contrary host rejects the whole call. */
function temporary(kind: typeof Document, source: Source, parent?: Document): Document[] {
  const childless = Object.fromEntries(heldBy(kind.documentName).map((held) => [KINDS[held].collection, []]));
  try {
    const document = new kind({ ...source, ...childless }, { parent });
    for (const [held, data] of childrenOf(kind.documentName, source)) {
      for (const child of temporary(getDocumentClass(held), data, document))
        document.getEmbeddedCollection(held).set(child.id, child);
    }
    document.prepareData();
    return [document];
  } catch (error) {
    if (conduct.contrary) throw error;
    return [];
  }
}

/** `CONFIG.DatabaseBackend`, which is also each document class's `database`. */
export const database = {
  /**
   * Reads a world's documents afresh from the server. They are in no collection, and no hook is called. With
   * `index` they are plain data, with only the `indexFields`. A contrary host has no index for a world.
   */
  async get(
    kind: typeof Document,
    { query = {}, index, indexFields = [], ...others }: Data & Partial<Query>,
  ): Promise<(Document | Source)[]> {
    const unknown = ["pack", "parent", "parentUuid"].find((key) => others[key]);
    if (unknown) notImitated(`reading documents with the option ${unknown}`);
    const { documentName } = kind;
    if (index && !conduct.contrary) return ask("getDocuments", { documentName, query, indexFields });
    return (await ask("getDocuments", { documentName, query })).flatMap((source) => temporary(kind, source));
  },
};
