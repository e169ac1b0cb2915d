/** Where the story stands, and who else has unsent words, so that nobody moves on over them by accident. */
import type { Draft } from "./draft-store";

/** The forms know nothing of campaigns and scenes, so `features/drafts` tells them. */
export interface Story {
  /** The present campaign, scene or step, for a `data-about` of that kind. */
  now: (kind: string) => string;
  /** Whether a draft's scene or step is current. One that is "away", as in another campaign, may become so again. */
  standing: (about: string) => "open" | "away" | "over";
}

export let story: Story = { now: () => "", standing: () => "open" };

export function followStory(given: Story): void {
  story = given;
}

export const isOpenDraft = ({ about }: Pick<Draft, "about">): boolean => story.standing(about) === "open";

/** What each user is writing about, by their id. `features/drafts` keeps it up to date. */
export const writers = new Map<string, string[]>();

export function writerNames(): string[] {
  return [...writers].flatMap(([id, abouts]) => {
    const user = game.users.get(id);
    return user?.active && abouts.some((about) => story.standing(about) === "open") ? user.name : [];
  });
}
