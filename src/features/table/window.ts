import { SYSTEM_ID } from "../../data/id";
import { isDisplay, turnDisplay } from "../../foundry/device";
import { t } from "../../foundry/i18n";
import { isSpectator } from "../../foundry/players";
import { attempt } from "../../foundry/notify";
import { actorAt } from "../../foundry/lookup";
import type { TablePhase } from "../../rules/table/state";
import { actionsOf } from "../../ui/actions";
import { openAway } from "../away";
import { openCampaigns } from "../campaigns";
import { openChronicle } from "../chronicle";
import { openConflict, seatConflict } from "../conflict";
import { openDisplayWindow } from "../display";
import { openMap } from "../map";
import { hasEpisodeToAdd, openPrep } from "../prep";
import { PLACE_ACTIONS, shutPlaceEditor } from "../places";
import { openSetup, showOpening } from "../setup";
import { StoryColumn, type ColumnContext } from "../story";
import { startTour } from "../../ui/tour";
import { isField } from "../../ui/forms/fields";
import { pickPortrait } from "../../campaign/people/gallery";
import { IDEA_ACTIONS } from "../../campaign/ideas/actions";
import { LiveWindow } from "../../ui/windows/live-window";
import { pleaseTryAnotherWay, raisePause } from "../../campaign/boundaries/safety";
import type { Saver } from "../../ui/forms/saving";
import { showSheet } from "../../ui/windows/opening";
import { TableViewer } from "../../campaign/table/viewer";
import { loadPartials, templatePath } from "../../ui/templates";
import { documentHooks } from "../../ui/watch";
import { contextOf, type TableContext } from "./context";
import { drawerOf, isDrawer } from "./drawers";
import { acceptDrops } from "./drops";
import { tapFace } from "./parts/physical-dice";
import {
  isCanvasShown,
  markHintSeen,
  turnHints,
  isFull,
  wasCompact,
  type Drawer,
  type WindowState,
} from "./state";
import { boundsFor, scrollToMove } from "./layout";
import { whisperSecret } from "./secret";
import { saverFor, sendButton } from "./sending";

const PARTIALS = [
  ...["head", "stage", "cast", "order", "physical-dice", "cue", "seats", "foot", "phrases", "choice"],
  ...["advancing", "agenda", "framing", "closing", "reflecting", "ending"],
  ...["drawer", "cast-drawer", "words", "places", "tie", "boundaries"],
];

/** For `table/table.hbs` and `story/column.hbs`. `empty` says why there is nothing to show. */
export type TableWindowContext =
  | (TableContext & { isFull: boolean; offersEpisode: boolean; story?: ColumnContext })
  | { empty: string };

/**
 * Whether a hook's arguments are a change in the chat that leaves the Table as it is. A Conflict redraws itself
 * in its slot, so only its start, its change of phase and what it costs the seats count.
 */
export function isOnlyChat(subject: unknown, changes: unknown): boolean {
  if (!(subject instanceof ChatMessage)) return false;
  const { system } = changes as { system?: { phase?: string; costs?: unknown } };
  const concernsTable = !system || system.phase !== undefined || system.costs !== undefined;
  return subject.type !== "conflict" || !concernsTable;
}

/** The one window that the whole table shares. */
class TableWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "spark-table",
    classes: ["sp-table"],
    window: { title: "SPARK.Table.Title" },
    actions: actionsOf<TableWindow>({
      ...IDEA_ACTIONS,
      ...PLACE_ACTIONS,
      ...StoryColumn.handlersOf((window: TableWindow) => window.#story),
      async send(_data, button) {
        const isSent = await sendButton(button);
        // The drawer makes way for the new NPC's entrance, or the new place.
        if (isSent && ["nameNpc", "setPlace"].includes(button.dataset.key ?? "")) await this.#showDrawer();
      },
      sheet: ({ actor = "" }) => showSheet(actorAt(actor)),
      open: async ({ uuid = "" }) => showSheet(await fromUuid<Item.Implementation>(uuid)),
      whisperSecret: ({ actor = "" }, control) => whisperSecret(actor, control),
      face: tapFace,
      away: () => openAway(),
      campaigns: () => openCampaigns(),
      conflict: () => openConflict(),
      setup: () => openSetup(),
      opening: () => showOpening(),
      map: () => openMap(),
      prep: ({ card }) => openPrep(card),
      display: () => openDisplayWindow(),
      chronicle: () => openChronicle(),
      tour: () => startTour("table"),
      anotherWay: pleaseTryAnotherWay,
      pause: raisePause,
      drawer({ drawer }) {
        return this.#showDrawer(isDrawer(drawer) && drawer !== this.#state.drawer ? drawer : undefined);
      },
      async portrait(_data, control) {
        this.#state.portrait = (await pickPortrait(this.#state.portrait, control)) ?? this.#state.portrait;
        return this.render();
      },
      async hints({ turn }) {
        await turnHints(turn === "on");
        return this.render();
      },
      correct() {
        this.#state.isCorrecting = !this.#state.isCorrecting;
        return this.render();
      },
      async full() {
        if (this.#state.isCompact) this.#turnCompact(false);
        await game.settings.set(SYSTEM_ID, "isTableFull", !isFull());
        return this.render();
      },
      async compact() {
        this.#turnCompact(!this.#state.isCompact);
        await game.settings.set(SYSTEM_ID, "isTableFull", false);
        return this.render();
      },
    }),
  };
  static override PARTS = {
    table: { template: templatePath("table/table") },
    story: { template: templatePath("story/column") },
  };
  static override HOOKS = [
    ...LiveWindow.HOOKS,
    "updateUser",
    ...documentHooks("ChatMessage", "JournalEntryPage", "Scene", "Playlist"),
  ];

  protected override about = "scene";

  #state: WindowState = {
    isCompact: wasCompact(),
    isCorrecting: false,
    search: "",
    from: "",
    to: "",
    portrait: "",
  };
  readonly #story = new StoryColumn(this);
  #phase?: TablePhase;
  /** The move that was last scrolled to. */
  #move = "";

  constructor() {
    super({ position: boundsFor(wasCompact()) });
  }

  protected override concerns(subject: unknown, changes: unknown): boolean {
    if (subject instanceof Scene || subject instanceof Playlist) return this.#state.drawer === "places";
    // Only these phases show records, and the journal gets them just after the Table has changed.
    if (subject instanceof JournalEntryPage)
      return this.#phase === "reflecting" || this.#phase === "advancing";
    return !isOnlyChat(subject, changes);
  }

  protected override async _prepareContext({
    parts,
  }: {
    parts?: string[];
  }): Promise<TableWindowContext | { story?: ColumnContext }> {
    await Promise.all([loadPartials("table", PARTIALS), loadPartials("ui", ["idea", "topics"])]);
    const viewer = TableViewer.now();
    if (!viewer) return { empty: t("Table.Refusal.NoSetting") };
    const story = await this.#story.context(viewer, !this.#state.isCompact);
    // A line of dialogue changes nothing else.
    if (!parts?.includes("table")) return { story };
    this.#enter(viewer.table.phase);
    const offersEpisode = await hasEpisodeToAdd(viewer);
    const asked = this.#state.drawer;
    const drawer = await drawerOf(viewer, this.#state);
    if (!drawer && this.#state.drawer === asked) this.#state.drawer = undefined;
    return { ...contextOf(viewer, this.#state), drawer, story, offersEpisode, isFull: isFull() };
  }

  #turnCompact(isCompact: boolean): void {
    this.#state.isCompact = isCompact;
    void game.settings.set(SYSTEM_ID, "isTableCompact", isCompact);
    this.setPosition(boundsFor(isCompact));
  }

  #enter(phase: TablePhase): void {
    if (this.#phase && this.#phase !== phase) void markHintSeen(this.#phase);
    this.#phase = phase;
  }

  /** The focus goes into a drawer that opens, and back to its button when it shuts. */
  async #showDrawer(drawer?: Drawer): Promise<void> {
    const before = this.#state.drawer ?? "";
    shutPlaceEditor();
    Object.assign(this.#state, { drawer, search: "", portrait: "" });
    await this.render();
    this.element.querySelector<HTMLElement>(drawer ? ".sp-drawer" : `[data-drawer="${before}"]`)?.focus();
  }

  #showMove(): void {
    const { move = "" } = this.element.querySelector<HTMLElement>(".sp-table-frame")?.dataset ?? {};
    if (move !== this.#move) scrollToMove(this.element);
    this.#move = move;
  }

  protected override saverOf(field: HTMLElement): Saver {
    return saverFor(field);
  }

  /** A field with `data-view` changes what this window shows. */
  #onInput({ target }: Event): void {
    if (!isField(target)) return;
    const { view } = target.dataset;
    if (view !== "search" && view !== "from" && view !== "to") return;
    this.#state[view] = target.value;
    void attempt(() => this.render());
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !this.#state.drawer) return;
    // Foundry would close every window.
    event.stopPropagation();
    void attempt(() => this.#showDrawer());
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.#story.attach();
    this.element.addEventListener("input", (event) => this.#onInput(event));
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    acceptDrops(this.element);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    void game.settings.set(SYSTEM_ID, "isTableOpen", true);
  }

  protected override async _onRender(context: object, options: { parts?: string[] }): Promise<void> {
    await super._onRender(context, options);
    this.element.classList.toggle("is-full", isFull());
    this.#story.drawn();
    if (!options.parts?.includes("table")) return;
    const slot = this.element.querySelector<HTMLElement>(".sp-conflict-slot");
    if (slot) await seatConflict(slot);
    this.#showMove();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    // A Table that closed to show the canvas counts as open, so that it comes back afterwards.
    void game.settings.set(SYSTEM_ID, "isTableOpen", isCanvasShown());
    this.#story.detach();
  }
}

export async function openTable(): Promise<void> {
  // A spectator gets the display, which has no controls.
  if (isSpectator()) turnDisplay(true);
  else if (!isDisplay()) await TableWindow.open();
}
