import type { ConflictRecord } from "../conflict/record";
import { startsWithName, type SpokenLine } from "../dialogue/lines";
import type { AgendaRecord, SceneRecord } from "../table/records";
import type { ChronicleRecord } from "./quotations";

type Played = Pick<SceneRecord, "dialogue" | "conflicts">;
type Side = ConflictRecord["sides"][number];

/** What one audience may know. */
export interface Mask {
  /** Takes an NPC's UUID or a Faction's id. */
  isHidden: (reference: string) => boolean;
  /** The names of the NPCs and Factions that are hidden. */
  hiddenNames: () => Set<string>;
  /** The NPC that a side spoke for, where the record has only the name. */
  npcOf: (side: Side) => string | undefined;
  /** The name of anyone who is hidden. */
  someone: string;
}

function maskedSide(side: Side, { isHidden, npcOf, someone }: Mask): Side {
  const npc = side.npc ?? npcOf(side);
  return npc && isHidden(npc) ? { ...side, npc: undefined, name: someone } : { ...side, npc };
}

function maskedConflicts(conflicts: ConflictRecord[], mask: Mask): ConflictRecord[] {
  return conflicts.map((conflict) => {
    const sides = conflict.sides.map((side) => maskedSide(side, mask));
    const winner = sides.find(({ won }) => won);
    return { ...conflict, sides, winner: winner ? { actor: winner.actor, name: winner.name } : null };
  });
}

/** Someone who is hidden now is not named by what they said before, nor by the `/me` that began with their name. */
export function maskedLine(
  line: SpokenLine,
  { isHidden, someone }: Pick<Mask, "isHidden" | "someone">,
): SpokenLine {
  if (!line.actor || !isHidden(line.actor)) return line;
  const isNamed = line.voice === "action" && startsWithName(line);
  return {
    ...line,
    actor: "",
    name: someone,
    text: isNamed ? someone + line.text.slice(line.name.length) : line.text,
  };
}

function maskedPlay({ dialogue, conflicts }: Played, mask: Mask): Played {
  return {
    conflicts: maskedConflicts(conflicts, mask),
    ...(dialogue && { dialogue: dialogue.map((line) => maskedLine(line, mask)) }),
  };
}

function maskedAgendas(card: AgendaRecord, { isHidden, hiddenNames }: Mask): AgendaRecord {
  // A tie's second Faction is recorded only by its name, which may have changed since the card was written.
  const names = card.lines.filter(({ faction }) => isHidden(faction)).map(({ name }) => name);
  const blank = { faction: "", name: "", text: "" };
  return {
    ...card,
    lines: card.lines.map((line) =>
      isHidden(line.faction) ? { ...line, ...blank, vignette: "", claimer: null, blocker: null } : line,
    ),
    picks: card.picks.map((pick) =>
      isHidden(pick.faction) || names.includes(pick.otherName) || hiddenNames().has(pick.otherName)
        ? { ...blank, kind: "pass", actor: "", factionName: "", otherName: "" }
        : pick,
    ),
  };
}

/** A record without the NPCs and Factions that the GM has hidden since. Its lines keep their paths. */
export function masked(record: ChronicleRecord, mask: Mask): ChronicleRecord {
  const { isHidden, someone } = mask;
  switch (record.kind) {
    case "scene": {
      const stage = record.stage?.filter(({ npc }) => !isHidden(npc));
      return { ...record, stage, ...maskedPlay(record, mask) };
    }
    case "interlude":
      return { ...record, ...maskedPlay(record, mask) };
    case "agenda":
      return maskedAgendas(record, mask);
    case "quotations": {
      const lines = record.lines.map((line) =>
        isHidden(line.actor) ? { ...line, actor: "", name: someone } : line,
      );
      return { ...record, lines };
    }
    default:
      return record;
  }
}
