import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { VERSIONS } from "../shared/protocol";
import { Database } from "./database";
import { Hub } from "./hub";
import { Network } from "./network";
import { loadPackage, type Package } from "./packages";
import { route, type Reply } from "./routes";
import { Store } from "./store";

export { loadPackage, type Package };

export interface PreviewOptions {
  /** 0 takes any free one. */
  port: number;
  /** The world's folder. An empty one is a new world. */
  data: string;
  foundry: 13 | 14;
  system: Package;
  modules?: Package[];
  /** Does the opposite wherever Foundry's behaviour is unconfirmed. */
  contrary?: boolean;
  /** The milliseconds that each socket message takes, each way. */
  delay?: number;
  /** The sub-path to serve under, without slashes around it. */
  routePrefix?: string;
  /** Whether a tab reloads when it has reconnected. By default, only a contrary host's does. */
  reloads?: boolean;
  /** Lets browsers keep the host's and the system's files, for as long as those can't change. */
  cached?: boolean;
}

export interface Preview {
  /** With the route prefix, and no slash at the end. */
  url: string;
  port: number;
  users: string[];
  network: Pick<Network, "setDelay" | "line">;
  close: () => Promise<void>;
}

export async function startPreview(options: PreviewOptions): Promise<Preview> {
  const { foundry: generation, system, modules = [], contrary = false, routePrefix } = options;
  const prefix = routePrefix ? `/${routePrefix}` : "";
  const store = new Store(options.data);
  const packages = [system, ...modules];
  const database = new Database(
    store,
    packages.map(({ manifest }) => manifest),
    VERSIONS[generation],
  );
  const uploads = path.join(options.data, "uploads");
  const site = { store, system, modules, contrary, uploads, base: `${prefix}/` };
  const hub = new Hub(site, database, {
    generation,
    contrary,
    reloads: options.reloads ?? contrary,
    title: path.basename(options.data),
    system: system.manifest,
    modules: modules.map(({ manifest }) => manifest),
    packs: packages.flatMap(({ packs }) => packs.map(({ documents, ...summary }) => summary)),
  });

  const server = createServer((request, response) => {
    void route(site, request)
      .catch((error: unknown): Reply => {
        return { status: error instanceof URIError ? 400 : 500, type: "text/plain", body: String(error) };
      })
      .then(({ status, type, body, location }) => {
        const isKept =
          options.cached && status === 200 && /^\/(preview|icons|systems)\//.test(request.url ?? "");
        const headers = {
          "content-type": type,
          "cache-control": isKept ? "max-age=86400" : "no-cache",
          "x-content-type-options": "nosniff",
          ...(location && { location }),
        };
        response.writeHead(status, headers).end(body);
      });
  });
  const network = new Network(site, hub);
  network.setDelay(options.delay ?? 0);
  server.on("upgrade", (request, socket, head) => network.upgrade(request, socket, head));

  await once(server.listen(options.port, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://localhost:${port}${prefix}`,
    port,
    users: store.all("User").map(({ name }) => String(name)),
    network,
    async close() {
      network.close();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
