/** The module's examples, played through its real desks and drawn from its real templates, without a browser. */
import { readdirSync, readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { expect, vi } from "vitest";
import { choose, pick } from "../../../companions/src/shared/actions";
import { i18n } from "../../../preview/client/game/i18n";
import { state } from "../../../preview/client/game/state";
import { expandObject, mergeObject } from "../../../preview/shared/objects";
import { shippedLanguage } from "../../../scripts/build/languages";
import { idOf } from "../../../scripts/demo/cast";
import { companionCast } from "../../../scripts/demo/companions";
import { cardOf, sheetOf, type Screen, type User } from "../support/screen";

const desks = new Map();

/** Runs the module's `init`. Its other hooks are left out, so that it adds nothing to other tests' screens. */
async function start() {
  state.manifests.push(JSON.parse(readFileSync("companions/module.json", "utf8")));
  mergeObject(i18n.translations, shippedLanguage("companions/lang/en"));
  const files = readdirSync("companions/templates", { recursive: true });
  for (const file of files.filter((name) => name.endsWith(".hbs"))) {
    const template = Handlebars.compile(readFileSync(`companions/templates/${file}`, "utf8"), {
      preventIndent: true,
    });
    Handlebars.registerPartial(`modules/spark-companions/templates/${file.replaceAll("\\", "/")}`, template);
  }
  const spies = [
    vi
      .spyOn(game.system.api.extension, "registerDesk")
      .mockImplementation((type, load) => desks.set(type, load)),
    vi.spyOn(Hooks, "on").mockReturnValue(0),
    vi.spyOn(Hooks, "once").mockImplementation((_init, listener) => listener()),
  ];
  await import("../../../companions/src/companions");
  for (const spy of spies) spy.mockRestore();
}

await start();

let made = 0;

/** Brian plays Ferry Guild, Wren, Ilex and Iron Heron; Chris plays Salt Company and Sorrel. */
export class Examples {
  readonly documents = new Map();
  readonly world = {
    options: {},
    all: (documentName: string) =>
      [...this.documents].filter(([uuid]) => uuid.startsWith(`${documentName}.`)).map(([, source]) => source),
  };
  dice: number[] = [];

  constructor() {
    for (const actor of companionCast(["brian", "chris"])) this.add(actor);
  }

  /** Each actor gets a new id, since a tab remembers picks by it. */
  add(actor) {
    const _id = idOf(`Actor${++made}x`);
    this.documents.set(`Actor.${_id}`, structuredClone({ ...actor, _id }));
    return `Actor.${_id}`;
  }

  /** An actor of one of the games, as Foundry makes it. */
  addNew(name: string, type: string, more = {}) {
    return this.add({ name, type: `spark-companions.${type}`, ownership: { default: 2 }, ...more });
  }

  uuid(name: string): string {
    return [...this.documents].find(([, source]) => source.name === name)[0];
  }

  system(name: string) {
    return this.documents.get(this.uuid(name)).system;
  }

  edit(name: string, changes: object) {
    this.#update(this.uuid(name), changes);
  }

  #update(uuid: string, changes: object) {
    mergeObject(this.documents.get(uuid), expandObject(structuredClone(changes)));
  }

  sheet(user: User, name: string) {
    return sheetOf(this, user, this.uuid(name));
  }

  /** The newest card, or with `at` another. */
  card(user: User, at = -1) {
    return cardOf(this, user, { message: `ChatMessage.${this.world.all("ChatMessage").at(at)._id}` });
  }

  /** The chat as its export reads it: each message's stored text, on one line. */
  get exported(): string[] {
    return this.world
      .all("ChatMessage")
      .map(({ content }) =>
        new DOMParser().parseFromString(content, "text/html").body.textContent.replace(/\s+/g, " "),
      );
  }

  /** Presses a control of the screen that was drawn last, as its user. `typed` are the fields of its form. */
  async press(screen: Screen | Promise<Screen>, name: string | RegExp, typed = {}) {
    const controls = [...(await screen).element.querySelectorAll("button, label.sp-check")];
    const found = controls.filter((it) => {
      const words = it.getAttribute("aria-label") ?? it.textContent;
      return typeof name === "string" ? words.includes(name) : name.test(words.trim());
    });
    expect(found, `controls named ${name}`).toHaveLength(1);
    const control = found[0].querySelector("input") ?? found[0];
    expect(control.dataset.reason).toBeUndefined();
    if (control.dataset.action === "pick") pick(control);
    else await this.#send({ ...JSON.parse(control.dataset.command), ...typed });
  }

  async select(screen: Screen | Promise<Screen>, label: string, value: string) {
    const field = (await screen).element.querySelector(`select[aria-label="${label}"]`);
    field.value = value;
    choose(field);
  }

  async #send({ desk: type, uuid, ...command }) {
    const { senderOf, world } = await game.system.api.extension.loadKit();
    const desk = await desks.get(type)();
    const { update, finish, effects } = await desk.decide(world.get(uuid), desk.read(command), {
      sender: senderOf(),
      world,
      roll: () => this.dice.shift(),
      rolls: () => [],
      newId: () => idOf(`Card${++made}x`),
    });
    this.#update(uuid, { ...update, ...finish });
    for (const effect of effects) {
      if (effect.kind === "create") this.documents.set(`ChatMessage.${effect.data._id}`, effect.data);
      else this.#update(effect.uuid, effect.changes);
    }
  }
}
