/** Places, the picker of backdrops and emblems, and the Scene and music that follow a place. */
import { followPlaces } from "./follow";

export { PLACE_ACTIONS } from "./actions";
export { placesDrawer, placeTool, shutPlaceEditor } from "./drawer";
export { pickBackdrop, pickEmblem } from "./pick";

export function registerPlaces(): void {
  Hooks.once("ready", () => {
    if (game.user.isGM) followPlaces();
  });
}
