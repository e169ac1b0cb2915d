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
import { commandReader } from "../read";
import { entryOf, writesToMakeEntry, writesToRecord } from "../table/journal";
import type { Stored } from "../world";
import { writesToCards } from "./declarations";
import { writesToMessages } from "../dialogue/recording";
import { writesToRetell, writesToRewrite } from "./rewriting";

/** What the desk can't read from stored documents: who may see them, and the words of a message's HTML. */
export type ChroniclePorts = (setting: string, sender: Sender) => Omit<ChronicleSituation, "table">;

type Change<Type> = Extract<ChronicleChange, { type: Type }>;

/** The entry's name follows, unless the GM has given it one of her own. */
function writesToTitle(
  context: Context,
  setting: Stored,
  { episode: number, text }: Change<"title">,
): Effect[] {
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
  return [...writesToMakeEntry(context, setting, number), { kind: "update", uuid, changes }];
}

/** Gives an episode a title, unless the GM has given it one or taken one off. */
export function writesToTitleOnce(
  context: Context,
  setting: Stored,
  episode: number,
  text: string,
): Effect[] {
  const { title } = context.world.get(entryOf(setting, episode))?.flags[SYSTEM_ID] ?? {};
  return title === undefined && text ? writesToTitle(context, setting, { type: "title", episode, text }) : [];
}

function effectsOf(context: Context, setting: Stored, change: ChronicleChange): Effect[] {
  if (change.type === "rewrite")
    return [
      ...writesToRewrite(context, setting, change),
      ...writesToCards(context, setting, change),
      ...writesToMessages(context, setting, change),
    ];
  if (change.type === "retell") return writesToRetell(context, setting, change.about, change.pages);
  if (change.type === "title") return writesToTitle(context, setting, change);
  return writesToRecord(context, setting, context.newId(), change.record);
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
      return { update, effects };
    },
  };
}
