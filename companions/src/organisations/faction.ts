import type { FactionData } from "../../../src/data/stored";
import { subType } from "../shared/id";
import { kit } from "../shared/spark";
import type { Organisation } from "./rules/state";

const TYPE = subType("organisation");

function organisationFrom(faction: Item.Implementation): object {
  const { mandate, belief, agendas } = faction.system as unknown as FactionData;
  const aspects: Organisation["aspects"] = [
    { kind: "strength", text: mandate },
    { kind: "weakness", text: "" },
    { kind: "opportunity", text: agendas[0] ?? "" },
    { kind: "other", text: belief },
    { kind: "other", text: "" },
  ];
  return {
    type: TYPE,
    name: faction.name,
    img: faction.img,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    system: { faction: faction.uuid, aspects },
  };
}

/** Opens a Faction's organisation, making it first if there is none. */
export async function showOrganisationOf(faction: Item.Implementation): Promise<void> {
  await kit.attempt(async () => {
    const [made] = kit.world.list<Organisation>("Actor", TYPE, (system) => system.faction === faction.uuid);
    const actor = made
      ? kit.actorAt(made.uuid)
      : await getDocumentClass("Actor").create(organisationFrom(faction) as Actor.CreateData);
    await kit.showSheet(actor);
  });
}
