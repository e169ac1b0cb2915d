import { SYSTEM_ID } from "../../data/id";

/** Where this user's drafts are in `sessionStorage`. Start-up needs no more than this to know that there are none. */
export const draftsKey = (): string => `${SYSTEM_ID}.drafts.${game.world.id}.${game.user.id}`;

/** Call when the world is ready. */
export async function resumeDrafts(): Promise<void> {
  if (sessionStorage.getItem(draftsKey())) await (await import("./drafts")).reopenSheets();
}
