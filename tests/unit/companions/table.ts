import { expect } from "vitest";
import { deskFor } from "../../../companions/src/shared/desk";
import { subType } from "../../../companions/src/shared/spark";
import { readLanguage } from "../../../scripts/build/languages";
import { changesBetween } from "../../../src/referee/changes";
import { commandReader } from "../../../src/referee/read";

const english = readLanguage("companions/lang/en");

/** A world in memory, played through the module's real desks. Each actor's owner has the actor's name. */
export class TestTable {
  documents = new Map();
  dice: number[] = [];
  options = { explosion: "none", magic: "kept" };
  hidden = new Set<string>();
  /** The actors of a campaign that isn't in play. */
  elsewhere = new Set<string>();
  #made = 0;

  /** `commands` is by sub-type. */
  constructor(readonly commands: object) {}

  add(type: string, name: string, system: object) {
    const uuid = `Actor.${name}`;
    this.documents.set(uuid, { uuid, name, type: subType(type), system: { turn: 0, ...system } });
    return uuid;
  }

  at(uuid: string) {
    return this.documents.get(uuid).system;
  }

  get lastCard(): string {
    return [...this.documents.keys()].findLast((uuid) => uuid.startsWith("ChatMessage."));
  }

  /** The key and the words of the newest note. */
  get lastNote() {
    const { key, words } = this.at(this.lastCard);
    return [key, words];
  }

  rolling(...faces: number[]) {
    this.dice = faces;
    return this;
  }

  /** Returns the UUID of the newest card. Every die that was set up has to be rolled. */
  send(user: string, uuid: string, command: object) {
    const target = structuredClone(this.documents.get(uuid));
    const commands = this.commands[target.type.split(".")[1]];
    const desk = deskFor(target.type, commands, {
      commandReader,
      changesBetween,
      option: (key) => this.options[key],
      campaignActors: () => [...this.documents.values()].filter(({ uuid }) => !this.elsewhere.has(uuid)),
      nameOf: ({ uuid, name }) => (this.hidden.has(uuid) ? "Someone" : name),
    });
    const { update, finish, effects } = desk.decide(target, desk.read(command), {
      sender: { id: user, isGM: user === "GM", owns: (it) => user === "GM" || it === `Actor.${user}` },
      world: {
        get: (it) => structuredClone(this.documents.get(it)),
        list: (_name, type, where) =>
          structuredClone([...this.documents.values()].filter((it) => it.type === type && where(it.system))),
      },
      roll: (die) => {
        expect(this.dice[0]).toBeLessThanOrEqual(die);
        return this.dice.shift();
      },
      rolls: () => [],
      newId: () => String(++this.#made),
    });
    expect(this.dice).toEqual([]);
    for (const effect of [{ uuid, changes: { ...update, ...finish } }, ...effects]) this.#apply(effect);
    return this.lastCard;
  }

  #apply({ uuid, changes, data }) {
    if (data) {
      const card = `ChatMessage.${data._id}`;
      if (data.system.key) expect(textOf(`COMPANIONS.${data.system.key}`)).toBeTypeOf("string");
      this.documents.set(card, structuredClone({ ...data, uuid: card }));
    }
    for (const [path, value] of Object.entries(changes ?? {})) this.at(uuid)[path.split(".")[1]] = value;
  }

  /** The last word of the key that a command is refused with. Nothing may have changed. */
  refusal(user: string, uuid: string, command: object) {
    const before = structuredClone(this.documents);
    try {
      this.send(user, uuid, command);
    } catch (error) {
      if (error.name !== "Refusal") throw error;
      expect(this.documents).toEqual(before);
      if (error.key.startsWith("COMPANIONS.")) expect(textOf(error.key)).toBeTypeOf("string");
      this.dice = [];
      return error.key.split(".").at(-1);
    }
    return "accepted";
  }
}

export const textOf = (key: string) => key.split(".").reduce((texts, part) => texts?.[part], english);
