import { SYSTEM_ID } from "./id";

/** Spark's own flags on a document, on a stored copy of one, or on a compendium's metadata. */
export function sparkFlags({ flags }: { flags?: unknown }): Record<string, unknown> {
  return (flags as Record<string, Record<string, unknown> | undefined> | undefined)?.[SYSTEM_ID] ?? {};
}

/** The id of the installation check that made a scratch document. Any other document gives undefined. */
export function scratchRunOf(document: object): string | undefined {
  const { scratch } = sparkFlags(document);
  return typeof scratch === "string" ? scratch : undefined;
}

/** The name of each NPC and Faction of a Setting that was deleted while it was hidden, by id. */
export function deletedWhileHidden(setting: object = {}): Record<string, string | undefined> {
  return { ...(sparkFlags(setting).deletedWhileHidden as object | undefined) };
}
