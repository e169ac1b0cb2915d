import type { Data } from "../../shared/objects";
import type { Collection } from "../game/collection";
import { subtypesOf } from "../game/state";
import { Document } from "./document";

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

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(
      subtypesOf("Item").map((type) => [type, this.items.filter((it) => it.type === type)]),
    );
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): Document | null {
    return this.parent;
  }

  /** An unlinked token's actor keeps its changes in the token. */
  override async update(changes: Data, options?: Data): Promise<Document | undefined> {
    if (!this.parent) return super.update(changes, options);
    return (await this.parent.update({ delta: changes }, options)) && this;
  }
}
