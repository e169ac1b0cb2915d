import { requireSystem } from "../../data/system";
import { dialogueOf } from "../../foundry/dialogue";
import type { Audience } from "../../foundry/visibility";
import { inStoryOrder, type Episode, type Page } from "../../rules/chronicle/episodes";
import { maskedLine } from "../../rules/chronicle/masked";
import { maskFor } from "./journal";

/**
 * Adds the dialogue of Reflecting, read from the chat. It reaches the journal only when the next episode begins,
 * which after a story's last episode is never.
 */
export function withLastWords(
  episodes: Episode[],
  setting: Actor.Implementation,
  audience: Audience,
): Episode[] {
  const { phase, episode, scene } = requireSystem(setting, "setting").table;
  if (phase !== "reflecting") return episodes;
  const mask = maskFor(audience, setting.uuid);
  const dialogue = dialogueOf(setting.uuid, scene).inChat.map((line) => maskedLine(line, mask));
  if (dialogue.length === 0) return episodes;
  const page: Page = {
    kind: "interlude",
    episode,
    conflicts: [],
    dialogue,
    uuid: "",
    time: 0,
    isHidden: false,
  };
  return episodes.map((each) =>
    each.number === episode ? { ...each, pages: inStoryOrder([...each.pages, page]) } : each,
  );
}
