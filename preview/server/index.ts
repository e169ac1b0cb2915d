import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { WebSocketServer } from "ws";
import { VERSIONS } from "../shared/protocol";
import { Database } from "./database";
import { Hub } from "./hub";
import { loadPackage, type Package } from "./packages";
import { isOwn, route, urlOf, userIn, type Reply } from "./routes";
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
}

export interface Preview {
  url: string;
  port: number;
  users: string[];
  close: () => Promise<void>;
}

export async function startPreview(options: PreviewOptions): Promise<Preview> {
  const { foundry: generation, system, modules = [], contrary = false } = options;
  const store = new Store(options.data);
  const packages = [system, ...modules];
  const database = new Database(
    store,
    packages.map(({ manifest }) => manifest),
    VERSIONS[generation],
  );
  const hub = new Hub(store, database, {
    generation,
    contrary,
    title: path.basename(options.data),
    system: system.manifest,
    modules: modules.map(({ manifest }) => manifest),
    packs: packages.flatMap(({ packs }) => packs.map(({ documents, ...summary }) => summary)),
  });

  const server = createServer((request, response) => {
    void route({ store, system, modules, contrary }, request)
      .catch((error: unknown): Reply => {
        return { status: error instanceof URIError ? 400 : 500, type: "text/plain", body: String(error) };
      })
      .then(({ status, type, body }) => {
        const headers = {
          "content-type": type,
          "cache-control": "no-cache",
          "x-content-type-options": "nosniff",
        };
        response.writeHead(status, headers).end(body);
      });
  });
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    const user = isOwn(request) ? userIn(store, urlOf(request)) : undefined;
    if (user) sockets.handleUpgrade(request, socket, head, (tab) => hub.join(tab, user._id));
    else socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });

  await once(server.listen(options.port, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://localhost:${port}`,
    port,
    users: store.all("User").map(({ name }) => String(name)),
    async close() {
      for (const tab of sockets.clients) tab.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
