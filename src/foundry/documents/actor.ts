import { repairWithoutFormat } from "../../data/models";
import { defaultPortrait, lacksPortrait, monogram } from "../../data/portrait";
import { systemOf } from "../../data/system";
import { HARM_BAR, INFLUENCE, tokenDefaults } from "../../data/token";
import { ATTRIBUTES, currentLevel } from "../../rules/person";
import { sum } from "../../util/values";
import { campaignOf } from "../../referee/campaign";
import { isBeingRestored } from "../active-setting";
import { followFolder, placeNewActor } from "../campaign";
import { noteIfHidden } from "../hidden";
import { actorAt, isReady } from "../lookup";
import { attempt } from "../notify";
import { actorRollData, type FormulaData } from "./roll-data";
import { showTakenOut } from "./taken-out";
import { attributesFor } from "../terms";
import { editFromToken, renameTokens } from "./tokens";
import { thisTab } from "../device";

/**
 * `_onUpdate` runs on every client. This option marks the tab that made the update, so that only it updates the
 * tokens.
 */
interface TokenNote {
  sparkTokens?: { tab: string; oldName: string };
}

const gives = (data: object, path: string): boolean => foundry.utils.getProperty(data, path) !== undefined;

export class SparkActor<Type extends Actor.SubType> extends Actor<Type> {
  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = defaultPortrait("Actor", data.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  protected override _initializeSource(
    data: this | Actor.CreateData,
    options?: foundry.abstract.Document.InitializeSourceOptions,
  ): Actor.Source {
    repairWithoutFormat("Actor", data);
    return super._initializeSource(data, options);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const person = systemOf(this, "pc", "setting");
    if (!person) return;
    // Foundry draws a full bar as healthy, so the bar counts the dice that are free of Harm.
    // While the world loads, the Setting may not be there yet.
    const tracks = (isReady() ? attributesFor(this) : ATTRIBUTES).map((key) => person.attributes[key]);
    const bar = { value: sum(tracks.map(currentLevel)), max: sum(tracks.map(({ level }) => level)) };
    Object.assign(person, { [HARM_BAR]: bar });
  }

  override getRollData(): FormulaData {
    return actorRollData(this);
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (!systemOf(this, "pc", "setting") || ![HARM_BAR, INFLUENCE].includes(attribute)) {
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    }
    await attempt(async () => editFromToken(this, attribute, value, isDelta));
    return this;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    placeNewActor(this);
    // A copy or an import keeps the token settings that it brings.
    const defaults = Object.entries(
      foundry.utils.flattenObject({ prototypeToken: tokenDefaults(this.type) }),
    );
    this.updateSource(Object.fromEntries(defaults.filter(([path]) => !gives(data, path))));

    // A restored actor keeps the picture and the ownership that it was saved with.
    const campaign = this.type === "setting" ? this : actorAt(campaignOf(this));
    if (campaign && isBeingRestored(campaign)) return undefined;

    if (lacksPortrait(this.type, data.img)) {
      const img = monogram(this.name);
      const hasToken = !lacksPortrait(this.type, this.prototypeToken.texture.src);
      this.updateSource(hasToken ? { img } : { img, prototypeToken: { texture: { src: img } } });
    }

    const { LIMITED, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    // A compendium's copy arrives with its ownership cleared, which is not a choice to hide it.
    const isUnshared =
      data.ownership?.default === undefined ||
      (!data.ownership.default && Boolean(this._stats.compendiumSource));
    const isNpc = this.type === "face" || this.type === "majorNpc";
    // Players may read the Setting, and see the names and pictures of its NPCs.
    if (this.type === "setting" && (this.ownership.default ?? 0) < OBSERVER) {
      this.updateSource({ ownership: { default: OBSERVER } });
    } else if (isNpc && isUnshared) {
      this.updateSource({ ownership: { default: LIMITED } });
    }
    return undefined;
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions & TokenNote,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    followFolder(this, changes);
    const isRenamed = Boolean(changes.name) && changes.name !== this.name;
    const sharesName = !this.isToken && this.prototypeToken.name === this.name;
    if (isRenamed && sharesName && !gives(changes, "prototypeToken.name")) {
      foundry.utils.mergeObject(changes, { prototypeToken: { name: changes.name } });
    }
    if (changes.name && isRenamed && lacksPortrait(this.type, changes.img ?? this.img)) {
      changes.img = monogram(changes.name);
    }
    const sharesPicture = !this.isToken && this.prototypeToken.texture.src === this.img;
    if (changes.img && sharesPicture && !gives(changes, "prototypeToken.texture.src")) {
      foundry.utils.mergeObject(changes, { prototypeToken: { texture: { src: changes.img } } });
    }
    if (isRenamed || gives(changes, "system.takenOut")) {
      options.sparkTokens = { tab: thisTab(), oldName: this.name };
    }
    return undefined;
  }

  protected override async _preDelete(
    options: Actor.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preDelete(options, user)) === false) return false;
    await noteIfHidden(this);
    return undefined;
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation & TokenNote,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    if (options.sparkTokens?.tab !== thisTab()) return;
    const { oldName } = options.sparkTokens;
    void attempt(() => showTakenOut(this));
    if (changed.name) void attempt(async () => renameTokens(this, oldName));
  }
}
