import { newTable, type TableState } from "../rules/episode/state";

type Field = foundry.data.fields.DataField.Any;
type Schema = Record<string, Field>;
type TableField = foundry.data.fields.SchemaField<
  Schema,
  foundry.data.fields.SchemaField.DefaultOptions,
  TableState,
  TableState,
  TableState
>;

// No field has `choices`: a value that fails validation would take the whole Setting out of the world.
const text = (initial = ""): Field =>
  new foundry.data.fields.StringField({ required: true, nullable: false, blank: true, initial });
const count = (initial = 0): Field =>
  new foundry.data.fields.NumberField({ required: true, nullable: false, integer: true, min: 0, initial });
const flag = (initial = false): Field => new foundry.data.fields.BooleanField({ initial });
const list = (element: Field): Field => new foundry.data.fields.ArrayField(element);
const record = (schema: Schema): Field => new foundry.data.fields.SchemaField(schema);
const optional = (schema: Schema): Field =>
  new foundry.data.fields.SchemaField(schema, { nullable: true, initial: null });

const named = (more: Schema = {}): Schema => ({ actor: text(), name: text(), ...more });
const people = (more: Schema = {}): Field => list(record(named(more)));
const order = (): Field => people({ die: count(), faces: list(count()) });
const part = (): Field => record(named({ text: text() }));

const scene = (): Schema => ({
  number: count(1),
  order: order(),
  passed: list(text()),
  platform: part(),
  tilt: part(),
  question: part(),
  cast: people({ npc: text() }),
  claims: people({ belief: text(), wording: text(), objectors: people() }),
  heals: list(record({ actor: text(), attribute: text() })),
});

const agendaCard = (): Schema => ({
  episode: count(1),
  lines: list(
    record({
      faction: text(),
      name: text(),
      text: text(),
      focus: flag(),
      claimer: optional(named()),
      blocker: optional(named()),
    }),
  ),
});

const payouts = (): Field =>
  people({
    influence: count(),
    taken: list(text()),
    refilled: list(text()),
    refreshed: flag(),
    healed: text(),
    wasTakenOut: flag(),
    wasLastScene: flag(),
  });

/** The Setting's `system.table`. `TableState` says what each part means. */
export function tableField(): TableField {
  const { episode, phase, boundaries } = newTable();
  return record({
    episode: count(episode),
    phase: text(phase),
    closings: count(),
    roster: people({ present: flag(true) }),
    scene: record(scene()),
    ties: list(
      record({ from: text(), fromName: text(), to: text(), toName: text(), text: text(), mutual: flag() }),
    ),
    agenda: record(agendaCard()),
    settledAgenda: optional(agendaCard()),
    advancing: record({
      order: order(),
      picks: people({ kind: text(), faction: text(), factionName: text(), otherName: text(), text: text() }),
    }),
    offers: people({ target: text(), targetName: text(), accepted: flag() }),
    owed: people({ id: text(), kind: text() }),
    lastClosing: optional({ id: text(), scene: record(scene()), payouts: payouts() }),
    boundaries: record({ game: text(boundaries.game), topics: list(text()) }),
  }) as TableField;
}
