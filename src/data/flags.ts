import { SYSTEM_ID } from "./id";
import type { Episode, Starter } from "../rules/setup/starter";
import type { Tie } from "../rules/tie";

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

/** The flags that the build of the packs writes. */
export interface PackFlags {
  setting?: string;
  title?: string;
  pitch?: string;
  /** In the manifest: the starter's title, for a campaign that was begun before that was stored. */
  starterTitle?: string;
  picture?: string;
  accent?: string;
  role?: string;
  /** A document's place among those of its setting. */
  order?: number;
  /** On a Faction: the UUID of the Setting Belief that it stems from. */
  belief?: string;
  /** On a ready PC: the id of a Faction, for each answer of its history that speaks of one. */
  mentions?: string[];
  mutual?: boolean;
  tie?: Pick<Tie, "from" | "to" | "text">;
  /** On a starter's journal. */
  starter?: PackedStarter;
  /** On the journal of a later episode. */
  episode?: PackedEpisode;
  /** The texts of `starter` or `episode`, which a module may have translated. */
  starterWords?: string[];
}

/** A starter as a compendium holds it: its Beliefs and NPCs are ids, and the GM's page is its journal's first. */
export interface PackedStarter extends Omit<Starter, "title" | "npcs" | "gmPage"> {
  npcs: { id: string; secret: string }[];
}

/** Likewise a later episode: its Beliefs are ids, and its Mystery's question is the id of that page. */
export type PackedEpisode = Omit<Episode, "title" | "gmPage">;
