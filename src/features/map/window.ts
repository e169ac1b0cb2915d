import { t } from "../../foundry/i18n";
import { attempt } from "../../foundry/notify";
import { TERMS_HOOK } from "../../foundry/terms";
import { documentAt } from "../../foundry/lookup";
import { world } from "../../foundry/world";
import { MOST_DRAWN } from "../../rules/map/state";
import { actionsOf } from "../../ui/actions";
import { sendFrom, type CommandButton } from "../../ui/forms/command";
import type { Field } from "../../ui/forms/fields";
import { LiveWindow } from "../../ui/windows/live-window";
import { fitted } from "../../ui/windows/placing";
import { showSheet } from "../../ui/windows/opening";
import { TableViewer } from "../../campaign/table/viewer";
import { loadPartials, templatePath } from "../../ui/templates";
import { isUpdate } from "../../ui/watch";
import { clamp } from "../../util/values";
import { Board } from "./board";
import { drawingOf, type Drawing } from "./drawing";
import { formFor, editorOf, mapViewer, pickOf, sendCommand, type TieForm, type Editor } from "./editor";
import { exportMap } from "./export";
import { listenForGestures } from "./gestures";
import { graphOf } from "./graph";
import { entriesOf, type MapEntry } from "./list";
import { isTooLarge, type Graph } from "./pure/graph";
import { Shapes } from "./shapes";

interface MapView {
  isList: boolean;
  withPeople: boolean;
  zoom: number;
}

/** What `map/map` draws. With no Setting there is only `empty`. */
export interface MapContext extends Partial<MapView> {
  empty?: string;
  /** Why there is no picture, or blank. */
  tooLarge?: string;
  isBlank?: boolean;
  mayJoin?: boolean;
  hasPick?: boolean;
  hasHidden?: boolean;
  picture?: Drawing;
  entries?: MapEntry[];
  chosen?: MapEntry;
  editor?: Editor;
  arrange?: CommandButton | false;
}

/** On a screen narrower than this, the picture's words would be too small to read. */
const PHONE = "(max-width: 40rem)";
const ZOOM = { least: 100, most: 600 };
/** What most commands change in an actor. None of it is on the map. */
const UNSHOWN = /^(_|system\.(attributes|influence|receipts|requests|pending|table\.(scene|lastClosing))\b)/;

function whyTooLarge(graph: Graph): string {
  if (!isTooLarge(graph)) return "";
  const size = { cards: graph.nodes.length, lines: graph.edges.length };
  return t("Map.TooLarge", { ...size, mostCards: MOST_DRAWN.cards, mostLines: MOST_DRAWN.lines });
}

function arrangeButton(viewer: TableViewer): CommandButton | false {
  const more = { look: "is-small is-quiet", icon: "refresh", confirm: t("Map.ArrangeQuestion") };
  const isMoved = viewer.setting.system.map.places.length > 0;
  return isMoved && mapViewer(viewer).forGM({ type: "arrange" }, t("Map.Arrange"), more);
}

/** The Factions and their ties, with the people as a second layer: as a picture, or as a list. */
export class MapWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "spark-map",
    classes: ["sp-map"],
    window: { title: "SPARK.Map.Title" },
    actions: actionsOf<MapWindow>({
      send(_data, button) {
        return this.#send(button);
      },
      edit({ from, to }) {
        return this.#edit(from ?? this.#chosen, to);
      },
      cancel() {
        return this.#closeForm();
      },
      choose({ id }) {
        return this.#choose(id);
      },
      show({ as }) {
        return this.#show({ isList: as === "list" });
      },
      zoom({ by }) {
        return this.#show({ zoom: clamp(this.#view.zoom + Number(by), ZOOM.least, ZOOM.most) });
      },
      sheet: ({ uuid = "" }) => showSheet(documentAt(uuid)),
      export() {
        return this.#export();
      },
    }),
  };
  static override PARTS = { map: { template: templatePath("map/map") } };
  static override HOOKS = [...LiveWindow.HOOKS, TERMS_HOOK];

  readonly #board = new Board();
  readonly #view: MapView = { isList: matchMedia(PHONE).matches, withPeople: false, zoom: ZOOM.least };
  #graph: Graph = { nodes: [], edges: [] };
  #shapes?: Shapes;
  #chosen?: string;
  #form?: TieForm;

  constructor() {
    super({ position: fitted({ width: 1280, height: 900 }) });
  }

  protected override concerns(subject: unknown, changes: unknown): boolean {
    if (!(subject instanceof Actor && isUpdate(changes))) return true;
    return !Object.keys(foundry.utils.flattenObject(changes)).every((path) => UNSHOWN.test(path));
  }

  protected override async _prepareContext(): Promise<MapContext> {
    await loadPartials("map", ["picture", "list", "editor"]);
    const viewer = TableViewer.now();
    if (!viewer) return { empty: t("Table.Refusal.NoSetting") };
    const graph = (this.#graph = graphOf(viewer.setting, this.#view.withPeople));
    const tooLarge = whyTooLarge(graph);
    const isList = this.#view.isList || tooLarge !== "";
    const entries = entriesOf(graph, (id) => id === this.#chosen || (isList && !tooLarge));
    const chosen = entries.find(({ id }) => id === this.#chosen);
    return {
      ...this.#view,
      isList,
      tooLarge,
      isBlank: graph.nodes.length === 0,
      mayJoin: graph.nodes.length > 1,
      hasPick: pickOf(viewer) !== undefined,
      hasHidden: viewer.sender.isGM && [...graph.nodes, ...graph.edges].some(({ isHidden }) => isHidden),
      picture: isList ? undefined : await this.#drawing(viewer, chosen?.id),
      entries,
      chosen,
      editor: this.#form && editorOf(viewer, graph, this.#form),
      arrange: arrangeButton(viewer),
    };
  }

  async #drawing({ setting }: TableViewer, chosen?: string): Promise<Drawing> {
    const picture = await this.#board.draw(this.#graph, setting.system.map.places);
    const title = t("Map.Of", { name: setting.name });
    return drawingOf(this.#graph, picture, { title, colour: (variable) => `var(${variable})`, chosen });
  }

  protected override _replaceHTML(
    drawn: Record<string, HTMLElement>,
    content: HTMLElement,
    options: object,
  ): void {
    this.#shapes?.putDown();
    super._replaceHTML(drawn, content, options);
    this.#shapes = new Shapes(content);
    this.#showHand(false);
  }

  /** A card that is moved by keyboard is not lifted, as it would lose the focus. */
  #showHand(isDragged: boolean): void {
    const { inHand } = this.#board;
    if (!inHand) return;
    if (isDragged) this.#shapes?.lift(inHand);
    this.#shapes?.show(inHand);
  }

  /** A file gets passed around, so it holds only what every player may see. */
  async #export(): Promise<void> {
    const setting = world.setting();
    if (!setting) return;
    // The list needs no layout, so there may be none yet.
    await this.#board.draw(this.#graph, setting.system.map.places);
    const graph = graphOf(setting, this.#view.withPeople, "everyone");
    await exportMap(t("Map.Of", { name: setting.name }), graph, this.#board.places);
  }

  #words(): HTMLInputElement | null {
    return this.element.querySelector("[name=text]");
  }

  async #edit(from = this.#graph.nodes[0]?.id ?? "", to?: string): Promise<void> {
    await this.#closeForm();
    const form = (this.#form = formFor(this.#graph, from, to));
    await this.render();
    const hasEnds = to === form.to || to === form.from;
    this.element.querySelector<HTMLElement>(`[name="${hasEnds ? "text" : "to"}"]`)?.focus();
  }

  /** The form closes when its command has landed, unless the user has gone on with it. */
  async #send(button: HTMLElement): Promise<void> {
    const [form, sent] = [this.#form, this.#words()?.value];
    if (!(await sendFrom(button, sendCommand)) || !this.rendered) return;
    const { value, defaultValue } = this.#words() ?? {};
    if (this.#form === form && (value === sent || value === defaultValue)) await this.#closeForm();
  }

  async #closeForm(): Promise<void> {
    if (!this.#form) return;
    this.#form = undefined;
    await this.render();
    this.element.querySelector<HTMLElement>('[data-key="join"]')?.focus();
  }

  #choose(id?: string): unknown {
    this.#chosen = id === this.#chosen ? undefined : id;
    return this.render();
  }

  #show(view: Partial<MapView>): unknown {
    Object.assign(this.#view, view);
    return this.render();
  }

  protected override onFieldChange(field: Field): void {
    const { name, value } = field;
    if (name === "text") return;
    const isTicked = field.matches(":checked");
    if (name === "people") this.#view.withPeople = isTicked;
    else if (this.#form) this.#form = { ...this.#form, [name]: name === "mutual" ? isTicked : value };
    void this.render();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenForGestures(this.element, {
      choose: (id) => void this.#choose(id),
      shift: (id, by, isDragged) => {
        this.#board.shift(id, by);
        this.#showHand(isDragged);
      },
      drop: () => {
        this.#shapes?.putDown();
        void attempt(() => this.#board.drop()).then(() => this.render());
      },
      join: (from, to) => void this.#edit(from, to),
    });
  }
}
