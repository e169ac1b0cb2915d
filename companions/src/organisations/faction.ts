import type { FactionData } from "../../../src/data/stored";
import { kit, spark, subType } from "../shared/spark";
import type { Organisation } from "./rules/state";

const TYPE = subType("organisation") as Actor.SubType;
/** The first Aspect that a Faction doesn't supply. */
const WEAKNESS = '.sp-line:has([value="weakness"]:checked) textarea';

function organisationFrom(faction: Item.Implementation): Actor.CreateData {
  const { mandate, belief } = faction.system as FactionData;
  // A Faction's sample Agendas are the GM's own, so only the one on the Table's card may become an Aspect.
  const agenda = kit.world.setting()?.system.table.agenda.lines.find((line) => line.faction === faction.id);
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const aspects: Organisation["aspects"] = [
    { kind: "strength", text: mandate },
    { kind: "weakness", text: "" },
    { kind: "opportunity", text: agenda?.text ?? "" },
    { kind: "other", text: belief },
    { kind: "other", text: "" },
  ];
  // The types know only the system's own sub-types.
  const system: object = { faction: faction.uuid, aspects };
  return {
    type: TYPE,
    name: faction.name,
    img: faction.img,
    ownership: { default: kit.maySee(faction, "everyone") ? OBSERVER : NONE },
    system,
  };
}

/** Opens a Faction's organisation, making it first if there is none. */
export async function showOrganisationOf(faction: Item.Implementation): Promise<void> {
  await kit.attempt(async () => {
    const [made] = kit.world.list<Organisation>("Actor", TYPE, (system) => system.faction === faction.uuid);
    const actor = made
      ? kit.actorAt(made.uuid)
      : await kit.guardWrite(() => getDocumentClass("Actor").create(organisationFrom(faction)));
    await kit.showSheet(actor);
    if (!made && actor?.sheet instanceof spark().extension.ActorSheet) await actor.sheet.editField(WEAKNESS);
  });
}
