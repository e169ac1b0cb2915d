/** What setting files and campaign files share: their JSON, and the messages about its faults. */
import { Refusal, type RefusalData } from "../../../rules/refusal";

export const refusal = (cause: string, data?: RefusalData): Refusal =>
  new Refusal(`Sharing.Refusal.${cause}`, data);

export const excerpt = (text: string): string => (text.length > 80 ? `${text.slice(0, 80)}…` : text);

/** A path within a file, as in "factions › 2 › name". Entries count from 1. */
export function readablePath(keys: unknown[]): string {
  return keys.map((key) => (typeof key === "number" ? key + 1 : excerpt(String(key)))).join(" › ");
}

export function checkSize(bytes: number, megabytes: number): void {
  if (bytes > megabytes * 2 ** 20) throw refusal("TooBig", { megabytes });
}

export function parseJson(text: string): unknown {
  if (!text.trim()) throw refusal("Empty");
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw refusal("NotJson", { detail: (error as Error).message.slice(0, 200) });
  }
}
