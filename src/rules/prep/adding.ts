/** Factions and NPCs that join in mid-campaign. */
import { LIMITS } from "../limits";
import { Refusal } from "../refusal";
import { sourceKey, type SourceFaction } from "../setup/source";
import { cardIsDue } from "../table/agendas";
import { newAgendaLine } from "../table/state";
import { putDraft } from "./drafts";
import { announce, command, type PrepMove, type PrepSituation } from "./move";
import { sameText } from "../../util/text";
import { requireRoomForNpc } from "../table/stage";

const isNamed = (name: string) => (other: { name: string }) => sameText(other.name, name);

/** The setting's Factions that the campaign hasn't used. */
export function unusedFactions({ sourceFactions, allFactions }: PrepSituation): SourceFaction[] {
  return sourceFactions.filter(
    ({ packed, name }) => !allFactions.some((each) => each.id === packed?.id || isNamed(name)(each)),
  );
}

function add(move: PrepMove, faction: SourceFaction, agenda: string, isHidden: boolean): void {
  const { name, mandate } = faction;
  if (move.allFactions.some(isNamed(name))) throw new Refusal("Prep.Refusal.FactionExists", { name });
  if (move.allFactions.length >= LIMITS.list)
    throw new Refusal("Prep.Refusal.TooManyFactions", { most: LIMITS.list });
  const id = faction.packed?.id ?? move.newId();
  move.changes.push({ type: "faction", id, faceId: move.newId(), faction, isHidden });
  // A line on a card that is due would succeed before anyone had played against it.
  if (isHidden || cardIsDue(move)) putDraft(move, id, agenda);
  else
    move.table.agenda.lines = [
      ...move.table.agenda.lines.filter((line) => line.faction !== id),
      newAgendaLine(id, name, agenda),
    ];
  if (!isHidden) announce(move, { kind: "faction", id, name, mandate });
}

export const ADDING = {
  addUnusedFaction: command({
    fields: (is) => ({
      key: is.reference,
      agenda: is.withDefault(is.text, ""),
      hidden: is.withDefault(is.flag, false),
    }),
    play(move, { key, agenda, hidden }) {
      const faction = unusedFactions(move).find((each) => sourceKey(each) === key);
      if (!faction) throw new Refusal("Prep.Refusal.NotUnused");
      add(move, faction, agenda, hidden);
    },
  }),

  /** A Faction has a mandate and a Face, and a Face two Strengths and a Weakness (S4). The rest can wait. */
  addFaction: command({
    fields: (is) => ({
      name: is.filled(is.name),
      mandate: is.withDefault(is.text, ""),
      belief: is.withDefault(is.name, ""),
      faceName: is.filled(is.name),
      firstStrength: is.withDefault(is.name, ""),
      secondStrength: is.withDefault(is.name, ""),
      weakness: is.withDefault(is.name, ""),
      agenda: is.withDefault(is.text, ""),
      hidden: is.withDefault(is.flag, false),
    }),
    play(move, { name, mandate, faceName, weakness, ...given }) {
      const belief = move.setting.beliefs.find(({ id }) => id === given.belief)?.wording ?? "";
      const strengths = [...new Set([given.firstStrength, given.secondStrength])].filter(Boolean);
      const face = { name: faceName, strengths, weakness };
      add(move, { name, mandate, belief, face, agendas: [] }, given.agenda, given.hidden);
    },
  }),

  addHiddenNpc: command({
    fields: (is) => ({ name: is.filled(is.name), strength: is.filled(is.name) }),
    play({ allNpcs, changes, newId }, { name, strength }) {
      if (allNpcs.some(isNamed(name))) throw new Refusal("Table.Refusal.NpcExists", { name });
      requireRoomForNpc(allNpcs);
      changes.push({ type: "hiddenNpc", id: newId(), npc: { name, strengths: [strength], description: "" } });
    },
  }),
};
