/** Slips that the Table's screen catches. A macro or a module may mean them, so only a `strict` command is refused. */
import { Refusal } from "../refusal";
import type { TableSituation } from "./move";
import { findPerson } from "./people";
import type { TableCommand } from "./play";
import { sameText } from "../../util/fold";

export const SCREEN_CHECKED: TableCommand["type"][] = ["gainTalent", "gainStrength", "nameNpc"];

const has = (list: string[], words: string): boolean => list.some((each) => sameText(each, words));

export function checkForScreen(situation: TableSituation, command: TableCommand): void {
  if (command.type === "nameNpc" && !command.strength) throw new Refusal("Table.Refusal.NeedsStrength");
  if (command.type === "gainStrength") {
    const npc = situation.npc(command.npc);
    if (npc && has(npc.strengths, command.text))
      throw new Refusal("Table.Refusal.HasStrength", { name: npc.name, text: command.text });
  }
  if (command.type === "gainTalent") {
    const owed = situation.table.owed.find(({ id }) => id === command.owed);
    const person = owed && findPerson(situation, owed.actor);
    if (person && has(person.talents, command.name))
      throw new Refusal("Table.Refusal.HasTalent", { name: person.name, text: command.name });
  }
}
