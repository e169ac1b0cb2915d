import { SYSTEM_ID } from "../../data/id";
import type { Lease } from "../../referee/election";
import { TIMING } from "../../referee/protocol";
import { Referee, type RefereePorts } from "../../referee/referee";
import type { RolledDie } from "../../referee/with-dice";
import { connection, guardWrite, isCurrent, onConnectionChange } from "./connection";
import { heldStore } from "./held";
import { upgradeWorld } from "../documents/formats";
import { isDisplayPopup } from "../device";
import { t } from "../i18n";
import { report } from "../notify";
import { withDefaults, world } from "../world";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    User: {
      "spark-rpg": {
        refereeTab: string;
        soundTab?: string;
        spectator?: boolean;
        caughtUp: string;
        seen: string;
        [own: `held_${string}` | `draft_${string}`]: string;
      };
    };
  }
}

async function rollDie(die: number): Promise<RolledDie> {
  // A prompt for a physical die would hold up every other command.
  const roll = await new Roll(`1d${die}`).evaluate({ allowInteractive: false });
  return { face: roll.total, json: JSON.stringify(roll) };
}

/**
 * `guardWrite` refuses a write if the tab slept through an update. These flags depend on no other data, so this
 * waits for the tab to catch up first.
 */
async function storeOnGm(key: "refereeTab" | "caughtUp", value: string): Promise<void> {
  await connection.pulse();
  await guardWrite(() => game.user.setFlag(SYSTEM_ID, key, value));
}

/** Starts the referee in this tab of a GM. The newest tab takes the lease. */
export async function standForReferee(
  ports: Pick<RefereePorts, "desk" | "broadcast" | "after" | "newId">,
): Promise<Referee> {
  const tab = ports.newId();
  const lease: Lease = {
    eligible: () => game.user.isActiveGM && isCurrent(),
    held: () => game.user.getFlag(SYSTEM_ID, "refereeTab") === tab,
    contested: () =>
      game.users.some((user) => ![undefined, tab].includes(user.getFlag(SYSTEM_ID, "refereeTab"))),
    claim: () => storeOnGm("refereeTab", tab),
    // The server answers a write only after it has sent this tab every earlier update.
    catchUp: () => storeOnGm("caughtUp", ports.newId()),
  };
  const referee = new Referee({
    ...ports,
    world,
    held: heldStore,
    lease,
    withDefaults,
    upgrade: upgradeWorld,
    rollDie,
    report,
    t,
    now: () => Date.now(),
  });
  const { election } = referee;

  Hooks.on("updateUser", () => {
    election.review();
    referee.noticeHeld();
  });
  Hooks.on("userConnected", () => election.review());
  onConnectionChange(() => election.review());
  // A referee that has missed an update says so, or the others would wait without knowing why.
  setInterval(() => {
    if (!isCurrent() && game.user.isActiveGM && lease.held()) ports.broadcast({ kind: "behind" });
  }, TIMING.reminder);
  window.addEventListener("pagehide", () => {
    if (game.user.isActiveGM && lease.held()) ports.broadcast({ kind: "resign" });
  });
  // Requests wait for this. Otherwise the first would be lost, and their retries would come after later ones.
  // The display's own window only stands by, as nobody would see its warnings.
  if (!isDisplayPopup()) await election.claim();
  return referee;
}
