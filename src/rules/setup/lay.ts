import { ATTRIBUTES, attributesOn, gmLevels, type Attribute } from "../person";
import { newAgendaLine, type AgendaLine, type TableState } from "../table/state";
import type { FactionDraft, SetupState, Worksheet } from "./state";
import { chosenFactions, standingTies } from "./steps";

/** The GM's strong Attribute gets her largest die, and her weak one the smallest (S3, O5). One that is off is a d8. */
export function gmLevel({ strong, weak }: Worksheet, attribute: Attribute, off: Attribute[] = []): number {
  const rankOf = (key: Attribute): number => Number(key === weak) - Number(key === strong);
  const ranked = attributesOn(off).toSorted((a, b) => rankOf(a) - rankOf(b));
  return gmLevels(off)[ranked.indexOf(attribute)] ?? 3;
}

/** The genre with the word that sets it apart, as in "Shogunate Science Fiction". */
export function fullGenre({ descriptor, genre }: Worksheet): string {
  return `${descriptor} ${genre}`.trim();
}

/** The Beliefs that the GM didn't take, which players may take for their characters. */
export function leftoverBeliefs({ beliefs }: Worksheet): string[] {
  return beliefs.filter(({ chosen }) => !chosen).map(({ text }) => text);
}

export interface Laid {
  attributes: Record<string, { level: number; harm: number }>;
  influence: number;
  genre: string;
  table: Pick<TableState, "phase" | "ties" | "agenda" | "places" | "hasHadPlaces">;
  setup: SetupState;
}

/** What a finished worksheet puts on the Setting, once its Beliefs, Factions and Faces exist. */
export function laidOut(worksheet: SetupState, off: Attribute[] = []): Laid {
  const factions = chosenFactions(worksheet);
  const nameOf = (id: string): string => factions.find((faction) => faction.id === id)?.name ?? "";
  const lineOf = ({ id, name, agenda }: FactionDraft): AgendaLine => ({
    ...newAgendaLine(id, name, agenda),
    focus: id === worksheet.focus,
  });
  // With PCs to take, nothing more has to be made before the first roll.
  const isReady = worksheet.ready.length > 0;
  return {
    attributes: Object.fromEntries(
      ATTRIBUTES.map((it) => [it, { level: gmLevel(worksheet, it, off), harm: 0 }]),
    ),
    // The GM starts with 1 for each person, herself included (S6).
    influence: worksheet.chairs.length,
    genre: fullGenre(worksheet),
    table: {
      phase: isReady ? "framing" : "setup",
      ties: standingTies(worksheet).map((tie) => ({
        ...tie,
        fromName: nameOf(tie.from),
        toName: nameOf(tie.to),
        why: "",
      })),
      agenda: { episode: 1, lines: factions.map(lineOf) },
      places: worksheet.places,
      hasHadPlaces: worksheet.places.length > 0,
    },
    // The Factions, ties, NPCs and places live on as documents and on the Table, so the worksheet lets go of them.
    setup: {
      ...worksheet,
      stage: isReady ? "done" : "characters",
      factions: [],
      ties: [],
      npcs: [],
      places: [],
    },
  };
}
