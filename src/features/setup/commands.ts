import { library } from "../../campaign/packs/library";
import { activeSetting } from "../../foundry/active-setting";
import { guardWrite } from "../../foundry/sync/connection";
import { translated } from "../../foundry/notify";
import { playStyle } from "../../foundry/settings";
import { send } from "../../foundry/sync/referee";
import { actorAt } from "../../foundry/lookup";
import type { SetupCommand } from "../../referee/setup/commands";
import { uuidOf } from "../../referee/world";
import { MAX_PLAYERS } from "../../rules/setup/start";
import type { Way } from "../../rules/setup/state";
import { Refusal } from "../../rules/refusal";
import { build } from "./build";
import { sendPrep } from "../prep";
import type { Hold } from "../../referee/client";

export interface Start {
  way: Way;
  setting?: string;
  players: number;
  /** Whether the group is led through the opening. */
  opening?: boolean;
}

const USUAL_PLAYERS = 3;

/** The number of players to offer a GM. Only in a game online does it say anything who is connected. */
export function likelyPlayers(): number {
  const here = playStyle() === "online" ? library.connectedPlayers().length : 0;
  return Math.min(here || USUAL_PLAYERS, MAX_PLAYERS);
}

/** Makes the Setting. A quick start goes on to build its table. */
export async function start(command: Start): Promise<void> {
  const setting = uuidOf("Actor", await send("setup", null, command));
  await build(setting);
}

/** Keeps Foundry's own idea of this player's character the same as Spark's. */
async function followCasting(command: SetupCommand, gained: string, own?: string): Promise<void> {
  // While a release waits for a GM, the PC is still theirs.
  const isGivenUp = command.type === "release" && command.actor === own && !actorAt(own)?.isOwner;
  if (gained || isGivenUp)
    await guardWrite(() => game.user.update({ character: actorAt(gained)?.id ?? null }));
}

/** Resolves with the UUID of the PC, if the command gave the user one. */
export async function sendSetup(command: SetupCommand, hold?: Hold): Promise<string> {
  const setting = activeSetting();
  if (!setting) throw translated(new Refusal("Table.Refusal.NoSetting"));
  const own = game.user.character?.uuid;
  const result = await send("setup", setting.uuid, command, hold);
  if (command.type === "seal") await build(setting.uuid);
  if (!game.user.isGM) await followCasting(command, result, own);
  return result;
}

/** Ends the opening, and frames the first scene with the starter's first frame. */
export async function beginWithFrame(): Promise<void> {
  await sendSetup({ type: "begin" });
  await sendPrep({ type: "useFirstFrame" });
}
