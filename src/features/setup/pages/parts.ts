/** The parts that set-up's pages are made of. */
import { t } from "../../../foundry/i18n";
import { explain } from "../../../foundry/notify";
import type { Samples } from "../../../referee/setup/library";
import { LIMITS } from "../../../rules/limits";
import type { Candidate, FactionDraft, Line, SetupState } from "../../../rules/setup/state";
import type { Gap } from "../../../rules/setup/steps";
import type { ButtonOptions, CommandButton } from "../../../ui/forms/command";
import type { IdeaContext } from "../../../campaign/ideas/actions";

/** For `setup/field.hbs`. */
export interface FieldContext {
  label: string;
  value: string;
  /** The command that a change sends, as JSON. The field's text is added to it. */
  edit: string;
  /** The most characters that it takes. */
  max: number;
  /** Whether Enter starts a new line in it. */
  hasLines?: boolean;
  idea?: IdeaContext | false;
  /** With these, it is a choice among the Setting's Beliefs. */
  options?: (Candidate & { selected: boolean })[] | false;
}

/** The label and the look of a button that chooses one of several things. */
export function choosing(name: string, isChosen: boolean): [label: string, options: ButtonOptions] {
  const label = t(isChosen ? "Setup.Chosen" : "Setup.Choose");
  return [label, { look: "is-small", pressed: isChosen, spoken: `${label}: ${name}` }];
}

/** For `setup/steps.hbs`. Only the GM can go to a step. */
export interface StepLink {
  label: string;
  goTo: CommandButton | false;
  isCurrent: boolean;
  isDone: boolean;
}

/** For `setup/gaps.hbs`: something that a step still lacks. */
export interface GapContext {
  text: string;
  optional: boolean;
}

export function gapLines(gaps: Gap[]): GapContext[] {
  return gaps.map((gap) => ({ text: explain(gap), optional: gap.optional }));
}

export function catalystField({ catalyst }: SetupState): FieldContext {
  const edit = JSON.stringify({ type: "catalyst" });
  return {
    label: t("Setup.CatalystHint"),
    value: catalyst,
    edit,
    max: LIMITS.text,
    hasLines: catalyst.includes("\n"),
  };
}

export interface LineContext extends Pick<Line, "id" | "text"> {
  by?: string;
  field?: FieldContext | false;
  remove: CommandButton | false;
  /** The words of the two inspirations behind a Fact. */
  from?: string[];
  isBelief?: boolean;
  chosen?: boolean;
  choose?: CommandButton | false;
}

/** A Faction, or its Face. */
export interface FactionCardContext {
  id: string;
  name: string;
  img?: string;
  mayPickEmblem?: boolean;
  mandate: string;
  belief?: string;
  fields?: FieldContext[];
  face?: FactionDraft;
  chosen?: boolean;
  choose?: CommandButton;
  remove?: CommandButton;
  picks?: CommandButton[];
}

/** For `setup/add.hbs`. */
export interface AddContext {
  list: string;
  label: string;
  button: CommandButton;
  /** A Fact comes from two of these. */
  inspirations?: Line[];
}

/** An NPC or a place. */
export interface EntryContext {
  id: string;
  name: string;
  picture?: string;
  mayPickPicture?: boolean;
  fields: FieldContext[];
  remove: CommandButton;
}

/** For `setup/step.hbs`. Each step of the worksheet fills in only the parts that it has. */
export interface StepContext {
  /** A published setting's introduction, and the UUID of its guide. */
  html?: string;
  guide?: string;
  lines?: LineContext[];
  add?: AddContext | false;
  /** Says which earlier step this one builds on, while that is still empty. */
  waitsFor?: string;
  entryLists?: { title: string; entries: EntryContext[]; add: AddContext }[];
  samples?: string[];
  fields?: (FieldContext & { picks?: CommandButton[] })[];
  ranks?: { label: string; buttons: CommandButton[] }[];
  cards?: FactionCardContext[];
  suggestions?: CommandButton[];
  tie?: { factions: FactionDraft[]; save: CommandButton };
  tieSamples?: Samples["ties"];
}
