import { t } from "../../foundry/i18n";
import { sendTable } from "../../campaign/table/commands";
import { world } from "../../foundry/world";
import { same } from "../../referee/changes";
import { withGrammar } from "../../rules/grammar";
import { isAttribute } from "../../rules/person";
import {
  blankWord,
  changeTo,
  GENDERS,
  ONSETS,
  publishedTerms,
  TERM_ICONS,
  TERMS,
  type Terms,
  type Word,
} from "../../rules/terms";
import { actionsOf } from "../../ui/actions";
import { confirmed } from "../../ui/windows/confirm";
import { keepChoices, keptChoices } from "../../ui/forms/draft-store";
import { isField, type Field } from "../../ui/forms/fields";
import { LiveWindow } from "../../ui/windows/live-window";
import { fitted } from "../../ui/windows/placing";
import { TableViewer } from "../../campaign/table/viewer";
import { templatePath } from "../../ui/templates";
import { documentHooks } from "../../ui/watch";
import { trimmed } from "../../util/text";
import { contextOf, type TermsContext } from "./context";

const draftKey = (): string => `terms ${world.setting()?.uuid ?? ""}`;
const saved = (): Terms => world.setting()?.system.table.terms ?? publishedTerms();

/** The guide's game of two Attributes. */
function sparkAndSmoke(): Terms {
  const { words } = publishedTerms();
  const [name, hint] = [t("Terms.Form.Smoke"), t("Terms.Form.SmokeHint")];
  const body: Word = { ...words.body, name, hint, icon: "smoke", gender: "feminine" };
  return { words: { ...words, body }, off: ["heart", "mind"] };
}

function edited(word: Word, field: string | undefined, value: string): Word {
  // Back at its published name, a term has its published grammar and meaning too.
  if (field === "name" && word.name && !trimmed(value)) return { ...blankWord(), icon: word.icon };
  // The grammar of one name is no use for another.
  if (field === "name" && trimmed(value) !== word.name)
    return { ...word, name: trimmed(value), plural: "", gender: "", onset: "" };
  if (field === "gender") return { ...word, gender: GENDERS.find((each) => each === value) ?? "" };
  if (field === "onset") return { ...word, onset: ONSETS.find((each) => each === value) ?? "" };
  if (field === "icon") return { ...word, icon: TERM_ICONS.find((each) => each === value) ?? "" };
  return field === "plural" || field === "hint" ? { ...word, [field]: trimmed(value) } : word;
}

/** The form in which a GM makes the game her own. It shows the effect before it saves. */
export class TermsWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "spark-terms",
    classes: ["sp-terms"],
    window: { title: "SPARK.Terms.Form.Title" },
    actions: actionsOf<TermsWindow>({
      published(_data, button) {
        return this.#startFrom(publishedTerms(), button);
      },
      smoke(_data, button) {
        return this.#startFrom(sparkAndSmoke(), button);
      },
      icon({ term, icon = "" }) {
        return this.#edit(term, "icon", icon === term ? "" : icon);
      },
      async save() {
        await sendTable({ type: "setTerms", ...changeTo(withGrammar(this.#terms, game.i18n.lang)) });
        this.#forget();
        await this.close();
      },
      discard() {
        this.#forget();
        return this.close();
      },
    }),
  };
  static override PARTS = { terms: { template: templatePath("terms/terms") } };
  static override HOOKS = [...LiveWindow.HOOKS, ...documentHooks("ChatMessage")];

  constructor() {
    super({ position: fitted({ width: 860, height: 660 }) });
  }

  get #terms(): Terms {
    return (keptChoices(draftKey()) as Terms | undefined) ?? saved();
  }

  #forget(): void {
    keepChoices(draftKey());
  }

  async #show(terms: Terms): Promise<void> {
    keepChoices(draftKey(), terms);
    await this.render();
  }

  async #startFrom(preset: Terms, button: HTMLElement): Promise<void> {
    const isKept = [saved(), publishedTerms(), sparkAndSmoke()].some((terms) => same(terms, this.#terms));
    const label = button.textContent.trim();
    if (isKept || (await confirmed(label, t("Terms.Form.Overwrite"), button))) await this.#show(preset);
  }

  async #edit(key: string | undefined, field: string | undefined, value: string): Promise<void> {
    const term = TERMS.find((each) => each === key);
    if (!term) return;
    const { words, off } = this.#terms;
    await this.#show({ off, words: { ...words, [term]: edited(words[term], field, value) } });
  }

  protected override onFieldChange(field: Field): Promise<void> {
    const { term = "", field: name } = field.dataset;
    if (name !== "on" || !isAttribute(term)) return this.#edit(term, name, field.value);
    const { words, off } = this.#terms;
    const others = off.filter((each) => each !== term);
    return this.#show({ words, off: field.matches(":checked") ? others : [...others, term] });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      if (isField(target) && target.type === "text") void this.onFieldChange(target);
    });
  }

  protected override _prepareContext(): Promise<TermsContext> {
    const terms = this.#terms;
    return Promise.resolve(contextOf(TableViewer.now(), terms, !same(terms, saved())));
  }
}
