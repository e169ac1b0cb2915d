import { requireSystem } from "../../data/system";
import { guardWrite } from "../../foundry/sync/connection";
import { idOfCopy } from "./copies";
import { t } from "../../foundry/i18n";
import { notify } from "../../foundry/notify";
import { packedBelief } from "./packed";

type AnyActor = Actor.Implementation;

/** Imports in turn, so that two quick drops can't both find a Face missing. */
const turns = new foundry.utils.Semaphore(1);

async function inWorld(face: AnyActor): Promise<AnyActor> {
  if (!face.pack) return face;
  const _id = idOfCopy(face.uuid);
  const known = game.actors.get(_id);
  if (known) return known;
  const { LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const data = {
    ...game.actors.fromCompendium(face, { keepId: true }),
    _id,
    ownership: { default: LIMITED },
  };
  const created = await guardWrite(() => Actor.create(data as Actor.CreateData, { keepId: true }));
  if (!created) throw new Error(`${face.name} was not stored.`);
  return created;
}

/** This campaign's copy of a Face. One from a compendium is imported, unless it has been before. */
export function bringFace(face: AnyActor): Promise<AnyActor> {
  return turns.add(() => inWorld(face));
}

/** Adds a Faction to a Setting, and brings its Face into the world. */
export function addFaction(
  setting: AnyActor,
  faction: Item.Implementation,
): Promise<Item.Implementation | null> {
  return turns.add(async () => {
    // Match by id too, since the Setting may have this Faction under another name.
    const known = setting.items.find(
      ({ id, type, name }) => id === faction.id || (type === "faction" && name === faction.name),
    );
    if (known) {
      notify("warn", t("Sheet.AlreadyHas", { actor: setting.name, name: known.name }));
      return null;
    }
    const data = faction.toObject();
    const system = requireSystem(data, "faction");
    system.belief = (await packedBelief(faction)) ?? system.belief;
    const source = system.face ? await fromUuid<AnyActor>(system.face) : null;
    if (source) {
      const { uuid, name } = await inWorld(source);
      Object.assign(system, { face: uuid, faceName: name });
    }
    const added = await guardWrite(() =>
      setting.createEmbeddedDocuments("Item", [data as Item.CreateData], { keepId: true }),
    );
    return added[0] ?? null;
  });
}
