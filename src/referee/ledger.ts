import type { Ledger } from "../data/stored";
import type { Stored } from "./world";

/** More than a full table can send while one client is still retrying. */
const REMEMBERED = 64;

/** The result of a request that the document has already taken, or undefined. */
export function resultIn(document: Stored | undefined, request: string): string | undefined {
  // A document that a request opened has that request's id.
  if (document?._id === request) return request;
  const { requests = [] } = (document?.system ?? {}) as Partial<Ledger>;
  return requests.find((entry) => entry.startsWith(request))?.slice(request.length);
}

/** The document's requests with some more. An entry is the request's id, then its result. */
export function withRequests(ledger: Ledger, entries: string[]): string[] {
  return [...ledger.requests, ...entries].slice(-REMEMBERED);
}
