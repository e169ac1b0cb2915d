import { activeSetting } from "../../foundry/active-setting";
import { t } from "../../foundry/i18n";
import { changesVisibility } from "../../campaign/records/journal";
import { TERMS_HOOK } from "../../foundry/terms";
import { documentAt } from "../../foundry/world";
import { actionsOf } from "../../ui/actions";
import { sendFrom } from "../../ui/forms/command";
import { isField, type Field } from "../../ui/forms/fields";
import { LiveWindow } from "../../ui/windows/live-window";
import { fitted } from "../../ui/windows/placing";
import { showSheet } from "../../ui/windows/show-sheet";
import { loadPartials, templatePath } from "../../ui/templates";
import { documentHooks, isUpdate } from "../../ui/watch";
import { inSlices } from "../../util/slices";
import { sendChronicle } from "./send";
import { Chronicle } from "./book";
import { storyContext, type ChronicleContext, type Editing } from "./context";
import { Correction } from "./correction";
import { saveMarkdown, savePage } from "./export";
import { highlight } from "./highlight";
import { indexing } from "./pure/search";
import type { Bookmark } from "./reading";
import { searchWords } from "../../util/fold";

/** Where the chronicle opens: on what it tells about someone, or on a journal page. Both are UUIDs. */
export interface ChroniclePlace {
  about?: string;
  page?: string;
}

const PARTIALS = ["cover", "opening", "passage", "picture", "person", "story", "finder", "correction"];
const FRONT: Bookmark = { query: "", about: "", episode: undefined, more: 0 };
/** All that the chronicle shows of an actor or an item. Most commands at the Table change none of it. */
const SHOWN = /^(name|img|system\.(face|genre|table\.(agenda|episode|roster)))\b/;

/** The campaign's history, told from the records that the Table left in the journal. */
export class ChronicleWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "spark-chronicle",
    classes: ["sp-chronicle"],
    window: { title: "SPARK.Chronicle.Title" },
    actions: actionsOf<ChronicleWindow>({
      show({ part }) {
        return this.#turn(FRONT, part === "people");
      },
      turn({ episode }) {
        return this.#turn({ ...FRONT, episode: Number(episode) });
      },
      more() {
        this.#bookmark = { ...this.#bookmark, more: this.#bookmark.more + 1 };
        return this.render();
      },
      correct({ page: uuid }) {
        const page = this.#chronicle?.episodes
          .flatMap(({ pages }) => pages)
          .find((each) => each.uuid === uuid);
        if (page) this.#editing.corrections.set(page.uuid, new Correction(page));
        return this.#renderAndFocus(`[data-page="${uuid ?? ""}"] [name]`);
      },
      async save(_data, button) {
        if (await this.#correctionAt(button)?.save(button)) await this.#stopCorrecting(button);
      },
      unquote({ message = "" }, button) {
        return this.#correctionAt(button)?.unquote(message, button);
      },
      stopCorrecting(_data, button) {
        return this.#stopCorrecting(button);
      },
      title({ episode }) {
        this.#editing.titling = Number(episode);
        return this.#renderAndFocus('[data-key="titling"] [name]');
      },
      async send(_data, button) {
        if (await sendFrom(button, sendChronicle)) await this.#stopTitling();
      },
      stopTitling() {
        return this.#stopTitling();
      },
      journal: ({ uuid = "" }) => showSheet(documentAt(uuid) as { sheet: unknown } | undefined),
      markdown: () => saveMarkdown(),
      html: () => savePage(),
    }),
  };
  static override PARTS = { chronicle: { template: templatePath("chronicle/chronicle") } };
  static override HOOKS = [
    ...documentHooks("Actor", "Item", "Setting", "User", "JournalEntry", "JournalEntryPage"),
    TERMS_HOOK,
  ];

  #chronicle?: Chronicle;
  #bookmark = FRONT;
  #showsPeople = false;
  /** Someone's Influence is shown as a number only until they have a plot. */
  #showsInfluence = false;
  readonly #editing: Editing = { corrections: new Map() };

  constructor() {
    super({ position: fitted({ width: 780, height: 900 }) });
  }

  /** Shows what is told about someone, or the episode that holds a page. */
  async turnTo({ about = "", page }: ChroniclePlace): Promise<void> {
    const episode = this.#chronicle?.episodes.find(({ pages }) => pages.some(({ uuid }) => uuid === page));
    await this.#turn({ ...FRONT, about, episode: episode?.number });
    if (episode)
      this.element.querySelector(`[data-key="${page ?? ""}"]`)?.scrollIntoView({ block: "nearest" });
  }

  protected override concerns(subject: unknown, changes: unknown): boolean {
    if (!isUpdate(changes) || ![Actor, Item, User].some((kind) => subject instanceof kind)) return true;
    const isShown = (path: string): boolean =>
      SHOWN.test(path) || (this.#showsInfluence && path === "system.influence");
    return changesVisibility(changes) || Object.keys(foundry.utils.flattenObject(changes)).some(isShown);
  }

  protected override async _prepareContext(): Promise<ChronicleContext> {
    await loadPartials("chronicle", PARTIALS);
    const setting = activeSetting();
    if (!setting) return { empty: t("Table.Refusal.NoSetting") };
    const isFirst = !this.#chronicle;
    const chronicle = (this.#chronicle = new Chronicle(setting));
    if (isFirst) void inSlices(indexing(chronicle.episodes));
    const people = this.#showsPeople ? chronicle.people : undefined;
    this.#showsInfluence = people?.some(({ plot }) => !plot) ?? false;
    if (people) return { cover: chronicle.cover, people };
    return storyContext(chronicle, this.#bookmark, this.#editing);
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    highlight(this.element.querySelector(".sp-book"), searchWords(this.#bookmark.query));
  }

  async #turn(bookmark: Bookmark, showsPeople = false): Promise<void> {
    this.#bookmark = bookmark;
    this.#showsPeople = showsPeople;
    await this.render();
    this.element.querySelector(".sp-scroll")?.scrollTo(0, 0);
  }

  async #renderAndFocus(selector: string): Promise<void> {
    await this.render();
    this.element.querySelector<HTMLElement>(selector)?.focus();
  }

  #correctionAt(control: HTMLElement): Correction | undefined {
    return this.#editing.corrections.get(control.closest<HTMLElement>("[data-page]")?.dataset.page ?? "");
  }

  async #stopCorrecting(button: HTMLElement): Promise<void> {
    const uuid = this.#correctionAt(button)?.page.uuid ?? "";
    this.#editing.corrections.delete(uuid);
    await this.#renderAndFocus(`button[data-page="${uuid}"]`);
  }

  async #stopTitling(): Promise<void> {
    const { titling = "" } = this.#editing;
    this.#editing.titling = undefined;
    await this.#renderAndFocus(`[data-action="title"][data-episode="${titling}"]`);
  }

  protected override onFieldChange({ dataset: { finds }, value }: Field): void {
    const episode = value === "" ? undefined : Number(value);
    const change = { query: { query: value }, about: { about: value }, episode: { episode } }[finds ?? ""];
    if (!change || (finds === "query" && value === this.#bookmark.query)) return;
    void this.#turn({ ...this.#bookmark, ...change, more: 0 });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      if (isField(target) && target.dataset.finds === "query") this.onFieldChange(target);
    });
  }
}
