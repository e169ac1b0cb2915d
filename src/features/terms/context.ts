/** What the form shows of terms that aren't saved yet. */
import { listed, publishedText, t, textsIn, throwName } from "../../foundry/i18n";
import { dieAt } from "../../rules/dice";
import { withGrammar } from "../../rules/grammar";
import { attributesOn, gmLevels, isAttribute, startingLevels, type Attribute } from "../../rules/person";
import {
  changeTo,
  GENDERS,
  ONSETS,
  TERM_ICONS,
  TERMS,
  type Term,
  type Terms,
  type Word,
} from "../../rules/terms";
import type { TableViewer } from "../../campaign/table/viewer";

const SAMPLES = ["Roll", "Pay", "Face", "Factions"];

interface Option {
  value: string;
  label: string;
  isChosen: boolean;
}

interface TermRow {
  term: Term;
  published: string;
  name: string;
  /** What it is called on screen, for its fields' labels. */
  shown: string;
  icon: string;
  icons: Option[];
  /** Only Body, Heart and Mind can be switched off. */
  hasSwitch: boolean;
  isOn: boolean;
  /** Only an Attribute has a hint, and only a Faction or a Face is counted. */
  hint: { value: string; published: string } | false;
  plural: { value: string; regular: string } | false;
  grammar: { field: string; label: string; options: Option[] }[];
}

export interface TermsContext {
  groups: { title: string; rows: TermRow[] }[];
  dice: { name: string; icon: string; faces: number }[];
  samples: string[];
  rules: string[];
  /** Why they can't be saved. */
  reason: string;
  isChanged: boolean;
}

function grammarOf(word: Word): TermRow["grammar"] {
  if (!word.name) return [];
  return (["onset", "gender"] as const).map((field) => ({
    field,
    label: t(`Terms.Form.Field.${field}`),
    options: (field === "gender" ? GENDERS : ONSETS).map((value) => ({
      value,
      label: t(`Terms.Form.Grammar.${value}`),
      isChosen: value === word[field],
    })),
  }));
}

/** `filled` is the draft as it would be saved. */
function rowOf({ words, off }: Terms, filled: Terms, term: Term): TermRow {
  const word = words[term];
  const published = t(`Terms.Form.Name.${term}`);
  const icon = word.icon || term;
  const isCounted = (term === "faction" || term === "face") && word.name !== "";
  return {
    term,
    published,
    name: word.name,
    shown: word.name || published,
    icon,
    icons: TERM_ICONS.map((value) => ({
      value,
      label: t(`Terms.Form.Icon.${value}`),
      isChosen: value === icon,
    })),
    hasSwitch: isAttribute(term) && term !== "spark",
    isOn: !off.some((each) => each === term),
    hint: isAttribute(term) && { value: word.hint, published: publishedText(`AttributeHint.${term}`) },
    plural: isCounted && { value: word.plural, regular: filled.words[term].plural },
    grammar: grammarOf(filled.words[term]),
  };
}

function rulesOf(off: Attribute[]): string[] {
  const dice = listed(gmLevels(off).map((level) => throwName(dieAt(level))));
  return [t("Terms.Form.Levels", { count: startingLevels(off) }), t("Terms.Form.GMDice", { dice })];
}

export function contextOf(viewer: TableViewer | undefined, draft: Terms, isChanged: boolean): TermsContext {
  const filled = withGrammar(draft, game.i18n.lang);
  const rows = TERMS.map((term) => rowOf(draft, filled, term));
  const inDraft = textsIn(filled);
  const levels = gmLevels(draft.off);
  return {
    groups: [
      { title: t("Terms.Form.Attributes"), rows: rows.filter(({ term }) => isAttribute(term)) },
      { title: t("Terms.Form.Others"), rows: rows.filter(({ term }) => !isAttribute(term)) },
    ],
    dice: attributesOn(draft.off).map((attribute, index) => {
      const { shown, icon } = rowOf(draft, filled, attribute);
      return { name: shown, icon, faces: dieAt(levels[index] ?? 1) };
    }),
    samples: SAMPLES.map((sample) => inDraft(`Terms.Form.Sample.${sample}`)),
    rules: rulesOf(draft.off),
    reason: viewer?.reasonAgainst({ type: "setTerms", ...changeTo(filled) }) ?? t("Table.Refusal.NoSetting"),
    isChanged,
  };
}
