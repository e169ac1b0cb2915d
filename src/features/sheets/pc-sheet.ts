import type { HistoryAnswer, PcData } from "../../data/stored";
import { requireSystem } from "../../data/system";
import { withCurrentName } from "../../campaign/people/people";
import { isAboutHidden } from "../../foundry/hidden";
import { t } from "../../foundry/i18n";
import { offFor } from "../../foundry/terms";
import { BELIEFS_PER_PERSON, inPlay, levelBudget, levelsAssigned } from "../../rules/person";
import { addEntry, prose, type Prose } from "../../ui/forms/editing";
import { startTour } from "../../ui/tour";
import { rowsOf, type Row } from "../../ui/forms/rows";
import { printSheet } from "./print";
import type { SheetContext, Subtitle } from "./header";
import { talentsOf, type ScopeRow } from "./rows";
import { actionsOf, editActionsOf } from "../../ui/actions";
import { templatePath } from "../../ui/templates";
import type { SheetOptions } from "./actor-sheet";
import { PersonSheet, type PersonContext } from "./person-sheet";

export interface LimitedPcContext {
  subtitle: Subtitle;
  pronounsLine: { value: string };
}

export interface PcContext
  extends LimitedPcContext, PersonContext, Pick<PcData, "prelude" | "retired" | "lastScene" | "marked"> {
  /** What is left to assign, and what is more than the rules give. */
  left: string[];
  over: string[];
  scopes: ScopeRow[];
  history: Row<HistoryAnswer>[];
  notes: Prose | false;
}

export type PcSheetContext = SheetContext<PcContext>;

/** How much of each thing is left to assign. A negative number is too many. */
function leftToAssign(actor: Actor.Implementation): Record<"Beliefs" | "Levels" | "Talents", number> {
  const pc = requireSystem(actor, "pc");
  return {
    Beliefs: BELIEFS_PER_PERSON - actor.itemTypes.belief.length,
    Levels: levelBudget(pc, offFor(actor)) - levelsAssigned({ attributes: inPlay(pc, offFor(actor)) }),
    Talents: pc.budget.talents - actor.itemTypes.talent.length,
  };
}

export class PcSheet extends PersonSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    actions: {
      ...actionsOf<PcSheet>({
        print() {
          return printSheet(this.actor, this.element.ownerDocument);
        },
        tour() {
          return startTour("sheet", this.actor);
        },
      }),
      ...editActionsOf<PcSheet>({
        addTalent({ scope }) {
          return this.addItem("talent", { scope });
        },
        async addAnswer() {
          if (await addEntry(this.actor, "system.history", {}))
            await this.editField('[data-path$=".question"]');
        },
      }),
    },
  };
  static override PARTS = { sheet: { template: templatePath("sheets/pc") } };

  protected get isBlank(): boolean {
    return this.actor.items.size === 0 && levelsAssigned(requireSystem(this.actor, "pc")) === 0;
  }

  protected async contents(isLimited: boolean): Promise<PcContext | LimitedPcContext> {
    const { actor } = this;
    const { concept, pronouns, history, prelude, retired, lastScene, marked } = requireSystem(actor, "pc");
    const subtitle = { path: "system.concept", value: concept, label: t("Sheet.Concept") };
    const pronounsLine = { value: pronouns };
    if (isLimited) return { subtitle, pronounsLine };
    const counts = (sign: number): string[] =>
      Object.entries(leftToAssign(actor))
        .filter(([, count]) => count * sign > 0)
        .map(([what, count]) => t(`Sheet.Budget.${what}`, { count: Math.abs(count) }));
    return {
      ...this.personContext(),
      subtitle,
      pronounsLine,
      left: counts(1),
      over: counts(-1),
      scopes: talentsOf(actor),
      history: rowsOf(actor, "system.history", history)
        .filter(({ entry }) => !isAboutHidden(entry, actor))
        .map((row) => ({ ...row, entry: withCurrentName(row.entry) })),
      prelude,
      retired,
      lastScene,
      marked,
      notes: actor.isOwner && (await prose(actor, "notes")),
    } satisfies PcContext;
  }
}
