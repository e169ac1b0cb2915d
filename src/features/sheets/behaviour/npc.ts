import { requireSystem, systemOf } from "../../../data/system";
import { t } from "../../../foundry/i18n";
import { controlledPeople } from "../../../campaign/people/people";
import { addEntry, prose, type Prose } from "../../../ui/forms/editing";
import { features } from "../../../ui/features";
import { rowsOf } from "../../../ui/forms/rows";
import { isBlank } from "../../../util/blank";
import type { SparkActorSheet } from "../actor-sheet";
import type { SheetAction } from "../load";
import type { LinesContext, SheetContext } from "./frame";

export interface LimitedNpcContext {
  pronounsLine: { value: string };
  description: Prose;
  maySpeak: boolean;
  strengths?: LinesContext;
}

export interface NpcContext extends LimitedNpcContext {
  isFace: boolean;
  needsStrength: boolean;
  weakness?: string;
  notes: Prose | false;
}

export type NpcSheetContext = SheetContext<NpcContext>;

const strengthsOf = (npc: Actor.Implementation): string[] => requireSystem(npc, "face", "majorNpc").strengths;

export function lacksStrengths(npc: Actor.Implementation): boolean {
  return strengthsOf(npc).every(isBlank);
}

/** The person who would roll for an NPC. Only the GM plays Faces (C7). */
function speakerFor(npc: Actor.Implementation): Actor.Implementation | undefined {
  const [own] = controlledPeople();
  return !npc.pack && (npc.type === "majorNpc" || own?.type === "setting") ? own : undefined;
}

export async function npcContext(
  npc: Actor.Implementation,
  isLimited: boolean,
): Promise<NpcContext | LimitedNpcContext> {
  const isFace = npc.type === "face";
  const list = "system.strengths";
  const rows = rowsOf(npc, list, strengthsOf(npc));
  const strengths: LinesContext = { list, rows, limit: "name", icon: "up", label: t("Sheet.Strength") };
  const shown = {
    pronounsLine: { value: requireSystem(npc, "face", "majorNpc").pronouns },
    description: await prose(npc, "description"),
    maySpeak: speakerFor(npc) !== undefined,
  };
  // Players play Major NPCs, and so need their Strengths.
  if (isLimited) return isFace ? shown : { ...shown, strengths };
  return {
    ...shown,
    strengths,
    needsStrength: !isFace && lacksStrengths(npc),
    isFace,
    weakness: systemOf(npc, "face")?.weakness,
    notes: game.user.isGM && (await prose(npc, "notes")),
  } satisfies NpcContext;
}

export const npcActions = {
  async addEntry(sheet, { list = "" }) {
    if (await addEntry(sheet.actor, list, "")) await sheet.editField(`[data-path^="${list}"]`);
  },
  speak: ({ actor }) =>
    features.openConflict({
      actor: speakerFor(actor)?.uuid ?? "",
      npc: actor.uuid,
      strengths: [],
      weakness: false,
    }),
} satisfies Record<string, SheetAction<SparkActorSheet>>;
