import type { Named } from "../../../rules/named";
import type { Place } from "../../../rules/table/state";
import type { Viewer } from "../../../campaign/table/viewer";
import { titled } from "../names";

/** For `table/order.hbs`: who rolled what, highest first. */
export type OrderContext = (Place & { isNext: boolean })[];

export function orderOf(viewer: Viewer, order: Place[], next?: Named): OrderContext {
  return order.map((place) => ({
    ...place,
    name: titled(viewer, place),
    isNext: place.actor === next?.actor,
  }));
}
