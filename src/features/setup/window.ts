import { attempt } from "../../foundry/notify";
import { pickPortrait } from "../../campaign/people/gallery";
import { playsAs } from "../../campaign/people/people";
import { PLAY_STYLE_ACTIONS } from "../../campaign/people/play-style";
import { setupTask } from "../../campaign/table/setup-task";
import { holdTable } from "../../campaign/table/commands";
import { world } from "../../foundry/world";
import type { SetupCommand } from "../../referee/setup/commands";
import { actionsOf } from "../../ui/actions";
import { draftIn, fieldsAround, hasWords } from "../../ui/forms/boxes";
import { sendFrom } from "../../ui/forms/command";
import { confirmedFor } from "../../ui/windows/confirm";
import { forgetImportedSetting } from "../../campaign/packs/imported";
import { openCampaigns } from "../campaigns";
import { openNotes } from "../notes";
import { openTerms } from "../terms";
import { sendFields } from "../../ui/forms/drafts";
import { IDEA_ACTIONS } from "../../campaign/ideas/actions";
import { LiveWindow } from "../../ui/windows/live-window";
import { besideSidebar } from "../../ui/windows/placing";
import type { Saver } from "../../ui/forms/saving";
import { showSheet } from "../../ui/windows/opening";
import { loadPartials, templatePath } from "../../ui/templates";
import { build, onProgress } from "./build";
import { beginWithFrame, sendSetup, start, type Start } from "./commands";
import { contextOf, type SetupContext, type SetupView } from "./context";
import { editCharacter } from "./creating";
import { playSetup } from "./holding";
import { useSample } from "./samples";
import { LOOK_ACTIONS } from "./look-actions";
import { startOver } from "./start-over";
import { SavesUnderWay } from "../../ui/forms/saves";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** Nothing is left for this user to set up, so the Table takes over. */
      "spark-rpg.setupDone": () => void;
    }
  }
}

const PARTIALS = [
  ...["welcome", "worksheet", "world", "step", "add", "field", "tie", "gaps", "creation", "character"],
  ...["opening", "story", "boundaries", "choice", "casting", "pc-card"],
];

/** What a button of this window sends. A Fact's form names its two inspirations apart. */
type Sent = (SetupCommand & { first?: string; second?: string }) | ({ type: "start" } & Start);

function hasPlace(): boolean {
  const roster = world.setting()?.system.table.roster ?? [];
  return game.user.isGM || roster.some(({ actor }) => playsAs(actor));
}

async function isAgreed(control: HTMLElement): Promise<boolean> {
  const { confirm } = control.dataset;
  return !confirm || confirmedFor(control, confirm);
}

/** From an empty world to the first scene. */
export class SetupWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "spark-setup",
    classes: ["sp-setup"],
    window: { title: "SPARK.Setup.Title" },
    actions: actionsOf<SetupWindow>({
      ...IDEA_ACTIONS,
      ...PLAY_STYLE_ACTIONS,
      ...LOOK_ACTIONS,
      send(_data, button) {
        return this.#sendFrom(button);
      },
      make(_data, button) {
        return this.#make(button);
      },
      async portrait({ current = "" }, button) {
        const img = await pickPortrait(current, button);
        if (img) await editCharacter(this.#view.making?.uuid ?? "", { make: "portrait", img });
      },
      players({ count }) {
        return this.#show({ players: Number(count) });
      },
      async note({ id = "" }) {
        await this.#show({ noteFor: id === this.#view.noteFor ? "" : id });
        this.element.querySelector<HTMLElement>("[data-key=note]")?.focus();
      },
      async step({ step }) {
        await this.#addWhatIsTyped();
        Object.assign(this.#view.making ?? {}, { step });
        return this.render();
      },
      create({ uuid = "" }) {
        return this.#show({ chosenPc: uuid });
      },
      async briefed() {
        await this.#addWhatIsTyped();
        return this.#show({ isBriefed: true });
      },
      table() {
        this.#leave();
      },
      terms: () => openTerms(),
      frame: () => beginWithFrame(),
      open: async ({ uuid = "" }) => showSheet(await fromUuid<JournalEntry.Implementation>(uuid)),
      async startOver(_data, button) {
        if (await isAgreed(button)) await startOver();
      },
      resume: () => build(world.setting()?.uuid ?? ""),
      async forget({ id = "" }, button) {
        if (await isAgreed(button)) await forgetImportedSetting(id);
      },
      campaigns: () => openCampaigns(),
      notes({ id = "", count }) {
        return openNotes({ id, players: Number(count), start });
      },
      fill: (_data, button) => useSample(button),
    }),
  };
  static override PARTS = { setup: { template: templatePath("setup/setup") } };

  protected override about = "page";

  readonly #view: SetupView = { noteFor: "", isBriefed: false, chosenPc: "", search: "" };
  readonly #saves = new SavesUnderWay();
  /** The last thing that this user had to do here. */
  #task = setupTask();

  constructor() {
    super({ position: besideSidebar({ width: 900, height: 820 }, { minWidth: 420, spare: 24 }) });
  }

  protected override async _prepareContext(): Promise<SetupContext> {
    await Promise.all([
      loadPartials("setup", PARTIALS),
      loadPartials("ui", ["idea", "topics", "play-style"]),
    ]);
    return contextOf(this.#view);
  }

  /** When nothing is left to set up, the Table takes over. */
  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    const [before, task] = [this.#task, (this.#task = setupTask())];
    // A latecomer who has taken a PC stays to read its card, and one who threw theirs away stays to choose.
    const isDone = before === "start" || (before !== "claim" && hasPlace());
    if (before && !task && isDone) this.#leave();
  }

  #leave(): void {
    void this.close();
    if ((world.setting()?.system.table.phase ?? "setup") !== "setup") Hooks.callAll("spark-rpg.setupDone");
  }

  #sendFrom(button: HTMLElement): Promise<boolean> {
    const isForTable = button.closest("[data-desk=table]") !== null;
    return sendFrom(button, isForTable ? holdTable : (command) => this.#send(command));
  }

  async #send(command: Sent): Promise<void> {
    if (command.type === "start") return start(command);
    const { first, second = "" } = command;
    const pc = await playSetup(
      command.type === "addLine" && first ? { ...command, from: [first, second] } : command,
    );
    if (pc) await this.#show({ chosenPc: pc });
  }

  async #make(button: HTMLElement): Promise<void> {
    const fields = fieldsAround(button);
    if (!fields.every((field) => field.reportValidity()) || !(await isAgreed(button))) return;
    const typed = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    const given = Object.assign(typed, button.dataset);
    await sendFields(fields, () => editCharacter(this.#view.making?.uuid ?? "", given));
    if (button.dataset.make === "addTalent") await this.#endSearch();
  }

  /** Whoever types a Belief, an answer or a Line, and then turns their own page, means to add it. */
  async #addWhatIsTyped(): Promise<void> {
    for (const form of this.element.querySelectorAll("[data-form]")) {
      const button = form.querySelector<HTMLElement>("[data-make], [data-command]");
      const draft = draftIn(form.querySelector("[name=text], [name=topic]") ?? form);
      if (!button || !draft || !hasWords(draft)) continue;
      await attempt(() => (button.dataset.make ? this.#make(button) : this.#sendFrom(button)));
    }
  }

  #endSearch(): Promise<unknown> {
    const field = this.element.querySelector<HTMLInputElement>("[type=search]");
    if (field) field.value = "";
    return this.#show({ search: "" });
  }

  #show(change: Partial<SetupView>): Promise<unknown> {
    Object.assign(this.#view, change);
    return this.render();
  }

  /** A field of character creation names its edit, and one of the worksheet holds its command. */
  protected override saverOf({ dataset: { make, pc, saves = "" } }: HTMLElement): Saver {
    const uuid = pc ?? this.#view.making?.uuid ?? "";
    const save = (text: string): Promise<unknown> =>
      make ? editCharacter(uuid, { make, text }) : sendSetup({ ...JSON.parse(saves), text } as SetupCommand);
    return (text) => this.#saves.track(save(String(text)));
  }

  protected override _attachFrameListeners(): void {
    this.#saves.holdClicks(this.element, () => this.render());
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      const { type, value } = target as HTMLInputElement;
      if (type === "search") void this.#show({ search: value });
    });
  }
}

onProgress(() => void foundry.applications.instances.get("spark-setup")?.render());
