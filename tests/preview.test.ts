import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { loadPackage, startPreview, type Preview } from "../preview/server/index";
import { seedDemo } from "../scripts/demo/seed";
import { idOf } from "../scripts/demo/cast";

const data = mkdtempSync(path.join(tmpdir(), "spark-preview-"));
const system = await loadPackage("system", "dist");
const start = () => startPreview({ port: 0, data, foundry: 13, system });
let preview: Preview;

beforeAll(async () => {
  seedDemo(data, system);
  preview = await start();
});
afterAll(async () => {
  await preview.close();
  rmSync(data, { recursive: true });
});

async function statusOf(route: string, headers = {}) {
  const [response] = await once(
    get({ host: "127.0.0.1", port: preview.port, path: route, headers }),
    "response",
  );
  return response.resume().statusCode;
}

async function join(user: string, options = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${preview.port}/socket?user=${user}`, options);
  const heard = [];
  socket.on("message", (bytes) => heard.push(JSON.parse(String(bytes))));
  await once(socket, "message");
  const send = (message) => socket.send(JSON.stringify(message));
  async function modify(action, documentName, entry) {
    const id = String(Math.random());
    send({ type: "modify", id, operation: { action, documentName, entries: [entry], options: {} } });
    await expect.poll(() => heard.some((message) => message.id === id)).toBe(true);
    return heard.find((message) => message.id === id);
  }
  return { heard, send, modify };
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
  await expect(join("Gamemaster", { origin: "http://other.test" })).rejects.toThrow("403");
});

test("the server enforces permissions", async () => {
  const [gm, player] = [await join("Gamemaster"), await join("Player 1")];
  const [message] = (await gm.modify("create", "ChatMessage", { author: gm.heard[0].userId })).operation
    .entries;
  const attempts = [
    ["update", "Actor", { _id: idOf("Gisaku"), name: "Mine" }],
    ["update", "Actor", { _id: idOf("Shimura"), ownership: { default: 3 } }],
    ["create", "Actor", { name: "Mine" }],
    ["create", "ChatMessage", { author: message.author }],
    ["update", "ChatMessage", { _id: message._id, content: "Mine" }],
    ["update", "User", { _id: player.heard[0].userId, role: 4 }],
    ["create", "Setting", { key: "spark-rpg.physicalDice", value: "true" }],
  ];
  for (const attempt of attempts)
    expect((await player.modify(...attempt)).message).toMatch(/lacks permission/);
});

test("a socket message carries its sender's id, and has no echo", async () => {
  const [first, second] = [await join("Player 2"), await join("Player 3")];
  first.send({ type: "emit", channel: "system.spark-rpg", payload: 1, userId: "someone else" });
  await expect.poll(() => second.heard.at(-1)).toMatchObject({ payload: 1, userId: first.heard[0].userId });
  await first.modify("update", "User", { _id: first.heard[0].userId, hotbar: {} });
  expect(first.heard.filter(({ type }) => type === "emit")).toEqual([]);
});

test("a world survives a restart, with its HTML sanitised", async () => {
  const notes = "<p>Kept</p><script>lost()</script>";
  await (await join("Player 1")).modify("update", "Actor", { _id: idOf("Shimura"), system: { notes } });
  await preview.close();
  preview = await start();
  const { documents } = (await join("Player 1")).heard[0];
  expect(documents.Actor.find(({ name }) => name === "Shimura").system).toMatchObject({
    influence: 4,
    notes: "<p>Kept</p>",
  });
});
