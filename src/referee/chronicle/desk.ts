import { SYSTEM_ID } from "../../data/id";
import type { SettingData } from "../../data/stored";
import {
  CHRONICLE_COMMANDS,
  playChronicle,
  type ChronicleChange,
  type ChronicleCommand,
  type ChronicleSituation,
} from "../../rules/chronicle/play";
import { changesBetween } from "../changes";
import type { Context, Desk, Effect, Sender } from "../desk";
import { messagesFollowing } from "../dialogue/recording";
import { commandReader } from "../read";
import { entryCreation, entryOf, recording } from "../table/journal";
import type { Stored } from "../world";
import { cardsFollowing } from "./declarations";
import { rewriting } from "./rewriting";

/** What the desk can't read from stored documents: who may see them, and the words of a message's HTML. */
export type ChroniclePorts = (setting: string, sender: Sender) => Omit<ChronicleSituation, "table">;

type Change<Type> = Extract<ChronicleChange, { type: Type }>;

/** The entry's name follows, unless the GM has given it one of her own. */
function titling(context: Context, setting: Stored, { episode: number, text }: Change<"title">): Effect[] {
  const { t, world } = context;
  const nameFor = (title: unknown): string =>
    typeof title === "string" && title
      ? t("Chronicle.Titled", { number, title })
      : t("Summary.Episode", { number });
  const uuid = entryOf(setting, number);
  const entry = world.get(uuid);
  // The flag `name` is the name that Spark gave last. Formats 1 and 2 didn't store it.
  const { title, name: given = nameFor(title) } = entry?.flags[SYSTEM_ID] ?? {};
  const name = nameFor(text);
  const changes = {
    [`flags.${SYSTEM_ID}.title`]: text,
    ...((!entry || entry.name === given) && { name, [`flags.${SYSTEM_ID}.name`]: name }),
  };
  return [...entryCreation(context, setting, number), { kind: "update", uuid, changes }];
}

/** Gives an episode a title, unless the GM has given it one or taken one off. */
export function firstTitling(context: Context, setting: Stored, episode: number, text: string): Effect[] {
  const { title } = context.world.get(entryOf(setting, episode))?.flags[SYSTEM_ID] ?? {};
  return title === undefined && text ? titling(context, setting, { type: "title", episode, text }) : [];
}

function effectsOf(context: Context, setting: Stored, change: ChronicleChange): Effect[] {
  if (change.type === "rewrite")
    return [
      ...rewriting(context, change),
      ...cardsFollowing(context, setting, change),
      ...messagesFollowing(context, setting, change),
    ];
  if (change.type === "title") return titling(context, setting, change);
  return recording(context, setting, context.newId(), change.record);
}

export function chronicleDesk(ports: ChroniclePorts): Desk<ChronicleCommand, SettingData> {
  return {
    serves: "setting",
    read: commandReader(CHRONICLE_COMMANDS),

    decide(setting, command, context) {
      const situation = { table: setting.system.table, ...ports(setting.uuid, context.sender) };
      const { table, changes } = playChronicle(situation, context.sender, command);
      const update = changesBetween("system.table", situation.table, table);
      const effects = changes.flatMap((change) => effectsOf(context, setting, change));
      return Object.keys(update).length > 0 ? { update, effects } : { effects };
    },
  };
}
