import { activeSetting } from "../../foundry/active-setting";
import { t } from "../../foundry/i18n";
import { attempt, notify } from "../../foundry/notify";
import { actorAt } from "../../foundry/lookup";
import { actionsOf } from "../../ui/actions";
import type { Field } from "../../ui/forms/fields";
import { LiveWindow } from "../../ui/windows/live-window";
import { fitted } from "../../ui/windows/placing";
import { templatePath } from "../../ui/templates";
import { documentHooks } from "../../ui/watch";
import { checkedFile } from "./check";
import { campaignList, restoring, type CampaignsContext, type Chosen } from "./context";
import { place } from "./organise";
import { destinationOf, likelyCasting, restore, type Progress } from "./restore";
import { saveCampaign } from "./save";
import { startNew, switchTo } from "./switching";

/** The GM's list of campaigns: start one, switch to one, save one as a file, or restore one. */
export class CampaignsWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "spark-campaigns",
    classes: ["sp-campaigns"],
    window: { title: "SPARK.Campaigns.Title" },
    actions: actionsOf<CampaignsWindow>({
      play: ({ uuid = "" }) => switchTo(uuid),
      async startNew() {
        await startNew();
        await this.close();
      },
      save({ uuid = "" }) {
        saveCampaign(uuid);
        notify("info", t("Campaigns.Secrets"));
      },
      async place({ uuid = "" }) {
        const [actor, setting] = [actorAt(uuid), activeSetting()];
        if (actor && setting) await place(actor, setting);
      },
      chooseFile() {
        this.element.querySelector<HTMLElement>("[type=file]")?.click();
      },
      cancel() {
        this.#chosen = undefined;
        return this.render();
      },
      restore() {
        return this.#restore();
      },
    }),
  };
  static override PARTS = { campaigns: { template: templatePath("campaigns/campaigns") } };
  static override HOOKS = [...LiveWindow.HOOKS, ...documentHooks("ChatMessage")];

  #chosen?: Chosen;
  #progress?: Progress;

  constructor() {
    super({ position: { ...fitted({ width: 600 }), height: "auto" } });
  }

  /** A restore makes many documents, and draws its own progress. */
  protected override concerns(): boolean {
    return !this.#chosen;
  }

  protected override _prepareContext(): Promise<CampaignsContext> {
    if (this.#progress) return Promise.resolve({ progress: this.#progress });
    return Promise.resolve(this.#chosen ? { restoring: restoring(this.#chosen) } : { list: campaignList() });
  }

  protected override onFieldChange(field: Field): void {
    if (this.#chosen && field.dataset.pc) this.#chosen.casting[field.dataset.pc] = field.value;
    const [file] = (field as HTMLInputElement).files ?? [];
    // Otherwise, choosing the same file again would do nothing.
    if (file) void attempt(() => this.#choose(file).finally(() => (field.value = "")));
  }

  async #choose(blob: Blob): Promise<void> {
    const file = await checkedFile(blob);
    const destination = destinationOf(file);
    this.#chosen = { file, casting: likelyCasting(file, destination), ...destination };
    await this.render();
  }

  /** After a failure the same page comes back, and its button goes on from there. */
  async #restore(): Promise<void> {
    const chosen = this.#chosen;
    if (!chosen) return;
    try {
      await restore(chosen.file, chosen.casting, (progress) => {
        this.#progress = progress;
        void this.render();
      });
      this.#chosen = undefined;
      notify("info", t("Campaigns.Restored", { name: chosen.file.setting.name }));
    } finally {
      if (this.#chosen) Object.assign(chosen, destinationOf(chosen.file));
      this.#progress = undefined;
      await this.render();
    }
  }
}
