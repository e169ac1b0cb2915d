import { registerDesk } from "../../foundry/sync/referee";

export function registerMap(): void {
  registerDesk("map", async () => (await import("../../referee/map/desk")).mapDesk);
}
