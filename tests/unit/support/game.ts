/** A world in memory, served by the real desks, for tests that need no browser. */
import { mergeObject, expandObject } from "../../../preview/shared/objects";
import { modelling } from "../../../preview/client/data/index";
import { guideCast, idOf } from "../../../scripts/demo/cast";
import { apply } from "../../../src/referee/apply";
import { conflictDesk } from "../../../src/referee/conflict/desk";
import { situationOf } from "../../../src/referee/conflict/situation";
import { OPTIONS, type Stored, type World } from "../../../src/referee/world";
import { tableDesk } from "../../../src/referee/table/desk";
import { view } from "../../../src/rules/conflict/view";
import { mergedLines } from "../../../src/rules/dialogue/lines";
import { isRefusal } from "../../../src/rules/refusal";
import "./dom-parser";

globalThis.foundry ??= modelling;
export const { MODELS } = await import("../../../src/data/models");

export const DESKS = { conflict: conflictDesk, table: tableDesk };
export const uuid = (name: string) => `Actor.${idOf(name)}`;
export const [GM, SHIMURA, GISAKU, ANDO, FACE, SUKI] = guideCast([]).map(({ _id }) => `Actor.${_id}`);
export { idOf };

const HELD = { Item: "items", JournalEntryPage: "pages" };

/** Documents pass through the real data models, unless `checked` is off for speed. */
export class MemoryWorld implements World {
  documents = new Map<string, Stored>();
  options = { ...OPTIONS };
  writes = 0;
  checked = true;
  /** Hears of each change, for a tab that follows this world. */
  onChange?: (action: "create" | "update" | "delete", at: string, data?: object) => void;

  constructor(actors: object[] = guideCast(["brian", "chris", "dave"])) {
    for (const actor of actors) this.put("Actor", actor);
  }

  #accept(name: string, data, at: string) {
    const model = MODELS[name]?.[data.type];
    const system = model ? model.accept(data.system ?? {}) : data.system;
    const items = (data.items ?? []).map((item) => this.#accept("Item", item, `${at}.Item.${item._id}`));
    return { flags: {}, pages: [], ...data, uuid: at, system, items };
  }

  put(name: string, data, parent?: string) {
    const at = `${parent ? `${parent}.` : ""}${name}.${data._id}`;
    const document = this.#accept(name, expandObject(data), at);
    if (parent) this.live(parent)[HELD[name]].push(document);
    else this.documents.set(at, document);
    this.onChange?.("create", at, data);
  }

  /** The document itself, not a copy. */
  live(at: string) {
    const [name, id, heldName, heldId] = at.split(".");
    const top = this.documents.get(`${name}.${id}`);
    return heldName ? top?.[HELD[heldName]]?.find(({ _id }) => _id === heldId) : top;
  }

  edit(at: string, changes: object) {
    const document = mergeObject(this.live(at), expandObject(changes));
    const model = MODELS[at.split(".").at(-2)]?.[document.type];
    if (model && this.checked) document.system = model.accept(document.system);
    this.onChange?.("update", at, changes);
  }

  remove(at: string) {
    const [name, id, heldName, heldId] = at.split(".");
    const top = this.documents.get(`${name}.${id}`);
    if (heldName) top[HELD[heldName]] = top[HELD[heldName]].filter(({ _id }) => _id !== heldId);
    else this.documents.delete(at);
    this.onChange?.("delete", at);
  }

  all(name: string) {
    return [...this.documents.values()].filter((document) => document.uuid.startsWith(`${name}.`));
  }

  get = (at: string) => this.live(at);
  list = (name, type, where = () => true) =>
    this.all(name).filter((it) => it.type === type && where(it.system));
  /** Only an explicit ownership of None hides an NPC here. */
  shown = (at: string) => {
    const actor = this.live(at);
    const isHidden = !actor || (actor.type !== "pc" && actor.ownership?.default === 0);
    return { name: isHidden ? "Ui.Someone" : actor.name, img: isHidden ? "" : (actor.img ?? ""), isHidden };
  };
  setting = () => this.list("Actor", "setting")[0];
  option = (key) => this.options[key];
  unsettled = () => [...this.documents.values()].filter(({ system }) => system?.pending).map((it) => it.uuid);
  unpaidCharges = [];
  unpaid = () => this.unpaidCharges;
  setUnpaid = async (charges) => void (this.writes++, (this.unpaidCharges = charges));
  update = async (at, changes) => void (this.writes++, this.edit(at, changes));
  create = async (name, data, parent?) => void (this.writes++, this.put(name, data, parent));
  delete = async (at) => void (this.writes++, this.remove(at));

  /** The lines that the chat has, as Foundry's world would read them. */
  said = [];
  #time = 0;

  /** By default, Brian says it as Shimura, in the current scene. */
  say(text: string, more: object = {}) {
    const time = ++this.#time;
    const message = `line${String(time).padStart(12, "0")}`;
    const line = {
      message,
      actor: SHIMURA,
      name: "Shimura",
      voice: "speech",
      text,
      user: "brian",
      time,
      ...more,
    };
    this.said.push({ serial: this.live(GM).system.table.scene.serial, line });
    return line;
  }

  dialogue = (_setting: string, { serial }) => {
    const inChat = this.said.filter((each) => each.serial === serial).map(({ line }) => line);
    const pages = this.all("JournalEntry").flatMap((entry) => entry.pages);
    const found = pages.find(
      ({ flags }) => flags["spark-rpg"]?.serial === serial && flags["spark-rpg"].record,
    );
    const page = found && { uuid: found.uuid, record: found.flags["spark-rpg"].record };
    const lines = mergedLines(page?.record.dialogue ?? [], inChat);
    return { lines, inChat, page, latest: lines.at(-1)?.time };
  };

  sender(id: string) {
    const isGM = id.startsWith("gm");
    return {
      id,
      isGM,
      owns: (at: string) => isGM || this.live(at.split(".", 2).join("."))?.ownership?.[id] === 3,
    };
  }
}

/** The guide's table. Each command is sent by the GM, unless `by` names brian, chris or dave. */
export class Game {
  /** The faces that the next dice show. After those, `fallback` rolls. */
  dice: number[] = [];
  fallback = (die: number) => 1 + (this.#serial++ % die);
  card = "";
  desks = DESKS;
  #serial = 0;
  /** As with the referee, a command that a tab sends on hearing of another's write waits for that one to end. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(readonly world = new MemoryWorld()) {}

  newId = () => `id${String(++this.#serial).padStart(14, "0")}`;

  async send(desk: string, target: string | null, command: unknown, by = "gm") {
    const ports = {
      world: this.world,
      desk: async (name) => this.desks[name],
      rollDie: async (die) => ({ face: this.dice.shift() ?? this.fallback(die), json: "{}" }),
      after: () => () => undefined,
      newId: this.newId,
      report: (error) => {
        throw error;
      },
      t: this.t,
    };
    const request = { kind: "request", id: this.newId(), desk, target, command } as const;
    const turn = this.#queue.then(() => apply(ports, request, this.world.sender(by)));
    this.#queue = turn.catch(() => undefined);
    return (await turn).result;
  }

  /** The referee's translator, which gives each text's key and blanks. */
  t = (key: string, data?: object) => [key, ...Object.values(data ?? {})].join(" ");

  async open() {
    this.card = `ChatMessage.${await this.send("conflict", null, null)}`;
    return this;
  }

  conflict(type: string, actor?: string, fields: object = {}, by?: string) {
    return this.send("conflict", this.card, { type, actor, ...fields }, by);
  }

  table(type: string, fields: object = {}, by?: string) {
    return this.send("table", GM, { type, ...fields }, by);
  }

  /** Declares for each, with Mind, and types in the faces that are given. */
  async between(faces: Record<string, number | null>) {
    for (const actor of Object.keys(faces))
      await this.conflict("declare", actor, { text: "I win", attribute: "mind" });
    await this.roll(faces);
  }

  async roll(faces: Record<string, number | null>) {
    for (const [actor, face] of Object.entries(faces)) if (face) await this.conflict("roll", actor, { face });
  }

  get state() {
    return this.world.live(this.card).system;
  }

  get view() {
    return view(situationOf(this.world, this.state));
  }

  sheet(actor: string) {
    return this.world.live(actor).system;
  }

  /** The last word of the key with which a command is refused. A refusal must write nothing. */
  async refusal(command: () => Promise<unknown>) {
    const before = this.world.writes;
    try {
      await command();
      return null;
    } catch (error) {
      if (!isRefusal(error) || this.world.writes !== before) throw error;
      return error.key.split(".").at(-1);
    }
  }
}
