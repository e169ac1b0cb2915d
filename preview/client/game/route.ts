/** The game's page is directly under the route prefix, if there is one. */
const BASE = new URL(".", location.href).pathname;

/** `game.view` */
export const view = location.pathname === `${BASE}stream` ? "stream" : "game";

/** `foundry.utils.getRoute`: a path from the server's root, with the route prefix. */
export function getRoute(path: string, { prefix = BASE }: { prefix?: string | null } = {}): string {
  const parts = [prefix ?? "", path].map((part) => part.replace(/^\/+|\/+$/g, ""));
  return `/${parts.filter(Boolean).join("/")}`;
}
