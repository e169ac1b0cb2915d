/** There is no canvas. Scenes exist so that linked and unlinked tokens can be tested. */
import { mergeObject, type Data } from "../../shared/objects";
import { collectionOf, getDocumentClass } from "../game/state";
import { Document } from "./document";
import type { User } from "./user";

export class Scene extends Document {
  static override readonly documentName = "Scene";
}

export class Token extends Document {
  static override readonly documentName = "Token";

  #synthetic?: Document;

  get baseActor(): Document | null {
    return collectionOf("Actor").get(String(this._source.actorId)) ?? null;
  }

  get actor(): Document | null {
    const base = this.baseActor;
    if (!base || this._source.actorLink) return base;
    const data = mergeObject(base.toObject(), this._source.delta as Data);
    this.#synthetic ??= new (getDocumentClass("Actor"))(data, { parent: this });
    this.#synthetic.updateSource(data);
    return this.#synthetic;
  }

  override getUserLevel(user: User): number {
    return this.baseActor?.getUserLevel(user) ?? 0;
  }
}
