export function registerTours(): void {
  Hooks.once("ready", async () => (await import("./tours")).addTours());
}
