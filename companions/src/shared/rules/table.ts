import type { Changes } from "../../../../src/referee/world";

type Details = Record<string, string | number>;

/** A document's `system`, with its UUID and name. A move changes it in place. */
export type Copy<State> = State & { readonly uuid: string; readonly name: string };

/** Every actor and card counts its turns, so that a button drawn in an earlier one is refused. */
export interface Turns {
  turn: number;
}

/** How a card names an actor, so that it still reads once the actor is gone. */
export interface Named {
  actor: string;
  name: string;
}

/** The world as a move sees it. Nothing that the move does is stored unless it returns. */
export interface Table {
  isGM: boolean;
  owns(uuid: string): boolean;
  roll(die: number): number;
  /** One of the module's world settings. */
  option(key: string): string;
  find<State>(type: string, uuid: string): Copy<State> | undefined;
  /** Those of the campaign in play. */
  actors<State>(type: string): Copy<State>[];
  cards<State>(type: string, where: (card: State) => boolean): Copy<State>[];
  /** Adds a card to the chat, in someone's name. With a blank one, Foundry heads it with the GM's. */
  post(type: string, speaker: { name: string }, card: object): void;
}

/** The system knows a refusal by its name, and shows the text of its key. */
class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly key: string,
    readonly data: Details,
  ) {
    super(key);
  }
}

export function refuse(key: string, data: Details = {}): never {
  throw new Refusal(`COMPANIONS.${key}`, data);
}

export function need(condition: unknown, key: string, data?: Details): asserts condition {
  if (!condition) refuse(key, data);
}

export const named = ({ uuid, name }: Copy<unknown>): Named => ({ actor: uuid, name });

/** The actor that a card names. */
export function actorOf<State>(table: Table, type: string, { actor, name }: Named): Copy<State> {
  return table.find<State>(type, actor) ?? refuse("Refusal.Gone", { name });
}

/** The same, for someone who may act for them. */
export function ownActor<State>(table: Table, type: string, who: Named): Copy<State> {
  const actor = actorOf<State>(table, type, who);
  need(table.owns(who.actor), "Refusal.NotYours", { name: who.name });
  return actor;
}

/** One line in the chat. `key` names its text, which each reader sees in their own language. */
export interface Note {
  key: string;
  name: string;
  other: string;
  count: number;
  words: string;
  /** Those whom `name` and `other` stand for, in a note that follows their hiding and revealing. */
  sides?: Named[];
}

/** Leaves a card with the GM's heading. */
export const NOBODY = { name: "" };

export function note(table: Table, { name }: { name: string }, key: string, more: Partial<Note> = {}): void {
  table.post("note", { name }, { key, name, other: "", count: 0, words: "", ...more });
}

export const sum = (values: readonly number[]): number => values.reduce((total, each) => total + each, 0);

/** The side of a card whose actor has been deleted, if there is one. A threat has no actor. */
export function deletedSide(table: Table, type: string, sides: readonly Named[]): Named | undefined {
  return sides.find(({ actor }) => actor && !table.find(type, actor));
}

/** Whether **End the scene** on this actor's sheet ends it for all: the GM's does, in the campaign in play. */
export function endsSceneForAll(table: Table, type: string, { uuid }: Copy<unknown>): boolean {
  return table.isGM && table.actors(type).some((actor) => actor.uuid === uuid);
}

interface Health {
  value: number;
  max: number;
}

/** Keeps Health within its maximum, whichever of the two an edit changes. */
export function capHealth(before: { health: Health }, edit: { health?: Partial<Health> }): Changes {
  const { value, max } = { ...before.health, ...edit.health };
  return edit.health && value > max ? { health: { value: max } } : {};
}
