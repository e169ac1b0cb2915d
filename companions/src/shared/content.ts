/** What a card stores as its `content`. The module draws over it; a chat export, or a search of the log, reads it. */
import type { Context, Decision, Desk, Effect } from "../../../src/referee/desk";
import type { Changes, Stored } from "../../../src/referee/world";
import { isCard } from "./working-copy";
import type { Note, Turns } from "./rules/table";
import type { Definition, Lines } from "./screen";
import { kit, t } from "./spark";

/** Gives the `content` for a card of any of the module's sub-types. */
export type ContentOf = (type: string, system: unknown) => Promise<string>;

export function asContent(lines: Lines): string {
  return lines.flatMap((line) => (line ? kit.paragraphs(line) : [])).join("\n");
}

function namesIn({ name, other, sides: [first, second] = [] }: Note): Pick<Note, "name" | "other"> {
  return first ? { name: first.name, other: second?.name ?? "" } : { name, other };
}

export function noteLines(note: Note): Lines {
  return [t(note.key, { ...namesIn(note), count: note.count }), note.words];
}

/** A note is a card that has nothing but its content. */
export const noteCard: Definition<Note & Turns> = {
  commands: {},
  template: "shared/note",
  view: ({ state }) => ({ ...namesIn(state), live: Boolean(state.sides?.length) }),
  lines: noteLines,
};

/** A move replaces whole keys of a card's `system`. */
async function changesWithContent(contentOf: ContentOf, card: Stored, changes: Changes): Promise<Changes> {
  const { system = {} }: { system?: object } = foundry.utils.expandObject(changes);
  return { ...changes, content: await contentOf(card.type, { ...(card.system as object), ...system }) };
}

async function effectWithContent(contentOf: ContentOf, { world }: Context, effect: Effect): Promise<Effect> {
  if (effect.kind === "create") {
    const content = await contentOf(String(effect.data.type), effect.data.system);
    return { ...effect, data: { ...effect.data, content } };
  }
  if (effect.kind !== "update") return effect;
  const card = world.get(effect.uuid);
  return card && isCard(card)
    ? { ...effect, changes: await changesWithContent(contentOf, card, effect.changes) }
    : effect;
}

/** The same desk, which also writes the `content` of each card that a move posts or changes. */
export function withContent(desk: Desk, contentOf: ContentOf): Desk {
  return {
    ...desk,
    async decide(target, command, context): Promise<Decision> {
      const { effects = [], finish, ...rest } = await desk.decide(target, command, context);
      return {
        ...rest,
        effects: await Promise.all(effects.map((effect) => effectWithContent(contentOf, context, effect))),
        ...(finish && { finish: await changesWithContent(contentOf, target, finish) }),
      };
    },
  };
}
