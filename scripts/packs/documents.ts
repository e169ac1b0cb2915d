import type { PackFlags } from "../../src/data/flags";
import type { Library } from "./library";
import type { Manifest } from "./manifest";
import type { Source } from "./sources";

/** A document as Foundry stores it. */
export interface Stored extends Record<string, unknown> {
  _id: string;
  name: string;
}

/** What every document starts from. A `coreVersion` newer than the running Foundry would fail to load. */
export function stub(manifest: Manifest, _id: string, name: string): Stored {
  return { _id, name, _stats: { coreVersion: manifest.compatibility.minimum, systemId: manifest.id } };
}

/** The system's flags on a document, without those that are unset. */
export function flags(manifest: Manifest, values: Record<string, unknown>): Record<string, unknown> {
  const set = Object.entries(values).filter(([, value]) => value !== undefined);
  return set.length ? { [manifest.id]: Object.fromEntries(set) } : {};
}

/** The fields that every source gives, whatever its type. */
export function commonFields(library: Library, source: Source, moreFlags: PackFlags = {}): Stored {
  const { manifest } = library;
  const { data, pack } = source;
  return {
    ...stub(manifest, source.id, data.name),
    ...("img" in data && data.img ? { img: library.image(source, "img", data.img) } : {}),
    flags: flags(manifest, {
      setting: pack.flags?.[manifest.id]?.setting,
      role: "role" in data ? data.role : undefined,
      added: data.added,
      ...moreFlags,
    }),
  };
}
