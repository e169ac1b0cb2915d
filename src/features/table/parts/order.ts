import type { Named } from "../../../rules/named";
import type { OrderRoll } from "../../../rules/table/state";
import { titled } from "../../../campaign/people/people";

/** For `table/order.hbs`: who rolled what, highest first. */
export type OrderContext = (OrderRoll & { isNext: boolean })[];

export function orderOf(order: OrderRoll[], next?: Named): OrderContext {
  return order.map((roll) => ({
    ...roll,
    name: titled(roll),
    isNext: roll.actor === next?.actor,
  }));
}
