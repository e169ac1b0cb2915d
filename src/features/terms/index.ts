import { followTerms } from "./follow";

export function registerTerms(): void {
  Hooks.once("ready", followTerms);
}

/** Shows a GM the form for the terms of the campaign in play. */
export async function openTerms(): Promise<void> {
  await (await import("./window")).TermsWindow.open();
}
