/** How the module reaches the system, and how it names its own things to Foundry. */
import type { api } from "../../../src/api";
import type { Kit } from "../../../src/extension";

export const MODULE_ID = "spark-companions";

/** Foundry puts a module's id in front of its sub-types. */
export const subType = (name: string): string => `${MODULE_ID}.${name}`;

export const templatePath = (name: string): string => `modules/${MODULE_ID}/templates/${name}.hbs`;

export const spark = (): typeof api => (game.system as unknown as { api: typeof api }).api;

/** Set before any code that `withKit` loads is run. */
export let kit: Kit;

export async function withKit<T>(load: () => Promise<T>): Promise<T> {
  kit = await spark().extension.loadKit();
  return load();
}

/** Translates a key under `COMPANIONS.` into plain text. */
export function t(key: string, data: Record<string, string | number> = {}): string {
  const words = Object.entries(data).map(([name, value]) => [name, String(value)] as const);
  return game.i18n.format(`COMPANIONS.${key}`, Object.fromEntries(words));
}
