import { SYSTEM_ID } from "../id";
import type { Lease } from "../referee/election";
import { Referee, type RefereePorts } from "../referee/referee";
import type { RolledDie } from "../referee/with-dice";
import { t } from "./i18n";
import { report } from "./notify";
import { world } from "./world";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    User: { "spark-rpg": { refereeTab: string } };
  }
}

async function rollDie(die: number): Promise<RolledDie> {
  // A prompt for a physical die would hold up every other command.
  const roll = await new Roll(`1d${die}`).evaluate({ allowInteractive: false });
  return { face: roll.total, json: JSON.stringify(roll) };
}

/** Starts the referee in this tab of a GM. The newest tab takes the lease. */
export function standForReferee(
  ports: Pick<RefereePorts, "desk" | "broadcast" | "after" | "newId">,
): Referee {
  const tab = ports.newId();
  const lease: Lease = {
    eligible: () => game.users.activeGM?.id === game.user.id,
    held: () => game.user.getFlag(SYSTEM_ID, "refereeTab") === tab,
    async claim() {
      await game.user.setFlag(SYSTEM_ID, "refereeTab", tab);
    },
  };
  const referee = new Referee({ ...ports, world, lease, rollDie, report, t });
  const { election } = referee;

  Hooks.on("updateUser", () => election.review());
  Hooks.on("userConnected", () => election.review());
  window.addEventListener("pagehide", () => {
    if (election.inOffice) game.socket.emit(`system.${SYSTEM_ID}`, { kind: "resign" });
  });
  election.claim();
  return referee;
}
