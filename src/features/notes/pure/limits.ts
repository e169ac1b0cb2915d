import { Refusal } from "../../../rules/refusal";

/** For all of the notes together. Pictures and other files that aren't text don't count. */
export const NOTES_LIMITS = { megabytes: 5, files: 5000, depth: 32 } as const;

/** Call it with the files' sizes, before any is read. */
export function checkAmount(sizes: number[]): void {
  const { megabytes, files } = NOTES_LIMITS;
  if (sizes.length > files) throw new Refusal("Notes.Refusal.TooManyFiles", { limit: files });
  if (sizes.reduce((sum, size) => sum + size, 0) > megabytes * 2 ** 20)
    throw new Refusal("Notes.Refusal.TooBig", { megabytes });
}

export function checkDepth(depth: number): void {
  if (depth > NOTES_LIMITS.depth) throw new Refusal("Notes.Refusal.TooDeep", { limit: NOTES_LIMITS.depth });
}
