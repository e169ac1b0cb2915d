/** What the preview's server and its clients say to each other. */
import type { DocumentName, Source } from "./kinds";
import type { Data } from "./objects";

/** The builds that the preview imitates. */
export const VERSIONS = { 13: "13.351", 14: "14.370" };

export const SOCKET_ROUTE = "socket.io";

export interface PackMetadata {
  name: string;
  label: string;
  path: string;
  type: DocumentName;
  ownership?: Record<string, string>;
  flags?: Data;
}

/** A `system.json` or a `module.json`. */
export interface Manifest {
  id: string;
  title: string;
  version: string;
  description?: string;
  socket?: boolean;
  esmodules?: string[];
  styles?: { src: string }[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Partial<Record<DocumentName, Record<string, { htmlFields?: string[] }>>>;
  packs?: PackMetadata[];
  packFolders?: { name: string; color?: string; packs: string[] }[];
}

export interface PackSummary {
  metadata: PackMetadata & { id: string; packageName: string; packageType: string };
  index: Source[];
  folders: Source[];
}

export interface Welcome {
  userId: string;
  generation: keyof typeof VERSIONS;
  contrary: boolean;
  /** Whether a tab reloads when it has reconnected. */
  reloads: boolean;
  /** The name of the world's folder. */
  title: string;
  system: Manifest;
  modules: Manifest[];
  packs: PackSummary[];
  documents: Partial<Record<DocumentName, Source[]>>;
  online: string[];
  paused: boolean;
}

export interface Operation {
  action: "create" | "update" | "delete";
  documentName: DocumentName;
  parent?: { documentName: DocumentName; id: string };
  /** Whole documents, changes with an `_id`, or just the `_id`. */
  entries: Source[];
  options: Data;
}

export interface Query {
  documentName: DocumentName;
  /** Each key is a field that must equal the value, or `<field>__in` with a list. */
  query: Data;
  /** Asks for only these paths of each document, and its `_id`. A path may lead through a list. */
  indexFields?: string[];
}

/**
 * The events that a tab emits with a callback. Unasked, it hears "modifyDocument" (operation, userId),
 * "userActivity" (userId, online), "pause" (paused), and the packages' channels (all that was sent, then userId).
 */
export interface Requests {
  world: { request: null; result: Welcome };
  modifyDocument: { request: Operation; result: Operation };
  getDocuments: { request: Query; result: Source[] };
  template: { request: string; result: string };
  upload: { request: Upload; result: string };
}

export interface Upload {
  folder: string;
  name: string;
  bytes: ArrayBuffer;
}

export type Answer<Result> = { result: Result } | { error: string };
