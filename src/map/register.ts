import { registerDesk } from "../foundry/referee";

export function registerMap(): void {
  registerDesk("map", async () => (await import("../referee/map/desk")).mapDesk);
}

export async function openMap(): Promise<void> {
  await (await import("./window")).MapWindow.open();
}
