import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { io } from "socket.io-client";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { readFlags } from "../../preview/command";
import { Lag } from "../../preview/server/lag";
import { loadPackage, startPreview, type Preview } from "../../preview/server/index";
import { seedDemo } from "../../scripts/demo/seed";
import { idOf } from "../../scripts/demo/cast";

const data = mkdtempSync(path.join(tmpdir(), "spark-preview-"));
const system = await loadPackage("system", "dist");
const start = (options = {}) => startPreview({ port: 0, data, foundry: 13, system, ...options });
let preview: Preview;

beforeAll(async () => {
  seedDemo(data, system);
  preview = await start();
});
afterAll(async () => {
  await preview.close();
  rmSync(data, { recursive: true });
});

async function statusOf(route: string, headers = {}, { port } = preview) {
  const [response] = await once(get({ host: "127.0.0.1", port, path: route, headers }), "response");
  return response.resume().statusCode;
}

/** A tab with no page. `heard` lists each event that it was sent, with its arguments. */
async function join(user: string, { tab = "", server = preview, ...options } = {}) {
  const socket = io(`http://127.0.0.1:${server.port}`, {
    query: { user, tab },
    transports: ["websocket"],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  onTestFinished(() => void socket.close());
  const heard = [];
  socket.onAny((...event) => heard.push(event));
  await new Promise((resolve, reject) => {
    socket.on("connect", resolve).on("connect_error", ({ description }) => reject(description.error));
  });
  const { result: world } = await socket.emitWithAck("world", null);
  const modify = (action, documentName, entry) =>
    socket.emitWithAck("modifyDocument", { action, documentName, entries: [entry], options: {} });
  return { socket, heard, world, userId: world.userId, modify };
}

test("it serves only its own pages, and only the system's files", async () => {
  expect(await statusOf("/systems/spark-rpg/system.json")).toBe(200);
  for (const route of [
    "/systems/spark-rpg/../package.json",
    "/systems/spark-rpg/..%2fpackage.json",
    "/systems/spark-rpg/System.json",
  ]) {
    expect(await statusOf(route)).toBe(404);
  }
  expect(await statusOf("/%zz")).toBe(400);
  expect(await statusOf("/", { origin: "http://other.test" })).toBe(403);
  expect(await statusOf("/", { host: "other.test" })).toBe(403);
  await expect(join("Nobody")).rejects.toThrow("403");
  await expect(join("Gamemaster", { extraHeaders: { host: "other.test" } })).rejects.toThrow("403");
  expect(await statusOf("/socket.io/?EIO=4&transport=polling&user=Gamemaster")).toBe(404);
  await expect(join("Gamemaster", { extraHeaders: { origin: "http://other.test" } })).rejects.toThrow("403");
});

test("the server enforces permissions", async () => {
  const [gm, player] = [await join("Gamemaster"), await join("Player 1")];
  const [message] = (await gm.modify("create", "ChatMessage", { author: gm.userId })).result.entries;
  const attempts = [
    ["update", "Actor", { _id: idOf("Gisaku"), name: "Mine" }],
    ["update", "Actor", { _id: idOf("Shimura"), ownership: { default: 3 } }],
    ["create", "Actor", { name: "Mine" }],
    ["create", "ChatMessage", { author: message.author }],
    ["update", "ChatMessage", { _id: message._id, content: "Mine" }],
    ["update", "User", { _id: player.userId, role: 4 }],
    ["create", "Setting", { key: "spark-rpg.physicalDice", value: "true" }],
  ];
  for (const attempt of attempts) expect((await player.modify(...attempt)).error).toMatch(/lacks permission/);
});

test("a socket message carries its sender's id last, and has no echo", async () => {
  const [first, second] = [await join("Player 2"), await join("Player 3")];
  first.socket.emit("system.spark-rpg", 1, "someone else");
  await expect.poll(() => second.heard.at(-1)).toEqual(["system.spark-rpg", 1, "someone else", first.userId]);
  await first.modify("update", "User", { _id: first.userId, hotbar: {} });
  expect(first.heard.filter(([event]) => event !== "userActivity")).toEqual([]);
});

test("a world survives a restart, with its HTML sanitised", async () => {
  const notes = "<p>Kept</p><script>lost()</script>";
  await (await join("Player 1")).modify("update", "Actor", { _id: idOf("Shimura"), system: { notes } });
  await preview.close();
  preview = await start();
  const { documents } = (await join("Player 1")).world;
  expect(documents.Actor.find(({ name }) => name === "Shimura").system).toMatchObject({
    influence: 4,
    notes: "<p>Kept</p>",
  });
});

test("the writer gets a reply and the others get news, in one order", async () => {
  const [first, second] = [await join("Gamemaster"), await join("Gamemaster")];
  const seen = [first, second].map(({ socket }, writer) => {
    const names = [];
    const note = ({ entries }) => names.push(entries[0].name);
    socket.on("modifyDocument", note);
    for (const turn of [1, 2, 3]) {
      const entries = [{ _id: idOf("Ando"), name: `Ando ${writer}.${turn}` }];
      const operation = { action: "update", documentName: "Actor", entries, options: {} };
      socket.emit("modifyDocument", operation, ({ result }) => note(result));
    }
    return names;
  });
  await expect.poll(() => seen.map(({ length }) => length)).toEqual([6, 6]);
  expect(seen[0]).toEqual(seen[1]);
});

test("documents are read by a query, and templates only from what is served", async () => {
  const { socket } = await join("Player 1");
  const find = (query, documentName = "Actor") => socket.emitWithAck("getDocuments", { documentName, query });
  expect((await find({ _id__in: [idOf("Gisaku"), "nobody"] })).result).toMatchObject([{ name: "Gisaku" }]);
  expect((await find({ type: "setting" })).result).toMatchObject([{ name: "NeoNihon" }]);
  expect((await find({ "system.influence": 4 })).error).toMatch(/doesn't imitate the query/);
  expect((await find({}, "Token")).error).toMatch(/no collection/);

  for (const file of [
    "systems/spark-rpg/system.json",
    "systems/spark-rpg/../templates/table/tie.hbs",
    null,
  ]) {
    expect((await socket.emitWithAck("template", file)).error).toMatch(/no template/);
  }
});

test("a delay holds a request on its way in, and its reply on the way out", async () => {
  const server = await start({ delay: 100 });
  onTestFinished(() => server.close());
  const { modify, userId } = await join("Player 4", { server });
  const sent = performance.now();
  await modify("update", "User", { _id: userId, hotbar: {} });
  expect(performance.now() - sent).toBeGreaterThanOrEqual(200);
});

test("delayed messages keep their order when the delay changes", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [lag, arrived] = [new Lag(), []];
  const send = (name) => lag.carry(() => arrived.push(name));
  lag.set(150);
  send("first");
  vi.advanceTimersByTime(100);
  send("second");
  vi.advanceTimersByTime(49);
  expect(arrived).toEqual([]);
  vi.advanceTimersByTime(1);
  expect(arrived).toEqual(["first"]);
  lag.set(0);
  send("third");
  vi.advanceTimersByTime(1);
  expect(arrived).toEqual(["first", "second", "third"]);
});

test("with a route prefix, nothing is served outside it", async () => {
  const server = await start({ routePrefix: "vtt" });
  onTestFinished(() => server.close());
  const routes = [
    "/vtt/",
    "/vtt/systems/spark-rpg/system.json",
    "/vtt",
    "/",
    "/systems/spark-rpg/system.json",
    "/vtt2/",
  ];
  const statuses = await Promise.all(routes.map((route) => statusOf(route, {}, server)));
  expect(statuses).toEqual([200, 200, 302, 404, 404, 404]);
  await join("Gamemaster", { server, path: "/vtt/socket.io" });
  await expect(join("Gamemaster", { server })).rejects.toThrow("403");
});

test("the flags for a delay and a route prefix", () => {
  const flags = readFlags(["--delay", "150", "--route-prefix", "games/spark"], data);
  expect(flags).toMatchObject({ delay: 150, routePrefix: "games/spark" });
  for (const delay of ["", "soon", "-1", "1.5", "60001"]) {
    expect(() => readFlags([`--delay=${delay}`], data)).toThrow("--delay takes");
  }
  for (const prefix of ["", "/vtt", "vtt/", "..", "a b", "a?b"]) {
    expect(() => readFlags([`--route-prefix=${prefix}`], data)).toThrow("--route-prefix takes");
  }
});
