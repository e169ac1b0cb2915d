import { trackDice, type TrackDie } from "../../campaign/people/dice";
import type { PersonData } from "../../data/stored";
import { requireSystem, systemOf } from "../../data/system";
import { addFaction } from "../../campaign/packs/add-faction";
import { sortedItems } from "../../campaign/people/people";
import { dataOf, openMessage } from "../../campaign/table/conflicts";
import { guardWrite } from "../../foundry/sync/connection";
import { t, throwName } from "../../foundry/i18n";
import { attempt, notify } from "../../foundry/notify";
import { attributesFor } from "../../foundry/terms";
import { SORT_STEP } from "../../referee/world";
import { committed } from "../../rules/conflict/escrow";
import { noAmount, type Amount } from "../../rules/conflict/state";
import { LIMITS } from "../../rules/limits";
import { BELIEFS_PER_PERSON, currentDie, type Attribute, type Track } from "../../rules/person";
import { Refusal } from "../../rules/refusal";
import { save } from "../../ui/forms/editing";
import { openConflict } from "../conflict";
import { documentHooks, watch } from "../../ui/watch";
import { openRollWindow } from "./roll";
import { startAttributeDrag } from "./hotbar";
import { postItem } from "./post";
import { beliefsOf, type BeliefRow } from "./rows";
import { sameText } from "../../util/text";
import { actionsOf, editActionsOf } from "../../ui/actions";
import { SparkActorSheet, type SheetOptions } from "./actor-sheet";

export interface AttributeRow {
  key: Attribute;
  /** "d8", or "d10 → d8" with Harm. */
  dieName: string;
  /** Harm that is on the open Conflict's card, and not yet on the sheet. */
  promised: number;
  /** Why it can't be rolled. */
  reason: string | false;
  dice: (TrackDie & { harmLabel: string; levelLabel: string })[];
}

export interface PersonContext {
  attributes: AttributeRow[];
  influence: number;
  promisedInfluence: number;
  /** Why none can be spent. */
  noInfluence: string | false;
  mostInfluence: number;
  takenOut: boolean;
  beliefs: BeliefRow[];
  needsBelief: boolean;
  hasConflict: boolean;
}

const personOf = (actor: Actor.Implementation): PersonData => requireSystem(actor, "pc", "setting");

/** What a person has committed to the open Conflict, or null when none is open. */
function escrowOf(actor: Actor.Implementation): Amount | null {
  const message = openMessage();
  if (!message || actor.pack) return null;
  const card = dataOf(message);
  return card.pending ? noAmount() : committed(card, actor.uuid);
}

function dieName(track: Track): string {
  const die = currentDie(track);
  return die === null ? t("Sheet.NoDie") : throwName(die);
}

/** A click on a free die fills it and the larger ones. One on a filled die heals it and the smaller ones. */
function harmAfterClick({ level }: Track, clicked: number, isFilled: boolean): number {
  return Math.max(0, level - clicked + (isFilled ? 0 : 1));
}

function attributeRow(key: Attribute, track: Track, promised: number): AttributeRow {
  const attribute = t(`Attribute.${key}`);
  const from = dieName(track);
  return {
    key,
    dieName: track.harm > 0 ? `${dieName({ ...track, harm: 0 })} → ${from}` : from,
    promised,
    reason: currentDie(track) === null && t("Sheet.Filled", { attribute }),
    dice: trackDice(track).map((each) => {
      const to = dieName({ ...track, harm: harmAfterClick(track, each.level, each.state === "harmed") });
      const names = { attribute, die: throwName(each.faces), from, to };
      return { ...each, harmLabel: t("Sheet.HarmDie", names), levelLabel: t("Sheet.SetLevel", names) };
    }),
  };
}

/** "New Talent", or "New Talent 2" while there is one. */
function freeName({ items }: Actor.Implementation, name: string): string {
  let free = name;
  for (let number = 2; items.getName(free); number++) free = `${name} ${number}`;
  return free;
}

function saveTrack(
  actor: Actor.Implementation,
  attribute: string | undefined,
  change: (track: Track) => Partial<Track>,
): Promise<boolean> {
  const key = attribute as Attribute;
  return save(actor, () => ({ [`system.attributes.${key}`]: change(personOf(actor).attributes[key]) }));
}

/** What the sheets of a PC and of the GM's Setting share: Attributes, Influence and Beliefs. */
export abstract class PersonSheet extends SparkActorSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    position: { width: 760, height: 690 },
    actions: {
      // With no Conflict open, `openConflict` would start one.
      ...actionsOf({ openConflict: () => openMessage() && openConflict() }),
      ...editActionsOf<PersonSheet>({
        roll({ attribute }) {
          return openRollWindow(this.actor, attribute as Attribute);
        },
        harm({ attribute, level, filled }) {
          return saveTrack(this.actor, attribute, (track) => ({
            harm: harmAfterClick(track, Number(level), Boolean(filled)),
          }));
        },
        level({ attribute, level }) {
          return saveTrack(this.actor, attribute, ({ harm }) => ({
            level: Number(level),
            harm: Math.min(harm, Number(level)),
          }));
        },
        influence({ by }) {
          return save(this.actor, () => {
            const influence = Math.max(0, personOf(this.actor).influence + Number(by));
            const limit = LIMITS.influence;
            if (Number(by) > 0 && influence > limit) throw new Refusal("Sheet.MostInfluence", { limit });
            return { "system.influence": influence };
          });
        },
        token({ token }, control) {
          const item = this.itemAt(control);
          return item && save(item, () => ({ "system.token": !token }));
        },
        recover() {
          return save(this.actor, () => ({ "system.takenOut": false }));
        },
        addBelief() {
          return this.addItem("belief");
        },
        postItem(_data, control) {
          const item = this.itemAt(control);
          return item && postItem(item);
        },
      }),
    },
  };

  /** The escrow that was last drawn, as JSON. Most changes to the chat leave it as it was. */
  #drawnEscrow?: string;
  #unwatch?: () => void;

  protected personContext(): PersonContext {
    const { attributes, influence, takenOut } = personOf(this.actor);
    const escrow = escrowOf(this.actor);
    this.#drawnEscrow = JSON.stringify(escrow);
    const beliefs = beliefsOf(this.actor);
    return {
      attributes: attributesFor(this.actor).map((key) =>
        attributeRow(key, attributes[key], escrow?.harm[key] ?? 0),
      ),
      influence,
      promisedInfluence: escrow?.influence ?? 0,
      noInfluence: influence === 0 && t("Sheet.NoInfluence"),
      mostInfluence: LIMITS.influence,
      takenOut,
      beliefs,
      needsBelief: beliefs.length < BELIEFS_PER_PERSON,
      hasConflict: escrow !== null,
    };
  }

  /** Adds an item at the end of its list, with the cursor in its name. */
  protected async addItem(
    type: "belief" | "talent" | "faction",
    system: { scope?: string } = {},
  ): Promise<void> {
    const { actor } = this;
    const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + SORT_STEP;
    const data = { name: freeName(actor, t(`Sheet.New.${type}`)), type, system, sort } as Item.CreateData;
    const [item] = await guardWrite(() => actor.createEmbeddedDocuments("Item", [data]));
    if (item) await this.editField(`[data-item-id="${item.id}"] [data-path="name"]`);
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const { actor } = this;
    const isNew = item.parent !== actor;
    const isKnown = isNew && sortedItems(actor, item.type).some(({ name }) => sameText(name, item.name));
    const fits = item.type === "belief" || item.type === (actor.type === "pc" ? "talent" : "faction");
    if (isKnown || !fits) {
      const names = { actor: actor.name, name: item.name };
      notify("warn", t(isKnown ? "Sheet.AlreadyHas" : "Sheet.WrongDrop", names));
      return null;
    }
    let taken: Item.Implementation | null = null;
    await attempt(async () => {
      taken = await (isNew && item.type === "faction"
        ? addFaction(actor, item)
        : guardWrite(() => super._onDropItem(event, item)));
    });
    return taken;
  }

  /** Whether a change to another document shows on this sheet. Foundry redraws it for its own actor. */
  #shows(subject: unknown): boolean {
    const { actor } = this;
    if (subject instanceof ChatMessage) return JSON.stringify(escrowOf(actor)) !== this.#drawnEscrow;
    // A PC's history leaves out what it says of a hidden Faction or NPC.
    if (subject instanceof Item) return actor.type === "pc" && subject.type === "faction";
    const history = systemOf(actor, "pc")?.history;
    if (history) {
      if (!(subject instanceof Actor)) return false;
      // It also calls another PC by their present name.
      const isNamed = history.some(({ about }) => about === subject.uuid);
      return isNamed || subject.type === "face" || subject.type === "majorNpc";
    }
    // A Setting lists its Faces, and says whether it is the one in play.
    const isPcOrItself = subject instanceof Actor && (subject === actor || subject.type === "pc");
    return !isPcOrItself;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragstart", (event) => startAttributeDrag(event, this.actor));
    this.#unwatch?.();
    this.#unwatch = watch(
      documentHooks("ChatMessage", "Setting", "Actor", "Item"),
      () => this.render(),
      (subject) => this.#shows(subject),
    );
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#unwatch?.();
  }
}
