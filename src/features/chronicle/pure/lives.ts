/** Each person's way through the campaign: their Beliefs, and their Influence. */
import type { TableRecord } from "../../../rules/table/records";
import type { Named } from "../../../rules/person";

/** Someone who is still in the world. */
export interface Living extends Named {
  influence: number;
  beliefs: { id: string; wording: string }[];
}

export interface Wording {
  text: string;
  /** How it came about. Null for a first wording, and for one that was edited on the sheet. */
  change: { episode: number; inspirer: string | null } | null;
  /** The scenes in which it paid a token. */
  challenges: number;
}

/** Influence after a scene's Closing. */
export interface InfluenceAt {
  episode: number;
  scene: number;
  influence: number;
}

export interface Life extends Named {
  /** For each Belief, its wordings from first to last. */
  beliefs: Wording[][];
  readings: InfluenceAt[];
  /** Null for someone who has been deleted. */
  influence: number | null;
}

/** What the records have said of one person so far. */
class Biography {
  readonly beliefs = new Map<string, Wording[]>();
  readonly readings: InfluenceAt[] = [];

  constructor(
    public name: string,
    readonly living?: Living,
  ) {
    for (const { id } of living?.beliefs ?? []) this.beliefs.set(id, []);
  }

  /** A Belief's latest wording, which is a new one if `text` or `change` says so. */
  wording(belief: string, text: string, change: Wording["change"] = null): Wording {
    const wordings = this.beliefs.get(belief) ?? [];
    const last = wordings.at(-1);
    if (last?.text === text && !change) return last;
    const next = { text, change, challenges: 0 };
    this.beliefs.set(belief, [...wordings, next]);
    return next;
  }
}

/** The `living` in their order, then anyone whom only the records remember. */
export function livesOf(records: TableRecord[], living: Living[]): Life[] {
  const people = new Map(living.map((person) => [person.actor, new Biography(person.name, person)]));
  const of = ({ actor, name }: Named): Biography => {
    const person = people.get(actor) ?? new Biography(name);
    people.set(actor, person);
    if (!person.living) person.name = name;
    return person;
  };

  for (const record of records) {
    const { episode } = record;
    if (record.kind === "belief") {
      of(record).wording(record.belief, record.before);
      of(record).wording(record.belief, record.after, { episode, inspirer: record.inspirer?.name ?? null });
    } else if (record.kind === "scene") {
      for (const claim of record.claims) of(claim).wording(claim.belief, claim.wording).challenges += 1;
      for (const each of record.influence) {
        of(each).readings.push({ episode, scene: record.number, influence: each.influence });
      }
    }
  }

  return [...people].map(([actor, person]) => {
    for (const { id, wording } of person.living?.beliefs ?? []) person.wording(id, wording);
    const { name, readings, beliefs, living: now } = person;
    return { actor, name, readings, beliefs: [...beliefs.values()], influence: now?.influence ?? null };
  });
}
