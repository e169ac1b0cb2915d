/** Who else has unsent words, so that nobody moves on over them unawares. */
import { story } from "./draft-store";

/** What each user is writing about, by their id. `features/drafts` keeps it up to date. */
export const writers = new Map<string, string[]>();

export function writerNames(): string[] {
  return [...writers].flatMap(([id, abouts]) => {
    const user = game.users.get(id);
    return user?.active && abouts.some((about) => story.standing(about) === "open") ? user.name : [];
  });
}
