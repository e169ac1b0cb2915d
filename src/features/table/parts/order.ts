import type { Named } from "../../../rules/named";
import type { OrderRoll } from "../../../rules/table/state";
import type { TableViewer } from "../../../campaign/table/viewer";
import { titled } from "../names";

/** For `table/order.hbs`: who rolled what, highest first. */
export type OrderContext = (OrderRoll & { isNext: boolean })[];

export function orderOf(viewer: TableViewer, order: OrderRoll[], next?: Named): OrderContext {
  return order.map((roll) => ({
    ...roll,
    name: titled(viewer, roll),
    isNext: roll.actor === next?.actor,
  }));
}
