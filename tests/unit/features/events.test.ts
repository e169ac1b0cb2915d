import { expect, test } from "vitest";
import { Tracker } from "../../../src/features/events/tracker";
import { ANDO, Game, GISAKU, GM, SHIMURA } from "../support/game";

/** A game in the given phase, and a client that looks at the world twice after each write. */
async function watched(phase: string) {
  const game = new Game();
  const { world } = game;
  for (const actor of [SHIMURA, GISAKU, ANDO]) await game.table("seat", { actor });
  await game.table("goTo", { phase });
  const copies = () =>
    structuredClone(
      [...world.documents.values()].filter(({ type }) => ["pc", "setting", "conflict"].includes(type)),
    );
  const tracker = new Tracker(copies());
  const heard = [];
  const look = () => {
    for (const event of [...copies(), ...copies()].flatMap((copy) => tracker.see(copy))) {
      expect(world.unsettled(), "a hook fired before its change was whole").toEqual([]);
      expect(JSON.parse(JSON.stringify(event))).toStrictEqual(event);
      heard.push({ hook: event.name, ...event.data });
    }
  };
  for (const method of ["update", "create"]) {
    const write = world[method];
    world[method] = (...args) => {
      const written = write(...args);
      look();
      return written;
    };
  }
  const beliefOf = (actor: string) => world.live(actor).items.find(({ type }) => type === "belief");
  return { game, world, heard, beliefOf };
}

test("a settled Conflict is told once, and its undoing is not", async () => {
  const { game, heard } = await watched("collaborating");
  await game.open();
  await game.between({ [SHIMURA]: 6, [GISAKU]: 1 });
  await game.conflict("endBidding");
  await game.conflict("pay", SHIMURA, { influence: 1 });
  await game.conflict("undo");
  expect(heard).toMatchObject([
    { hook: "conflictSettled", winner: { actor: SHIMURA }, costs: [{ influence: 1 }] },
  ]);
});

test("a scene that is ended, reopened and ended again is told twice", async () => {
  const { game, heard } = await watched("closing");
  for (const command of ["endScene", "undoClosing", "endScene"]) await game.table(command);
  const ended = { hook: "sceneEnded", setting: GM, episode: 1, number: 1 };
  expect(heard).toMatchObject([ended, ended]);
});

test("the next episode starts one, and a corrected number doesn't", async () => {
  const { game, heard } = await watched("reflecting");
  await game.table("renumber", { episode: 4 });
  await game.table("nextEpisode");
  expect(heard).toEqual([{ hook: "episodeStarted", setting: GM, episode: 5 }]);
});

test("an Inspiration is not also a rewording", async () => {
  const { game, world, heard, beliefOf } = await watched("reflecting");
  const { _id: belief, name: before } = beliefOf(GISAKU);
  world.edit(SHIMURA, { "system.influence": 12 });
  await game.table("inspire", { actor: SHIMURA, target: GISAKU });
  await game.table("accept", { actor: GISAKU, from: SHIMURA, belief, wording: "Trust" });
  expect(heard).toMatchObject([
    { how: "inspiration", actor: GISAKU, belief, before, after: "Trust", inspirer: { actor: SHIMURA } },
  ]);
});

test("an Evolution, and then a rewording of the same Belief", async () => {
  const { game, world, heard, beliefOf } = await watched("reflecting");
  for (const pc of [SHIMURA, GISAKU, ANDO]) world.edit(pc, { "system.marked": true });
  await game.table("evolve", { belief: beliefOf(GM)._id, wording: "All changes" });
  await world.update(beliefOf(GM).uuid, { name: "All things change" });
  expect(heard).toMatchObject([
    { how: "evolution", actor: GM, after: "All changes", inspirer: null },
    { how: "rewording", before: "All changes", after: "All things change" },
  ]);
});

test("a client that loads in the middle of a settlement hears of it when it is whole", async () => {
  const game = new Game();
  await game.table("goTo", { phase: "closing" });
  const { update } = game.world;
  let tracker;
  game.world.update = async (at, changes) => {
    await update(at, changes);
    tracker ??= new Tracker([structuredClone(game.world.live(GM))]);
  };
  await game.table("endScene");
  expect(tracker.see(game.world.live(GM))).toMatchObject([{ name: "sceneEnded" }]);
});
