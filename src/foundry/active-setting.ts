import { sparkFlags } from "../data/flags";
import { SYSTEM_ID } from "../data/id";
import { guardWrite } from "./sync/connection";

/**
 * The setting `activeSetting` holds a UUID, or else this prefix and the ids of all existing Settings. The latter
 * means that the next Setting to be created is in play.
 */
const NEXT = "after:";

/** Every Setting of the world, oldest first. Each is a campaign. */
export function allSettings(): Actor.OfType<"setting">[] {
  const made = (actor: Actor.Implementation): number => actor._stats.createdTime ?? 0;
  const settings = game.actors.filter((actor) => actor.type === "setting") as Actor.OfType<"setting">[];
  return settings.sort((a, b) => made(a) - made(b));
}

/** Whether a campaign is still being restored from a file, so that some of its documents may be missing. */
export function isBeingRestored(setting: Actor.Implementation): boolean {
  return Boolean(sparkFlags(setting).restoring);
}

/** The Setting in play: the one that the GM chose, or else the first one made. */
export function activeSetting(): Actor.OfType<"setting"> | undefined {
  const settings = allSettings().filter((setting) => !isBeingRestored(setting));
  const chosen = game.settings.get(SYSTEM_ID, "activeSetting");
  if (chosen.startsWith(NEXT)) return settings.find(({ id }) => !chosen.includes(id ?? ""));
  return settings.find(({ uuid }) => uuid === chosen) ?? settings[0];
}

/** Only a GM may. Every client then gets the `updateSetting` or `createSetting` hook. */
export async function makeActive(setting: Actor.Implementation): Promise<void> {
  await guardWrite(() => game.settings.set(SYSTEM_ID, "activeSetting", setting.uuid));
}

/** Leaves the world with no Setting in play, as a new one is, until the next is made. */
export async function awaitNewSetting(): Promise<void> {
  const ids = allSettings().map(({ id }) => id);
  await guardWrite(() => game.settings.set(SYSTEM_ID, "activeSetting", NEXT + ids.join()));
}
