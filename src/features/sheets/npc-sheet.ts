import { requireSystem, systemOf } from "../../data/system";
import { t } from "../../foundry/i18n";
import { controlledPeople } from "../../campaign/people/people";
import { addEntry, prose, type Prose } from "../../ui/forms/editing";
import { openConflict } from "../conflict";
import { rowsOf } from "../../ui/forms/rows";
import { isBlank } from "../../util/text";
import type { LinesContext, SheetContext } from "./header";
import { actionsOf, editActionsOf } from "../../ui/actions";
import { templatePath } from "../../ui/templates";
import { SparkActorSheet, type SheetOptions } from "./actor-sheet";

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

function lacksStrengths(npc: Actor.Implementation): boolean {
  return strengthsOf(npc).every(isBlank);
}

/** The person who would roll for an NPC. Only the GM plays Faces (C7). */
function speakerFor(npc: Actor.Implementation): Actor.Implementation | undefined {
  const [own] = controlledPeople();
  return !npc.pack && (npc.type === "majorNpc" || own?.type === "setting") ? own : undefined;
}

async function npcContext(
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

/** The sheet of a Face or a Major NPC. */
export class NpcSheet extends SparkActorSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    position: { width: 480, height: 560 },
    actions: {
      ...actionsOf<NpcSheet>({
        speak() {
          const actor = speakerFor(this.actor)?.uuid ?? "";
          return openConflict({ actor, npc: this.actor.uuid, strengths: [], weakness: false });
        },
      }),
      ...editActionsOf<NpcSheet>({
        async addEntry({ list = "" }) {
          if (await addEntry(this.actor, list, "")) await this.editField(`[data-path^="${list}"]`);
        },
      }),
    },
  };
  static override PARTS = { sheet: { template: templatePath("sheets/npc") } };

  protected get isBlank(): boolean {
    return lacksStrengths(this.actor);
  }

  protected contents(isLimited: boolean): Promise<NpcContext | LimitedNpcContext> {
    return npcContext(this.actor, isLimited);
  }

  protected override _onDropItem(): Promise<null> {
    return Promise.resolve(null);
  }
}
