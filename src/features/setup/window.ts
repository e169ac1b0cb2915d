import { pickPortrait } from "../../campaign/people/gallery";
import { playsAs } from "../../campaign/people/people";
import { openDisplayWindow } from "../display";
import { PLAY_STYLE_ACTIONS } from "../../campaign/people/play-style";
import { setupTask } from "../../campaign/table/setup-task";
import { world } from "../../foundry/world";
import { actionsOf } from "../../ui/actions";
import { forgetImportedSetting } from "../../campaign/packs/imported";
import { openCampaigns } from "../campaigns";
import { openNotes } from "../notes";
import { openTerms } from "../terms";
import { IDEA_ACTIONS } from "../../campaign/ideas/actions";
import { LiveWindow } from "../../ui/windows/live-window";
import { besideSidebar } from "../../ui/windows/placing";
import type { Saver } from "../../ui/forms/saving";
import { showSheet } from "../../ui/windows/opening";
import { loadPartials, templatePath } from "../../ui/templates";
import { build } from "./build";
import { beginWithFrame, start } from "./commands";
import { contextOf, type SetupContext, type SetupView } from "./context";
import { editCharacter } from "./character-edits";
import { LOOK_ACTIONS } from "./look-actions";
import { startOver } from "./start-over";
import { isAgreed, SetupForms, useSample } from "./forms";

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
  ...["opening", "story", "boundaries", "choice", "casting", "pc-card", "steps"],
];

function hasSeat(): boolean {
  const roster = world.setting()?.system.table.roster ?? [];
  return game.user.isGM || roster.some(({ actor }) => playsAs(actor));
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
      display: () => openDisplayWindow(),
      send(_data, button) {
        return this.#forms.sendButton(button);
      },
      make(_data, button) {
        return this.#forms.make(button);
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
        await this.#forms.addWhatIsTyped(this.element);
        Object.assign(this.#view.making ?? {}, { step });
        return this.render();
      },
      create({ uuid = "" }) {
        return this.#show({ chosenPc: uuid });
      },
      async briefed() {
        await this.#forms.addWhatIsTyped(this.element);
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
  readonly #forms = new SetupForms(this.#view, (change) => this.#show(change));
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
    const [before, task] = [this.#task, setupTask()];
    this.#task = task;
    // A latecomer who has taken a PC stays to read its card, and one who threw theirs away stays to choose.
    const isDone = before === "start" || (before !== "claim" && hasSeat());
    if (before && !task && isDone) this.#leave();
  }

  #leave(): void {
    void this.close();
    if ((world.setting()?.system.table.phase ?? "setup") !== "setup") Hooks.callAll("spark-rpg.setupDone");
  }

  #show(change: Partial<SetupView>): Promise<unknown> {
    Object.assign(this.#view, change);
    return this.render();
  }

  protected override saverOf(field: HTMLElement): Saver {
    const save = this.#forms.saverFor(field);
    return (text) => save(String(text));
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      const { type, value } = target as HTMLInputElement;
      if (type === "search") void this.#show({ search: value });
    });
  }
}
