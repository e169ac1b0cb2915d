/** The story is told in full, or in short: as its Questions and answers, and what changed. */
import type { Block, Topic } from "./blocks";

export type Length = "full" | "short";

/** A scene with no written Question is known by the next best part of its frame. */
const OPENINGS: Topic[] = ["question", "tilt", "platform", "unframed"];
const CHANGES: Topic[] = ["retired", "after", "succeeded", "foiled", "blocked", "epilogue", "note"];

export function openingOf(blocks: Block[]): Block | undefined {
  return OPENINGS.map((wanted) => blocks.find(({ topic }) => topic === wanted)).find(Boolean);
}

/** A scene's answer, or else the declaration that won its last Conflict. */
export function outcomeOf(blocks: Block[]): Block | undefined {
  const conflict = blocks.findLast(({ topic }) => topic === "conflict");
  const won = conflict?.rows.filter(({ tone }) => tone === "strong") ?? [];
  const answer = blocks.find(({ topic }) => topic === "answer");
  return answer ?? (conflict && won.length > 0 ? { ...conflict, rows: won } : undefined);
}

export function inShort(blocks: Block[]): Block[] {
  const opening = openingOf(blocks);
  const changes = blocks
    .filter(({ topic }) => CHANGES.includes(topic))
    .map((block) => ({ ...block, rows: block.rows.filter(({ voice }) => !voice) }));
  return [opening, opening && outcomeOf(blocks), ...changes].filter((block) => block !== undefined);
}
