import { activeSetting } from "../../foundry/active-setting";
import { t } from "../../foundry/i18n";
import { changesVisibility } from "../../campaign/records/journal";
import { TERMS_HOOK } from "../../foundry/terms";
import { documentAt } from "../../foundry/lookup";
import { actionsOf } from "../../ui/actions";
import { sendFrom } from "../../ui/forms/command";
import { isField, type Field } from "../../ui/forms/fields";
import { LiveWindow } from "../../ui/windows/live-window";
import { fitted } from "../../ui/windows/placing";
import { showSheet } from "../../ui/windows/opening";
import { loadPartials, templatePath } from "../../ui/templates";
import { documentHooks, isUpdate } from "../../ui/watch";
import { inSlices } from "../../util/slices";
import { sendChronicle } from "./send";
import type { Saver } from "../../ui/forms/saving";
import { Chronicle, PARTIALS, WHOLE } from "./chronicle";
import { seasonsContext } from "./seasons";
import { storyContext, toolbarContext, type ChronicleContext, type Editing } from "./context";
import { Correction } from "./correction";
import { saveBook, saveMarkdown, saveNextTime } from "./export";
import { indexing } from "./pure/search";
import type { Bookmark } from "./reading";
import { searchWords, spansOf } from "../../util/text";

const TABS = ["story", "people", "seasons"] as const;
type Tab = (typeof TABS)[number];

/** Where the chronicle opens: on one of its parts, on what it tells about someone, or on a journal page. */
export interface ChroniclePlace {
  part?: Tab;
  /** This and `page` are UUIDs. */
  about?: string;
  page?: string;
}

const OWN_PARTIALS = ["story", "finder", "correction", "seasons", "saving", "length"];
const FRONT_PAGE: Bookmark = { query: "", about: "", episode: undefined, more: 0 };
/** All that the chronicle shows of an actor or an item. Most commands at the Table change none of it. */
const SHOWN =
  /^(name|img|system\.(face|genre|description|concept|prelude|retired|setup\.catalyst|prep\.dismissed|table\.(agenda|backdrop|episode|roster|seasons)))\b/;

/** Marks the words of a search in what is shown, without touching the markup. An older browser marks nothing. */
function highlight(root: Element | null, words: string[]): void {
  if (!("highlights" in CSS)) return;
  const marks = new Highlight();
  const texts = root && words.length > 0 ? document.createTreeWalker(root, NodeFilter.SHOW_TEXT) : undefined;
  for (let node = texts?.nextNode(); node; node = texts?.nextNode()) {
    if (node.parentElement?.closest("button, [role=status]")) continue;
    for (const [startOffset, endOffset] of spansOf(node.textContent ?? "", words)) {
      marks.add(new StaticRange({ startContainer: node, startOffset, endContainer: node, endOffset }));
    }
  }
  CSS.highlights.set("spark-found", marks);
}

/** The campaign's history, told from the records that the Table left in the journal. */
export class ChronicleWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "spark-chronicle",
    classes: ["sp-chronicle"],
    window: { title: "SPARK.Chronicle.Title" },
    actions: actionsOf<ChronicleWindow>({
      show({ part }) {
        return this.#turn(
          FRONT_PAGE,
          TABS.find((tab) => tab === part),
        );
      },
      turn({ episode }) {
        return this.#turn({ ...FRONT_PAGE, episode: Number(episode) });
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
        const isSent = await sendFrom(button, sendChronicle);
        if (isSent && this.#tab === "story") await this.#stopTitling();
      },
      stopTitling() {
        return this.#stopTitling();
      },
      journal: ({ uuid = "" }) => showSheet(documentAt(uuid)),
      saving() {
        this.#isSaving = !this.#isSaving;
        return this.render();
      },
      markdown() {
        saveMarkdown(this.#edition);
      },
      book() {
        return saveBook(this.#edition);
      },
      nextTime: () => saveNextTime(),
    }),
  };
  static override PARTS = { chronicle: { template: templatePath("chronicle/chronicle") } };
  static override HOOKS = [
    ...documentHooks("Actor", "Item", "Setting", "User", "JournalEntry", "JournalEntryPage"),
    TERMS_HOOK,
  ];

  #chronicle?: Chronicle;
  #bookmark = FRONT_PAGE;
  #tab: Tab = "story";
  /** The choices for a saved book. Its `length` also applies to the story on screen. */
  readonly #edition = { ...WHOLE };
  #isSaving = false;
  /** The episode with which the GM means to end the season. */
  #ending?: number;
  /** Someone's Influence is shown as a number only until they have a plot. */
  #showsInfluence = false;
  readonly #editing: Editing = { corrections: new Map() };

  constructor() {
    super({ position: fitted({ width: 780, height: 900 }) });
  }

  /** Shows what is told about someone, or the episode that holds a page. */
  async turnTo({ part, about = "", page }: ChroniclePlace): Promise<void> {
    const episode = this.#chronicle?.episodes.find(({ pages }) => pages.some(({ uuid }) => uuid === page));
    await this.#turn({ ...FRONT_PAGE, about, episode: episode?.number }, part);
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
    await loadPartials("chronicle", [...PARTIALS, ...OWN_PARTIALS]);
    const setting = activeSetting();
    if (!setting) return { empty: t("Table.Refusal.NoSetting") };
    const isFirst = !this.#chronicle;
    const chronicle = (this.#chronicle = new Chronicle(setting));
    if (isFirst) void inSlices(indexing(chronicle.episodes));
    const people = this.#tab === "people" ? chronicle.people : undefined;
    this.#showsInfluence = people?.some(({ plot }) => !plot) ?? false;
    const toolbar = toolbarContext(chronicle, this.#isSaving ? this.#edition : undefined);
    if (people) return { ...toolbar, cover: chronicle.cover, people };
    if (this.#tab === "seasons")
      return { ...toolbar, seasons: await seasonsContext(chronicle, this.#ending) };
    return { ...toolbar, ...storyContext(chronicle, this.#bookmark, this.#edition.length, this.#editing) };
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    highlight(this.element.querySelector(".sp-book"), searchWords(this.#bookmark.query));
  }

  async #turn(bookmark: Bookmark, tab: Tab = "story"): Promise<void> {
    this.#bookmark = bookmark;
    this.#tab = tab;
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

  /** A season's name saves itself. */
  protected override saverOf({ dataset: { season } }: HTMLElement): Saver {
    return (text) => sendChronicle({ type: "nameSeason", season: Number(season), text: String(text) });
  }

  #choose(field: Field): void {
    const { chooses } = field.dataset;
    if (chooses === "length") this.#edition.length = field.value === "short" ? "short" : "full";
    else if (chooses === "season") this.#edition.season = Number(field.value);
    else if (chooses === "plots") this.#edition.hasPlots = field.matches(":checked");
    else this.#ending = Number(field.value);
    void this.render();
  }

  protected override onFieldChange(field: Field): void {
    const {
      dataset: { finds, chooses },
      value,
    } = field;
    if (chooses) return this.#choose(field);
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
