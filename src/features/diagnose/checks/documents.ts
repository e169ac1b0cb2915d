import { MODELS } from "../../../data/models";
import type { FieldOptions } from "../../../data/repair";
import { t } from "../../../foundry/i18n";
import { passed, expectData, expectThat } from "../check";
import { change, HIDDEN, type Check } from "../scratch";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

/** A value that a field takes, and doesn't start with. */
function sample(field: FieldOptions = {}): unknown {
  const { initial, min = 0, max = Infinity, choices, element, fields = {} } = field;
  if (Array.isArray(choices)) return choices.findLast((choice) => choice !== initial) ?? initial;
  if (field instanceof BooleanField) return !initial;
  if (field instanceof NumberField) return Math.min(Math.max(Number(initial ?? 0), min) + 1, max);
  if (field instanceof StringField) return "Spark";
  if (field instanceof ArrayField) return [sample(element)];
  if (!(field instanceof SchemaField)) return undefined;
  const entries = Object.entries(fields).filter(([key]) => key !== "format");
  return Object.fromEntries(
    entries.map(([key, each]) => [key, sample(each)] as const).filter(([, value]) => value !== undefined),
  );
}

type ModelClass = (abstract new (...args: never[]) => unknown) & { schema: unknown };
type DocumentClass = new (data: Record<string, unknown>) => { system: unknown; toObject(): unknown };

export const documentChecks = {
  /** None of these is stored: a Setting could become active, and a Conflict would open. */
  models(scratch) {
    const types = Object.entries(MODELS).flatMap(([documentName, models]) =>
      Object.entries<ModelClass>(models).map(([type, Model]) => ({ documentName, type, Model })),
    );
    for (const { documentName, type, Model } of types) {
      const system = sample(Model.schema as FieldOptions);
      const Made: unknown = getDocumentClass(documentName as "Item");
      const document = new (Made as DocumentClass)({
        ...scratch.mark(),
        type,
        system: structuredClone(system),
      });
      expectThat(document.system instanceof Model, `CONFIG.${documentName}.dataModels.${type}`);
      expectData(document.toObject(), { system }, `${documentName}.${type}`);
    }
    return passed(t("Diagnose.Detail.Models", { count: types.length }));
  },

  async keepId(scratch) {
    const [_id, itemId] = [foundry.utils.randomID(), foundry.utils.randomID()];
    const actor = await scratch.store("Actor", (mark) => {
      const items = [{ _id: itemId, name: mark.name, type: "talent" as const }];
      return Actor.create({ ...mark, ...HIDDEN, _id, type: "face", items }, { keepId: true });
    });
    expectData(actor.toObject(), { _id, items: [{ _id: itemId }] }, "Actor");
  },

  async updates(scratch) {
    const actor = await scratch.actor();
    await change(actor, { system: { weakness: "a", strengths: ["b", "c"] } });
    const heard: unknown[] = [];
    const hook = Hooks.on("updateActor", (each, changes) => {
      if (each === actor) heard.push(changes);
    });
    scratch.afterwards(() => Hooks.off("updateActor", hook));
    expectThat(await change(actor, { "system.strengths": ["d"] }), "Actor#update");
    // A list is replaced whole, and what an update leaves out stays.
    expectData(actor.toObject(), { system: { weakness: "a", strengths: ["d"] } }, "Actor");
    expectData(heard[0], { system: { strengths: ["d"] } }, "updateActor");
  },

  async ownership(scratch) {
    const { NONE, LIMITED, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    // The Setting comes last, when Foundry has shown that it cancels what it is told to.
    for (const [type, level] of [
      ["pc", NONE],
      ["face", LIMITED],
      ["setting", OBSERVER],
    ] as const) {
      const actor = await scratch.preview("Actor", (mark) => Actor.create({ ...mark, type }));
      expectData(actor.ownership, { default: level }, `Actor.${type}.ownership`);
    }
  },

  async sanitising(scratch) {
    const actor = await scratch.actor();
    await change(actor, { system: { notes: `<p onclick="void 0">Spark</p>` } });
    const notes = String(foundry.utils.getProperty(actor, "system.notes"));
    expectThat(notes.includes("Spark") && !notes.includes("onclick"), "documentTypes.Actor.face.htmlFields");
  },
} satisfies Record<string, Check>;
