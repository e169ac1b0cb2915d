import type { IncomingMessage } from "node:http";
import type { Source } from "../shared/kinds";
import { clientScript, HOST_FOLDERS, readInside, typeOf } from "./files";
import type { Package } from "./packages";
import { gamePage, joinPage } from "./pages";
import type { Store } from "./store";
import { UPLOADS } from "./uploads";

export interface Site {
  store: Store;
  system: Package;
  modules: Package[];
  contrary: boolean;
  /** What every path starts with: "/", or the route prefix between slashes. */
  base: string;
  /** The folder on disk that holds what was uploaded. */
  uploads: string;
}

export interface Reply {
  status: number;
  type: string;
  body: string | Buffer;
  location?: string;
}

const ok = (name: string, body: string | Buffer): Reply => ({ status: 200, type: typeOf(name), body });
const refusal = (status: number, body: string): Reply => ({ status, type: typeOf(""), body });

/** Whether a request comes from the preview's own pages. There are no accounts, so nothing else is served. */
export function isOwn({ headers, socket }: IncomingMessage): boolean {
  const hosts = ["localhost", "127.0.0.1"].map((name) => `${name}:${socket.localPort ?? 0}`);
  const { host = "", origin = `http://${host}` } = headers;
  const isEmbedded = headers["sec-fetch-site"] === "cross-site" && headers["sec-fetch-dest"] !== "document";
  return hosts.includes(host) && origin === `http://${host}` && !isEmbedded;
}

export function userIn(store: Store, { searchParams }: URL): Source | undefined {
  const [name, id] = [searchParams.get("user"), searchParams.get("userid")];
  return store.all("User").find((user) => user.name === name || user._id === id);
}

export function urlOf(request: IncomingMessage): URL {
  return new URL(`http://localhost${request.url?.startsWith("/") ? request.url : "/"}`);
}

function fileAt({ system, modules, uploads }: Site, path: string): Buffer | undefined {
  const folders = [
    ...Object.entries(HOST_FOLDERS),
    [UPLOADS, uploads] as const,
    ...[system, ...modules].map((it) => [it.route, it.directory] as const),
  ];
  const [start = "", folder] = folders.find(([name]) => path.startsWith(`${name}/`)) ?? [];
  return folder ? readInside(folder, path.slice(start.length + 1)) : undefined;
}

export function readTemplate(site: Site, path: string): string {
  const file = /\.(hbs|handlebars|html)$/.test(path) && fileAt(site, path);
  if (!file) throw new Error(`There is no template at "${path}".`);
  return file.toString();
}

export async function route(site: Site, request: IncomingMessage): Promise<Reply> {
  const { store, system, modules, contrary, base } = site;
  if (!isOwn(request)) return refusal(403, "The preview answers only its own pages, on this computer.");
  if (request.method !== "GET" && request.method !== "HEAD")
    return refusal(405, "The preview takes only GET.");
  const url = urlOf(request);
  if (`${url.pathname}/` === base) return { ...refusal(302, ""), location: base + url.search };
  if (!url.pathname.startsWith(base)) return refusal(404, `The preview is served under ${base}`);
  const path = decodeURIComponent(url.pathname.slice(base.length));

  if (["", "game", "join", "stream"].includes(path)) {
    const user = path === "join" ? undefined : userIn(store, url);
    if (user) return ok("game.html", gamePage(system, modules, user, contrary));
    const status = url.searchParams.has("user") ? 404 : 200;
    return { ...ok("join.html", joinPage(system.manifest, store.all("User"))), status };
  }
  if (path === "preview/client.js") return ok(path, await clientScript());

  const packages = [system, ...modules];
  const pack = packages.flatMap(({ packs }) => packs).find(({ metadata }) => path === `packs/${metadata.id}`);
  if (pack) return ok("pack.json", JSON.stringify(pack.documents));

  const body = fileAt(site, path);
  return body ? ok(path, body) : refusal(404, "There is no such file.");
}
