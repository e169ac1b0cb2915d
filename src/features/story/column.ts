/** The Table's story column, and its one box. It is a part of the Table's window, and is drawn apart from the rest. */
import type { TableViewer } from "../../campaign/table/viewer";
import { isLine } from "../../foundry/dialogue";
import { t } from "../../foundry/i18n";
import { attempt } from "../../foundry/notify";
import { isSpectator } from "../../foundry/players";
import { actorAt } from "../../foundry/lookup";
import type { Handler } from "../../ui/actions";
import { fieldsAround, forget, record } from "../../ui/forms/boxes";
import { allDrafts, keepDraft } from "../../ui/forms/draft-store";
import { sendDrafts, sendFields } from "../../ui/forms/drafts";
import { isComposing, isField, showValue, type Field } from "../../ui/forms/fields";
import { loadPartials } from "../../ui/templates";
import { documentHooks, isUpdate, watch } from "../../ui/watch";
import { confirmed } from "../../ui/windows/confirm";
import { trimmed } from "../../util/text";
import { MODES, readLine, reword, say, sceneMark, type Mode } from "./messages";
import { AT_A_TIME, countLines, lightSpeaker, scriptOf, type Script } from "./script";
import { speakersOf } from "./speakers";

/** For `story/column.hbs`, while the column is unfolded. */
export interface ColumnContext {
  script: Script;
  /** The `sceneMark` of the scene. The style sheet hides the chat messages that have it. */
  mark: string;
  /** A spectator only reads. */
  hasBox: boolean;
  speakers: { actor: string; name: string; isChosen: boolean }[];
  speaker: { name: string; img: string };
  mode: Mode;
  modes: { id: Mode; label: string; isChosen: boolean }[];
  placeholder: string;
  hint: string;
}

/** What the column needs of the window that it is in. */
interface Frame {
  readonly element: HTMLElement;
  render(options?: { parts: string[] }): Promise<unknown>;
}

const BOX = "dialogue";

/** Empties the box at once, so that the next line can be typed while this one is on its way. */
async function sendLine(box: Field, speaker: string, chosen: Mode): Promise<void> {
  const { mode, text } = readLine(trimmed(box.value), chosen);
  const draft = text && record(box);
  if (!draft) return;
  // A copy stays in the draft store until the server has the line, so that a reload can't lose it.
  const sent = keepDraft({ ...draft, key: `${draft.key} ${foundry.utils.randomID()}` });
  forget(draft);
  try {
    await sendDrafts([sent], () => say(speaker, mode, text));
  } catch (error) {
    // Put the words back in the box. If it holds new words, the draft store offers the old ones instead.
    if (box.isConnected && box.value === "") {
      forget(sent);
      showValue(box, sent.value);
      record(box);
    }
    throw error;
  }
}

export class StoryColumn {
  /** Undefined until the user folds or unfolds the column. Until then, it unfolds when someone writes. */
  #isOpen: boolean | undefined = allDrafts().some(({ key }) => key.includes(`"${BOX}"`)) || undefined;
  #speaker = "";
  #chosenSpeaker?: string;
  #mode: Mode = "speech";
  #editing = "";
  #count = AT_A_TIME;
  #mark = "";
  #speaking = "";
  #unwatch?: () => void;

  constructor(readonly frame: Frame) {}

  /** What the column's buttons do, for the `actionsOf` of its window. */
  static handlersOf<Window>(columnOf: (window: Window) => StoryColumn): Record<string, Handler<Window>> {
    const on = (act: (column: StoryColumn, data: DOMStringMap, control: HTMLElement) => unknown) =>
      function (this: Window, data: DOMStringMap, control: HTMLElement): unknown {
        return act(columnOf(this), data, control);
      };
    return {
      story: on((column) => column.#toggle()),
      say: on((column) => column.#send()),
      sayAs: on((column, { mode }) => column.#switchTo(MODES.find((each) => each === mode))),
      earlierLines: on((column) => column.#showEarlier()),
      editLine: on((column, { message }) => column.#edit(message)),
      saveLine: on((column, _data, button) => column.#save(button)),
      deleteLine: on((column, _data, button) => column.#delete(button)),
    };
  }

  /** `mayUnfold` is whether a new line may unfold the column. A compact Table has no room for that. */
  async context(viewer: TableViewer, mayUnfold: boolean): Promise<ColumnContext | undefined> {
    this.#follow();
    const mark = sceneMark(viewer.setting.uuid, viewer.table.scene.serial);
    if (mark !== this.#mark) [this.#mark, this.#count, this.#editing] = [mark, AT_A_TIME, ""];
    if (this.#isOpen === undefined && mayUnfold && countLines() > 0) this.#isOpen = true;
    if (this.#isOpen) await loadPartials("story", ["script"]);
    const script = scriptOf(viewer, this.#count);
    this.#speaking = script.speaking;
    if (!this.#isOpen) return undefined;
    const edited = script.entries.find(({ key }) => key === this.#editing)?.line;
    if (edited) edited.isEdited = true;
    const speakers = speakersOf(viewer);
    const { actor = "", name = "" } =
      speakers.find((each) => each.actor === this.#chosenSpeaker) ?? speakers[0] ?? {};
    this.#speaker = actor;
    const mode = this.#mode;
    const isNarrating = viewer.sender.isGM && !actor && mode !== "aside";
    return {
      script,
      mark,
      hasBox: !isSpectator(),
      speakers: speakers.map((each) => ({ ...each, isChosen: each.actor === actor })),
      speaker: { name, img: actorAt(actor)?.img ?? "" },
      mode,
      modes: MODES.map((id) => ({ id, label: t(`Story.Mode.${id}`), isChosen: id === mode })),
      placeholder: t(`Story.Placeholder.${isNarrating ? "narration" : mode}`, { name }),
      hint: t(mode === "aside" ? "Story.NotKept" : "Story.Kept"),
    };
  }

  /** Call once the window has a frame. */
  attach(): void {
    const { element } = this.frame;
    element.addEventListener("keydown", (event) => this.#onKey(event));
    element.addEventListener("change", ({ target }) => {
      if (!isField(target) || !target.matches(".sp-say-who")) return;
      this.#speaker = this.#chosenSpeaker = target.value;
      void attempt(() => this.#redraw());
    });
  }

  /** Starts watching the chat before the first drawing, since lines can arrive while its templates load. */
  #follow(): void {
    this.#unwatch ??= watch(
      documentHooks("ChatMessage", "JournalEntryPage"),
      () => this.#redraw(),
      // An update may have made a line private, and then it no longer looks like one.
      (subject, changes) =>
        !(subject instanceof ChatMessage) ||
        (isUpdate(changes) ? subject.type === "base" : isLine(subject as ChatMessage.Implementation)),
    );
  }

  detach(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
  }

  /** Call after each drawing of any part of the window. */
  drawn(): void {
    const { element } = this.frame;
    lightSpeaker(element, this.#speaking);
    const accent = element
      .querySelector<HTMLElement>(".sp-table-frame")
      ?.style.getPropertyValue("--sp-accent");
    element.querySelector<HTMLElement>(".sp-dialogue")?.style.setProperty("--sp-accent", accent ?? "");
    element.querySelector(".sp-story-switch")?.setAttribute("aria-expanded", String(this.#isOpen === true));
  }

  get #box(): Field | null {
    return this.frame.element.querySelector(`[name="${BOX}"]`);
  }

  #redraw(): Promise<unknown> {
    return this.frame.render({ parts: ["story"] });
  }

  async #toggle(): Promise<void> {
    this.#isOpen = !this.#isOpen;
    await this.#redraw();
    const next = this.#isOpen ? ".sp-dialogue-log" : ".sp-story-switch";
    (this.#box ?? this.frame.element.querySelector<HTMLElement>(next))?.focus();
  }

  async #send(): Promise<void> {
    const box = this.#box;
    if (!box) return;
    // The log is laid out in reverse, so 0 is its newest line.
    this.frame.element.querySelector(".sp-dialogue-log")?.scrollTo({ top: 0 });
    box.focus();
    await sendLine(box, this.#speaker, this.#mode);
  }

  async #switchTo(mode = this.#mode): Promise<void> {
    this.#mode = mode;
    this.#box?.focus();
    await this.#redraw();
  }

  async #showEarlier(): Promise<void> {
    this.#count += AT_A_TIME * 5;
    await this.#redraw();
  }

  async #edit(message = ""): Promise<void> {
    this.#editing = message;
    await this.#redraw();
    (this.frame.element.querySelector<HTMLElement>(".sp-spoken-form textarea") ?? this.#box)?.focus();
  }

  async #save(button: HTMLElement): Promise<void> {
    const fields = fieldsAround(button);
    const text = trimmed(fields[0]?.value ?? "");
    if (!text) return this.#delete(button);
    await sendFields(fields, () => reword(this.#editing, text));
    await this.#edit();
  }

  async #delete(button: HTMLElement): Promise<void> {
    if (!(await confirmed(t("Common.Delete"), t("Story.DeleteQuestion"), button))) return;
    await sendFields(fieldsAround(button), () => reword(this.#editing, ""));
    await this.#edit();
  }

  /** Up and down switch between speech, action and talk out of character, where the caret can go no further. */
  #onKey(event: KeyboardEvent): void {
    const { key, target, shiftKey, repeat } = event;
    const box = this.#box as HTMLTextAreaElement | null;
    if (!box || target !== box || shiftKey || repeat || isComposing(event)) return;
    const isUp = key === "ArrowUp" && box.selectionEnd === 0;
    const isDown = key === "ArrowDown" && box.selectionStart === box.value.length;
    if (!isUp && !isDown) return;
    event.preventDefault();
    const next = MODES.at((MODES.indexOf(this.#mode) + (isUp ? -1 : 1)) % MODES.length);
    void attempt(() => this.#switchTo(next));
  }
}
