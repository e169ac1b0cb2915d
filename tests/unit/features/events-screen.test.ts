import { expect, onTestFinished, test } from "vitest";
import { Game, GISAKU, SHIMURA } from "../support/game";
import { asIfReady, join, settled } from "../support/tab";

const { registerEvents } = await import("../../../src/features/events");

/** Starts Spark's hooks as a load of the page does, and keeps all that they say. */
async function listen() {
  const heard = [];
  for (const name of ["conflictSettled", "sceneEnded", "episodeStarted", "beliefChanged"]) {
    const id = Hooks.on(`spark-rpg.${name}`, (data) => void heard.push({ hook: name, ...data }));
    onTestFinished(() => Hooks.off(`spark-rpg.${name}`, id));
  }
  await asIfReady(registerEvents);
  return heard;
}

async function playScene(played: Game) {
  await played.table("seat", { actor: SHIMURA });
  await played.table("goTo", { phase: "collaborating" });
  await played.open();
  await played.between({ [SHIMURA]: 6, [GISAKU]: 1 });
  await played.conflict("endBidding");
  await played.conflict("pay", SHIMURA, { influence: 1 });
  for (const type of ["moveOn", "endScene"]) await played.table(type);
}

test.each(["gm", "brian"])("each hook fires once for %s, and none for a player's own card", async (user) => {
  const played = new Game();
  await join(played, user);
  const heard = await listen();
  await playScene(played);
  played.world.put("ChatMessage", { _id: "ForgedCard000000", type: "conflict", author: "brian" });
  played.world.edit("ChatMessage.ForgedCard000000", { "system.phase": "settled" });
  await fromUuidSync(SHIMURA).itemTypes.belief[0].update({ name: "Rain is kind" });
  await settled();
  expect(heard).toMatchObject([
    { hook: "episodeStarted", episode: 1 },
    { hook: "conflictSettled", message: played.card.split(".")[1], winner: { actor: SHIMURA } },
    { hook: "sceneEnded", episode: 1, number: 1 },
    { hook: "beliefChanged", how: "rewording", after: "Rain is kind" },
  ]);
});

test("no hook fires for what was played before the page loaded", async () => {
  const played = new Game();
  await playScene(played);
  await join(played, "brian");
  const heard = await listen();
  await played.table("adjustInfluence", { actor: SHIMURA, by: 1 });
  await played.table("seat", { actor: GISAKU });
  await settled();
  expect(heard).toEqual([]);
});
