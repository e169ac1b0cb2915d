/** Sends the chronicle's commands, each to the campaign that it is about. */
import { episodesOf } from "../../campaign/records/journal";
import { activeSetting, allSettings } from "../../foundry/active-setting";
import { translated } from "../../foundry/notify";
import { send } from "../../foundry/sync/referee";
import { campaignOf } from "../../referee/campaign";
import type { QuotationsPage, ScenePage } from "../../rules/chronicle/episodes";
import type { ChronicleCommand } from "../../rules/chronicle/play";
import { Refusal } from "../../rules/refusal";

type Message = ChatMessage.Implementation;

/** The first of a campaign's scenes to have ended after a message was written. */
export function sceneEndedAfter(setting: string, message: Message): ScenePage | undefined {
  const scenes = episodesOf(setting).flatMap(({ pages }) => pages.filter((page) => page.kind === "scene"));
  return scenes.find(({ time }) => time > (message._stats.createdTime ?? Infinity));
}

/**
 * The UUID of the Setting in whose campaign a line was said. Lines of earlier versions don't note it. Theirs is
 * their speaker's, or else the one in which a scene ended next, or else the one in play.
 */
export function campaignOfLine(message: Message): string | undefined {
  const settings = allSettings().map(({ uuid }) => uuid);
  const speaker = game.actors.get(message.speaker.actor ?? "");
  const known = [campaignOf(message), speaker?.uuid, speaker && campaignOf(speaker)];
  const noted = known.find((uuid) => uuid && settings.includes(uuid));
  if (noted) return noted;
  const [next] = settings
    .flatMap((setting) => {
      const scene = sceneEndedAfter(setting, message);
      return scene ? { setting, time: scene.time } : [];
    })
    .sort((a, b) => a.time - b.time);
  return next?.setting ?? activeSetting()?.uuid;
}

function quotationsOf(setting: string): QuotationsPage[] {
  return episodesOf(setting).flatMap(({ pages }) =>
    pages.flatMap((page) =>
      page.kind === "quotations" ? page : page.kind === "scene" ? (page.quotations ?? []) : [],
    ),
  );
}

/** The UUIDs of the Settings whose chronicles quote this message. A restored campaign quotes what its original does. */
export function campaignsQuoting(id: string): string[] {
  const isKept = ({ lines }: QuotationsPage): boolean => lines.some(({ message }) => message === id);
  return allSettings()
    .map(({ uuid }) => uuid)
    .filter((setting) => quotationsOf(setting).some(isKept));
}

/** A line of chat belongs to the campaign in which it was said, whichever is in play now. */
export function campaignFor(command: ChronicleCommand): string | undefined {
  const inPlay = activeSetting()?.uuid;
  if (command.type === "unquote") {
    const quoting = campaignsQuoting(command.message);
    return quoting.find((setting) => setting === inPlay) ?? quoting[0] ?? inPlay;
  }
  const message = command.type === "quote" && game.messages.get(command.message);
  return message ? campaignOfLine(message) : inPlay;
}

/** Resolves once this client sees the result. Rejects with the message that a user would see. */
export async function sendChronicle(command: ChronicleCommand): Promise<void> {
  const setting = campaignFor(command);
  if (!setting) throw translated(new Refusal("Table.Refusal.NoSetting"));
  await send("chronicle", setting, command);
}
