/** Writing a conflict's outcome into the Spark Setting, as the tie between two Factions. */
import { other } from "../shared/rules/command";
import type { Copy } from "../shared/rules/table";
import { kit, spark, subType, t } from "../shared/spark";
import type { Clash, Organisation } from "./rules/state";

/** The ids of the winner's and the loser's Factions, if the active Setting has both in play. */
function factionsOf({ sides, loser }: Clash): { from: string; to: string } | undefined {
  const setting = kit.actorAt(kit.world.setting()?.uuid ?? "");
  const items = setting?.items.filter((item) => kit.maySee(item, "everyone")) ?? [];
  const [from, to] = [sides[other(loser)], sides[loser]].map(({ actor }) => {
    const organisation = kit.world.get(actor)?.system as Organisation | undefined;
    return items.find(({ uuid }) => uuid === organisation?.faction)?.id;
  });
  return from && to && from !== to ? { from, to } : undefined;
}

/** A pair has one tie at most, so a new one replaces this. */
function warningFor({ from, to }: { from: string; to: string }): string {
  const ties = kit.world.setting()?.system.table.ties ?? [];
  const old = ties.find((tie) => [tie.from, tie.to].every((end) => end === from || end === to));
  return old ? t("Organisation.Tie.Replaces", { from: old.fromName, text: old.text, to: old.toName }) : "";
}

export interface TieOffer {
  from: string;
  to: string;
  text: string;
  replaces: string;
  command: string;
}

export function tieOffer(clash: Copy<Clash>): TieOffer | undefined {
  const { uuid, phase, ending, tie, sides, loser } = clash;
  const factions = phase === "ended" && ending !== "calledOff" && !tie && factionsOf(clash);
  if (!factions) return undefined;
  return {
    from: sides[other(loser)].name,
    to: sides[loser].name,
    text: t(`Organisation.Tie.${ending}`),
    replaces: warningFor(factions),
    command: JSON.stringify({ uuid, ...factions }),
  };
}

export function writeTie(button: HTMLElement): Promise<boolean> {
  return kit.sendFrom(button, async ({ uuid, ...tie }: Record<"uuid" | "from" | "to" | "text", string>) => {
    await spark().table.send({ type: "tie", ...tie, mutual: false });
    await kit.send(subType("clash"), uuid, { type: "tied", text: tie.text });
  });
}
