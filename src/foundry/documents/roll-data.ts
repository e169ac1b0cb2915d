/** What `@` reads in a roll's formula. It holds numbers and dice only, so no user's text becomes a formula. */
import { systemOf } from "../../data/system";
import { currentDie, gmBonus, inPlay, perAttribute, TALENT_BONUS, type Track } from "../../rules/person";
import { activeSetting } from "../active-setting";
import { offFor } from "../terms";
import { world } from "../world";

export interface FormulaData {
  [key: string]: number | string | FormulaData;
}

/** The initiative of an actor that has no Spark die. */
const PLAIN_DIE = "1d6";

/** The state that a Setting keeps for the table. It grows with the campaign, and no roll needs it. */
const TABLE_STATE = ["table", "setup", "map", "prep"];

/** A list or a plain object. A module's data may also hold documents, which lead back to it. */
const isPlain = (value: unknown): value is object => Array.isArray(value) || value?.constructor === Object;

/** The numbers of a `system`, under their own paths. */
function numbersIn(data: object, leftOut: string[] = []): FormulaData {
  const numbers: FormulaData = {};
  for (const [key, value] of Object.entries(data) as [string, unknown][]) {
    if (typeof value === "number" || typeof value === "boolean") numbers[key] = Number(value);
    else if (isPlain(value) && !leftOut.includes(key)) numbers[key] = numbersIn(value);
  }
  return numbers;
}

/** An Attribute whose d4 is filled, or that is off, has no die, and adds nothing. */
function formulaOf(track: Track): string {
  const faces = currentDie(track);
  return faces ? `1d${faces}` : "0";
}

export function actorRollData(actor: Actor.Implementation): FormulaData {
  const numbers = numbersIn(actor.system, actor.type === "setting" ? TABLE_STATE : []);
  const person = systemOf(actor, "pc", "setting");
  if (!person) {
    // NPCs have no dice of their own, so they take the GM's.
    const gm = systemOf(actor, "face", "majorNpc") && systemOf(activeSetting(), "setting");
    return { ...numbers, initiative: gm ? formulaOf(gm.attributes.spark) : PLAIN_DIE };
  }
  const attributes = inPlay(person, offFor(actor));
  return {
    ...numbers,
    ...perAttribute((key) => {
      const track = attributes[key];
      return { ...track, die: formulaOf(track), faces: currentDie(track) ?? 0 };
    }),
    sparkBonus: actor.type === "setting" ? gmBonus(attributes.spark, world.option("harmLowersGmBonus")) : 0,
    initiative: formulaOf(attributes.spark),
  };
}

export function itemRollData(item: Item.Implementation): FormulaData {
  const talent = systemOf(item, "talent");
  return {
    ...numbersIn(item.system),
    ...(item.actor && actorRollData(item.actor)),
    ...(talent && { bonus: TALENT_BONUS[talent.scope] }),
  };
}
