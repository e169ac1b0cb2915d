import { download, secretTitle } from "../../campaign/files/download";
import type { SettingFile } from "../../campaign/files/pure/setting-format";
import { idOf } from "../../campaign/files/setting-source";
import {
  changeImportedFile,
  importedFile,
  importedTitled,
  storeImported,
} from "../../campaign/packs/imported";
import { pickPortrait } from "../../campaign/people/gallery";
import { t } from "../../foundry/i18n";
import { attempt } from "../../foundry/notify";
import { Refusal } from "../../rules/refusal";
import { actionsOf } from "../../ui/actions";
import { sendFrom } from "../../ui/forms/command";
import type { Field } from "../../ui/forms/fields";
import type { Saver } from "../../ui/forms/saving";
import { loadPartials, templatePath } from "../../ui/templates";
import { confirmed } from "../../ui/windows/confirm";
import { LiveWindow } from "../../ui/windows/live-window";
import { besideSidebar } from "../../ui/windows/placing";
import { pickBackdrop, pickEmblem } from "../places";
import { contextOf, tieWords, type NotesContext, type NotesRequest, type NotesView } from "./context";
import { chosenOf, droppedIn, markdownOf, settingIn, type Chosen } from "./files";
import { withLook, factionWords, settingWords } from "./look";
import { hasStructure, markdownFromHtml } from "./pure/html";
import { added, edited, moved, type List, type Target } from "./pure/edits";
import { checkAmount } from "./pure/read";

type Sent =
  | { type: "readNotes"; text: string }
  | { type: "addNotes"; list: List; text: string }
  | { type: "start"; way: "quick" | "custom" };

const FRESH = { moving: "", ideas: 0, pages: 1 };

/** The pictures that the page suggested are stored with each change, so that they stay as she saw them. */
function change(id: string, edit: (file: SettingFile) => SettingFile): Promise<void> {
  return changeImportedFile(id, (file) => withLook(edit(withLook(file))));
}

/** A paste from a word processor keeps its headings, lists and tables, as Markdown that the GM can see. */
function pasteAsMarkdown(event: ClipboardEvent, box: HTMLTextAreaElement): void {
  const html = event.clipboardData?.getData("text/html") ?? "";
  if (!hasStructure(html)) return;
  checkAmount([event.clipboardData?.getData("text/plain").length ?? 0]);
  const markdown = markdownFromHtml(html);
  event.preventDefault();
  box.setRangeText(markdown, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Takes a GM's notes, and shows the setting that they make. Each change is stored in the world at once. */
export class NotesWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "spark-notes",
    classes: ["sp-notes"],
    window: { title: "SPARK.Notes.Title" },
    actions: actionsOf<NotesWindow>({
      send(_data, button) {
        return sendFrom(button, (command: Sent) => this.#send(command));
      },
      choose({ input = "" }) {
        this.element.querySelector<HTMLElement>(`[data-input=${input}][type=file]`)?.click();
      },
      menu({ path = "" }) {
        return this.#show({ moving: path === this.#view.moving ? "" : path });
      },
      async move({ path = "", was = "", to }) {
        await change(this.#view.id, (file) => moved(file, { from: path, was, to: to as Target }, tieWords));
        await this.#show({ moving: "" });
      },
      useIdea({ list, text = "" }) {
        return change(this.#view.id, (file) => added(file, list as List, text));
      },
      otherIdeas() {
        return this.#show({ ideas: this.#view.ideas + 1 });
      },
      more() {
        return this.#show({ pages: this.#view.pages * 2 });
      },
      pick({ path = "", src = "" }, control) {
        return this.#pick(path, src, control);
      },
      save() {
        const file = this.#file();
        download(markdownOf(file), secretTitle("Sharing.SecretFileName", file.title), "md");
      },
    }),
  };
  static override PARTS = { notes: { template: templatePath("notes/notes") } };
  static override HOOKS = ["createSetting", "updateSetting"];

  /** It is static because `open` draws the window before an instance could be told what to show. */
  static #current: NotesView;

  static async show(request: NotesRequest): Promise<void> {
    NotesWindow.#current = { ...FRESH, ...request };
    const { element } = await NotesWindow.open();
    element.querySelector<HTMLElement>(".sp-notes-paste")?.focus();
  }

  constructor() {
    super({ position: besideSidebar({ width: 980, height: 860 }, { minWidth: 420, spare: 24 }) });
  }

  get #view(): NotesView {
    return NotesWindow.#current;
  }

  protected override async _prepareContext(): Promise<NotesContext> {
    await loadPartials("notes", ["paste", "setting", "box", "move", "targets", "add", "picture", "lines"]);
    return contextOf(this.#view);
  }

  #show(view: Partial<NotesView>): Promise<unknown> {
    Object.assign(this.#view, view);
    return this.render();
  }

  #file(): SettingFile {
    const file = importedFile(this.#view.id);
    if (!file) throw new Refusal("Setup.Refusal.Gone");
    return file;
  }

  async #send(command: Sent): Promise<void> {
    const { id, players, start } = this.#view;
    if (command.type === "readNotes") return this.#read([{ path: "", file: new Blob([command.text]) }]);
    if (command.type === "addNotes") return change(id, (file) => added(file, command.list, command.text));
    await start({ way: command.way, setting: id, players, opening: true });
    await this.close();
  }

  async #read(chosen: Chosen[]): Promise<void> {
    const file = await settingIn(chosen);
    const question = t("Notes.ReplaceQuestion", { title: file.title });
    if (importedTitled(file.title) && !(await confirmed(t("Notes.Replace"), question, this.element)))
      throw new Refusal("Notes.Refusal.Kept", { title: file.title });
    await this.#show({ ...FRESH, id: idOf(await storeImported(file)) });
    this.element.querySelector<HTMLElement>(".sp-scroll")?.focus();
  }

  async #pick(path: string, current: string, control: HTMLElement): Promise<void> {
    const [{ id }, file] = [this.#view, this.#file()];
    const faction = path.startsWith("factions") ? file.factions[Number(path.split(".")[1])] : undefined;
    const words = faction ? factionWords(faction) : settingWords(file);
    if (path.endsWith("picture")) {
      const look = await pickBackdrop({ current, words }, control);
      const accent = path === "picture" && look?.accent ? { accent: look.accent } : {};
      if (look) await change(id, (it) => edited({ ...it, ...accent }, path, look.picture));
      return;
    }
    const isPerson = /^npcs|\.face\./.test(path);
    const image = await (isPerson ? pickPortrait(current, control) : pickEmblem({ current, words }, control));
    if (image) await change(id, (it) => edited(it, path, image));
  }

  protected override saverOf({ dataset: { saves = "" } }: HTMLElement): Saver {
    const { id, path } = JSON.parse(saves) as { id: string; path: string };
    return (text) => change(id, (file) => edited(file, path, String(text)));
  }

  protected override onFieldChange(field: Field): void {
    if (field.matches("[data-players]")) return void this.#show({ players: Number(field.value) });
    const files = [...((field as HTMLInputElement).files ?? [])];
    if (files.length === 0) return;
    // Otherwise, choosing the same file again after correcting it would do nothing.
    field.value = "";
    void attempt(() => this.#read(files.map(chosenOf)));
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
    this.element.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      const dropped = droppedIn(event.dataTransfer);
      void attempt(async () => this.#read(await dropped));
    });
    this.element.addEventListener("paste", (event) => {
      const box = (event.target as Element).closest<HTMLTextAreaElement>(".sp-notes-paste");
      if (box) void attempt(() => pasteAsMarkdown(event, box));
    });
  }
}
