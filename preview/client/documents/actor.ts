import { expandObject, getProperty, mergeObject, deepClone, type Data } from "../../shared/objects";
import { notImitated } from "../data/conduct";
import type { Collection } from "../game/collection";
import { config } from "../game/config";
import { Hooks } from "../game/hooks";
import { i18n } from "../game/i18n";
import { collectionOf, getDocumentClass, subtypesOf } from "../game/state";
import { Document } from "./document";
import { activeScene, type Scene } from "./scene";
import type { Token } from "./token";

/** It carries conditions, and changes none of its actor's data. */
export class ActiveEffect extends Document {
  static override readonly documentName = "ActiveEffect";
  static override readonly presented = ["statuses"];

  declare disabled: boolean;

  get statuses(): Set<string> {
    return new Set(this._source.statuses as string[]);
  }
}

export class Item extends Document {
  static override readonly documentName = "Item";

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: "icons/svg/item-bag.svg" };
  }

  static override defaults(data: Data): Data {
    return this.getDefaultArtwork(data);
  }

  get actor(): Document | null {
    return this.parent;
  }

  getRollData(): Data {
    return this.system ?? {};
  }
}

export class Actor extends Document {
  static override readonly documentName = "Actor";

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    const img = "icons/svg/mystery-man.svg";
    return { img, texture: { src: img } };
  }

  static override defaults(data: Data): Data {
    const { img, texture } = this.getDefaultArtwork(data);
    return { img, prototypeToken: { name: data.name, texture } };
  }

  declare readonly items: Collection<Item>;
  declare readonly effects: Collection<ActiveEffect>;
  declare prototypeToken: Data;

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(
      subtypesOf("Item").map((type) => [type, this.items.filter((it) => it.type === type)]),
    );
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): Token | null {
    return this.parent as Token | null;
  }

  get statuses(): Set<string> {
    return new Set(
      this.effects.contents.flatMap(({ disabled, statuses }) => (disabled ? [] : [...statuses])),
    );
  }

  /** The live `system`, and not a copy. */
  getRollData(): Data {
    return this.system ?? {};
  }

  /** A token made from the prototype, and not yet stored. */
  getTokenDocument(data: Data = {}): Promise<Document> {
    const source = mergeObject({ ...deepClone(this.prototypeToken), actorId: this.id }, expandObject(data));
    return Promise.resolve(new (getDocumentClass("Token"))(source));
  }

  getDependentTokens({
    scenes,
    linked = false,
  }: { scenes?: Scene | Scene[]; linked?: boolean } = {}): Token[] {
    if (this.token) return [this.token];
    return [scenes ?? collectionOf<Scene>("Scene").contents]
      .flat()
      .flatMap(({ tokens }) =>
        tokens.filter(({ actorId, actorLink }) => actorId === this.id && (actorLink || !linked)),
      );
  }

  getActiveTokens(linked = false, asDocuments = false): Token[] {
    const scene = activeScene();
    const tokens = this.getDependentTokens({ linked }).filter(({ parent }) => parent === scene);
    return asDocuments || tokens.length === 0 ? tokens : notImitated("the tokens of a canvas");
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<Document | undefined> {
    const found = getProperty(this.system, attribute);
    const bar = isBar ? (found as { value: number; max: number }) : undefined;
    const wanted = isDelta ? (bar?.value ?? Number(found)) + value : value;
    const changes = bar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), bar.max) }
      : { [`system.${attribute}`]: wanted };
    const isAllowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, changes, this);
    return isAllowed ? this.update(changes) : this;
  }

  /** Gives the new effect, true if there was one already, false if one was removed, and else nothing. */
  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const status = Object.values(config.statusEffects).find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects.`);
    const present = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(statusId));
    if (present.length > 0) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          present.map(({ id }) => id),
        );
      return active ?? false;
    }
    if (active === false) return undefined;
    const flags = overlay ? { flags: { core: { overlay } } } : {};
    const data = { ...status, name: i18n.localize(status.name), statuses: [statusId], ...flags };
    return (await this.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true }))[0];
  }

  /** An unlinked token's actor keeps its changes in the token. */
  override async update(changes: Data, options?: Data): Promise<Document | undefined> {
    if (!this.parent) return super.update(changes, options);
    return (await this.parent.update({ delta: changes }, options)) && this;
  }
}
