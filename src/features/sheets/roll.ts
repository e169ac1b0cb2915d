/** The window that sets up a roll from the sheet. */
import { requireSystem } from "../../data/system";
import { sortedItems } from "../../campaign/people/people";
import { dataOf, openMessage } from "../../campaign/table/conflicts";
import { guardWrite } from "../../foundry/sync/connection";
import { t, throwName } from "../../foundry/i18n";
import { attempt } from "../../foundry/notify";
import { chatVisibility, VISIBILITIES, visibilityOption, type Visibility } from "../../foundry/version";
import { actorAt } from "../../foundry/lookup";
import { world } from "../../foundry/world";
import type { Talent } from "../../rules/conflict/state";
import { Refusal } from "../../rules/refusal";
import { actionsOf } from "../../ui/actions";
import { openConflict } from "../conflict";
import { sum } from "../../util/values";
import { offFor } from "../../foundry/terms";
import { ATTRIBUTES, currentDie, gmBonus, inPlay, TALENT_BONUS, type Attribute } from "../../rules/person";
import { LiveWindow } from "../../ui/windows/live-window";
import { fitted } from "../../ui/windows/placing";
import { talentPicker, toggleTalent, type TalentGroup } from "../../campaign/people/talents";
import { loadPartials, templatePath } from "../../ui/templates";
import { documentHooks } from "../../ui/watch";

export interface RollContext {
  attribute: Attribute;
  die: number | null;
  bonus: number;
  sparkBonus: number;
  /** The throw in words, such as "d8+3". */
  dice: string;
  talents: TalentGroup[];
  visibilities: { key: Visibility; chosen: boolean }[];
  isJoining: boolean;
  /** The open Conflict takes no more declarations. */
  isLate: boolean;
  /** Why the Attribute can't be rolled. */
  noRoll: string | false;
  /** Why it can't be taken into a Conflict. */
  noConflict: string | false;
}

/** What a click on an Attribute opens: a plain roll, or the way into a Conflict. */
class RollWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["sp-roll-window"],
    actions: actionsOf<RollWindow>({
      roll() {
        return this.#roll();
      },
      conflict() {
        return this.#joinConflict();
      },
      talent({ value = "" }) {
        this.#chosen = toggleTalent(this.#talents, this.#chosen, value);
        void this.render();
      },
      visibility({ value }) {
        this.#visibility = value as Visibility;
        void this.render();
      },
    }),
  };
  static override PARTS = { roll: { template: templatePath("sheets/roll") } };
  static override HOOKS = [...LiveWindow.HOOKS, ...documentHooks("ChatMessage")];

  #chosen: string[] = [];
  #visibility = chatVisibility();

  constructor(
    private readonly actor: Actor.Implementation,
    private readonly attribute: Attribute,
  ) {
    super({ position: fitted({ width: 400 }) });
  }

  override get title(): string {
    return t("Roll.Title", { name: this.actor.name, attribute: t(`Attribute.${this.attribute}`) });
  }

  get #talents(): Talent[] {
    const items = this.actor.type === "pc" ? sortedItems(this.actor, "talent") : [];
    return items.map((item) => ({
      id: item.id ?? "",
      name: item.name,
      scope: requireSystem(item, "talent").scope,
    }));
  }

  get #gone(): string | false {
    const { uuid, name, pack } = this.actor;
    return !pack && !actorAt(uuid) && t("Roll.Gone", { name });
  }

  get #isLate(): boolean {
    const message = openMessage();
    if (!message) return false;
    const { phase, sides } = dataOf(message);
    return (
      phase !== "declaring" && !sides.some(({ actor, face }) => actor === this.actor.uuid && face === null)
    );
  }

  #parts(): { die: number | null; bonus: number; sparkBonus: number; talents: Talent[] } {
    const attributes = inPlay(requireSystem(this.actor, "pc", "setting"), offFor(this.actor));
    const isSetting = this.actor.type === "setting";
    const sparkBonus = isSetting ? gmBonus(attributes.spark, world.option("harmLowersGmBonus")) : 0;
    const talents = this.#talents.filter(({ id }) => this.#chosen.includes(id));
    const bonus = sparkBonus + sum(talents.map(({ scope }) => TALENT_BONUS[scope]));
    return { die: currentDie(attributes[this.attribute]), bonus, sparkBonus, talents };
  }

  protected override async _prepareContext(): Promise<RollContext> {
    await loadPartials("ui", ["talents"]);
    const { die, bonus, sparkBonus } = this.#parts();
    const why = offFor(this.actor).includes(this.attribute) ? "Terms.Refusal.Off" : "Sheet.Filled";
    const filled = die === null && t(why, { attribute: t(`Attribute.${this.attribute}`) });
    const noRoll = this.#gone || filled;
    return {
      die,
      bonus,
      sparkBonus,
      noRoll,
      isLate: this.#isLate,
      attribute: this.attribute,
      dice: die === null ? "" : throwName(die, bonus),
      talents: talentPicker(this.#talents, this.#chosen),
      visibilities: VISIBILITIES.map((key) => ({ key, chosen: key === this.#visibility })),
      isJoining: openMessage() !== undefined,
      noConflict: noRoll || (!game.users.activeGM && t("Referee.Refusal.NoGm")),
    };
  }

  async #roll(): Promise<void> {
    const { die, bonus, sparkBonus, talents } = this.#parts();
    if (die === null || this.#gone) return;
    const system = { attribute: this.attribute, die, sparkBonus, talents };
    const speaker = ChatMessage.getSpeaker({ actor: this.actor });
    const roll = new Roll(bonus ? `1d${die} + ${bonus}` : `1d${die}`);
    await this.close();
    // A user who enters real dice by hand may take longer than a write is given.
    await roll.evaluate({ allowInteractive: this.#visibility !== "blind" });
    await guardWrite(() =>
      roll.toMessage({ type: "roll", system, speaker }, visibilityOption(this.#visibility)),
    );
  }

  async #joinConflict(): Promise<void> {
    await this.close();
    const joining = { actor: this.actor.uuid, attribute: this.attribute, talents: this.#chosen, npc: "" };
    await openConflict(this.#isLate ? undefined : joining);
  }
}

let latest: RollWindow | undefined;

export async function openRollWindow(actor: Actor.Implementation, attribute: Attribute): Promise<void> {
  void latest?.close();
  const opened = (latest = new RollWindow(actor, attribute));
  await opened.render({ force: true });
  opened.element.querySelector<HTMLElement>(".window-content button")?.focus();
}

/** Opens what a click on an Attribute opens. Hotbar macros call this, so it reports a refusal itself. */
export async function openRoll(uuid: string, attribute: Attribute): Promise<void> {
  await attempt(() => {
    const actor = actorAt(uuid);
    if (actor?.type !== "pc" && actor?.type !== "setting") throw new Refusal("Conflict.Refusal.NoSuchPerson");
    if (!actor.isOwner) throw new Refusal("Conflict.Refusal.NotYours", { name: actor.name });
    if (!ATTRIBUTES.includes(attribute))
      throw new Refusal("Referee.Refusal.Malformed", { field: "attribute" });
    if (offFor(actor).includes(attribute)) throw new Refusal("Terms.Refusal.Off");
    return openRollWindow(actor, attribute);
  });
}
