/** What Foundry does unasked once a user has logged in. */
import type { DocumentName } from "../../shared/kinds";
import { settings } from "../game/settings";
import { collectionOf, getDocumentClass, me } from "../game/state";
import { Tour, tours } from "./tour";

const CONTENT: DocumentName[] = ["Scene", "Actor", "Item", "JournalEntry"];

const WELCOME = {
  title: "Welcome",
  steps: [{ id: "welcome", title: "Welcome", content: "This stands in for Foundry’s Welcome tour." }],
};

/** A GM whose browser has never shown the Welcome tour gets it in an empty world, over a default Scene. */
async function welcomeNewGM(): Promise<void> {
  const progress = settings.get("core", "tourProgress") as { core?: { welcome?: number } };
  if (progress.core?.welcome !== undefined || CONTENT.some((name) => collectionOf(name).size > 0)) return;
  const scene = { _id: "NUEDEFAULTSCENE0", name: "Default Scene", active: true, width: 3840, height: 1920 };
  await getDocumentClass("Scene").create(scene, { keepId: true });
  await settings.set("core", "tourProgress", { ...progress, core: { welcome: 0 } });
  const tour = new Tour(WELCOME);
  tours.register("core", "welcome", tour);
  await tour.start();
}

export async function greetUser(): Promise<void> {
  if (me().isGM) await welcomeNewGM();
  else if (!me().character) await me().sheet?.render({ force: true });
}
