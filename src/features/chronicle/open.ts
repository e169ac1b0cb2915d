import type { ChroniclePlace } from "./window";

export async function openChronicle(place?: ChroniclePlace): Promise<void> {
  const window = await (await import("./window")).ChronicleWindow.open();
  if (place) await window.turnTo(place);
}
