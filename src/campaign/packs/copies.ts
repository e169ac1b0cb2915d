import { idIn } from "../../referee/world";
import { idFrom } from "../../util/ids";
import { campaignActors } from "../../foundry/campaign";

/**
 * The id of this campaign's copy of a compendium's actor, whether it has one yet or not. The first copy in
 * the world keeps the compendium's id, and another campaign gets a copy of its own.
 */
export function idOfCopy(packedUuid: string, isTaken: (id: string) => boolean = () => false): string {
  const packedId = idIn(packedUuid);
  const cast = campaignActors();
  const known = cast.find(({ id, _stats }) => id === packedId || _stats.compendiumSource === packedUuid);
  if (known?.id) return known.id;
  for (let copy = 0; ; copy++) {
    const id = copy === 0 ? packedId : idFrom(packedId, copy);
    if (cast.some((actor) => actor.id === id) || !(game.actors.has(id) || isTaken(id))) return id;
  }
}
