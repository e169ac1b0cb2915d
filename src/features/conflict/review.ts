import { unasked } from "../../campaign/table/commands";
import { dataOf, openMessage } from "../../campaign/table/conflicts";
import { play } from "../../rules/conflict/play";
import { nameOf, type Conflict } from "../../rules/conflict/state";
import { conflictApi, situationIn } from "./api";

/** The names count too: the card's stored text must lose that of an NPC who has been hidden. */
const standing = ({ phase, round, sides }: Conflict): string => [phase, round, ...sides.map(nameOf)].join();

/** A sheet that is edited or deleted can end a side's part. This has the referee look again, if that would move the Conflict on. */
export async function review(): Promise<void> {
  const message = openMessage();
  if (!message || !game.user.isActiveGM) return;
  const situation = situationIn(message);
  const { conflict } = play(situation, { isGM: true, plays: () => true, roll: () => 1 }, { type: "review" });
  if (dataOf(message).pending || standing(conflict) === standing(situation.conflict)) return;
  await unasked(conflictApi.send(message.id ?? "", { type: "review" }));
}
