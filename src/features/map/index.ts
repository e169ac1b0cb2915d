import { registerDesk } from "../../foundry/sync/referee";
import { mapDesk } from "../../referee/map/desk";

export async function openMap(): Promise<void> {
  await (await import("./window")).MapWindow.open();
}

export function registerMap(): void {
  registerDesk("map", () => mapDesk);
}
