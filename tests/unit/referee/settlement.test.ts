import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { isAnswerRedundant } from "../../../src/referee/protocol";
import { BELIEFS, Episode } from "../rules/table/support";
import { ANDO, GISAKU, GM, idOf, SHIMURA } from "../support/game";
import { refereeOf } from "./lone-referee";

const [belief] = BELIEFS;
const REQUEST = idOf("TheRequest");

async function paying() {
  const game = await (await Episode.in("collaborating")).open();
  await game.between({ [GISAKU]: 3, [ANDO]: 4 });
  await game.conflict("boost", ANDO, { with: "influence" });
  for (const attribute of ["body", "heart"])
    await game.conflict("boost", GISAKU, { with: "harm", attribute });
  await game.conflict("endBidding");
  return game;
}

async function closing() {
  const game = await Episode.in("closing");
  game.lastToken(GISAKU);
  game.set(SHIMURA, { "attributes.body.harm": 2 });
  for (const actor of [GISAKU, ANDO]) await game.table("claim", { actor, belief });
  return game;
}

async function reflecting() {
  const game = await Episode.in("reflecting");
  game.set(SHIMURA, { influence: 30 });
  await game.table("inspire", { actor: SHIMURA, target: ANDO });
  return game;
}

const PAY = { type: "pay", actor: GISAKU, influence: 1 };
const ACCEPT = { type: "accept", actor: ANDO, from: SHIMURA, belief, wording: "New" };
const EVOLVE = { type: "evolve", belief, wording: "New" };
const mark = (game: Episode) => [SHIMURA, GISAKU, ANDO].forEach((actor) => game.set(actor, { marked: true }));

/** Each kind of command that writes to several documents: how to get there, and the command. */
const SETTLEMENTS = {
  "a price": [paying, () => PAY],
  "an undone Conflict": [
    paying,
    async (game) => (await game.conflict("pay", GISAKU, { influence: 1 }), { type: "undo" }),
  ],
  "a Closing": [closing, () => ({ type: "endScene" })],
  "an undone Closing": [closing, async (game) => (await game.table("endScene"), { type: "undoClosing" })],
  "an Inspiration": [reflecting, () => ACCEPT],
  "a new Talent": [
    reflecting,
    async (game) => {
      await game.table("accept", ACCEPT);
      return { type: "gainTalent", owed: game.owed(ANDO, "talent"), name: "Debate", scope: "deep" };
    },
  ],
  "an Evolution": [reflecting, (game) => (mark(game), EVOLVE)],
  "a new level": [
    reflecting,
    async (game) => {
      mark(game);
      await game.table("evolve", EVOLVE);
      return { type: "gainLevel", owed: game.owed(ANDO, "level"), attribute: "body" };
    },
  ],
  "a replacement": [
    reflecting,
    (game) => (game.set(ANDO, { retired: true }), { type: "replace", actor: ANDO, name: "Kei" }),
  ],
};

/** Runs `before` ahead of each write, with its number and arguments. */
function intercept({ world }: Episode, before: (nth: number, ...args) => unknown) {
  let nth = 0;
  for (const method of ["update", "create", "delete"]) {
    const write = world[method];
    world[method] = async (...args) => (await before(++nth, ...args), write(...args));
  }
}

function send(game: Episode, command: object, lone = refereeOf(game)) {
  return lone.ask(game.card ? "conflict" : "table", game.card || GM, command, "gm", REQUEST);
}

test.each(Object.keys(SETTLEMENTS))("%s ends the same, whichever write the referee dies at", async (name) => {
  const [start, prepare] = SETTLEMENTS[name];
  const whole = await start();
  const command = await prepare(whole);
  whole.world.writes = 0;
  expect(await send(whole, command)).toBeNull();
  expect(whole.world.writes).toBeGreaterThan(2);

  for (let fatal = 2; fatal <= whole.world.writes; fatal++) {
    const game = await start();
    await prepare(game);
    let isDead = true;
    intercept(game, (nth) => nth >= fatal && isDead && new Promise(() => undefined));
    void send(game, command);
    await setImmediate();
    isDead = false;
    expect(game.world.unsettled()).toHaveLength(1);
    expect(await send(game, command)).toBeNull();
    expect(game.world.documents, `write ${fatal}`).toEqual(whole.world.documents);
  }
});

describe("a write that fails", () => {
  const fail = (fails: boolean) => fails && Promise.reject(new Error("Not stored"));

  test("changes nothing if it is the first", async () => {
    const game = await paying();
    const before = structuredClone(game.world.documents);
    intercept(game, (nth) => fail(nth === 1));
    expect(await send(game, PAY)).toBe("Failed");
    expect(game.world.documents).toEqual(before);
  });

  test("is tried again", async () => {
    const game = await closing();
    let failures = 2;
    intercept(game, (_nth, at) => fail(at === `${ANDO}.Item.${belief}` && failures-- > 0));
    expect(await send(game, { type: "endScene" })).toBeNull();
    expect([game.influence, game.tokens(ANDO)]).toEqual([[5, 5, 5, 6], 2]);
  });

  test("doesn't hold up the table if it is only a chat message", async () => {
    const game = await closing();
    const lone = refereeOf(game);
    intercept(game, (_nth, name) => fail(name === "ChatMessage"));
    expect(await send(game, { type: "endScene" }, lone)).toBeNull();
    expect(await lone.ask("table", GM, { type: "goTo", phase: "reflecting" })).toBeNull();
    expect(lone.errors).toHaveLength(1);
  });

  test("is not refused if it is the last, and the sender's retry finishes it", async () => {
    const game = await paying();
    let failures = 1;
    intercept(game, (_nth, _at, changes) => fail(changes["system.pending"] === "" && failures-- > 0));
    expect(await send(game, PAY)).toBeNull();
    expect([game.state.phase, game.influence]).toEqual(["settled", [4, 4, 3, 3]]);
  });

  test("holds up only its own card if it is the last and keeps failing, and charges once", async () => {
    const game = await paying();
    const lone = refereeOf(game);
    let isVetoed = true;
    intercept(game, (_nth, at, changes) => fail(isVetoed && at === game.card && !changes["system.pending"]));
    void send(game, PAY, lone);
    await setImmediate();
    expect(await lone.ask("conflict", game.card, { type: "cancel" })).toBe("Unsettled");
    for (let times = 0; times < 20; times++)
      expect(await lone.ask("table", GM, { type: "adjustInfluence", actor: GISAKU, by: 1 })).toBeNull();
    expect(lone.errors).toHaveLength(1);

    isVetoed = false;
    expect(await send(game, PAY, lone)).toBeNull();
    expect([game.state.phase, game.influence]).toEqual(["settled", [4, 4, 23, 3]]);
  });

  test("is no error if its PC was deleted at that moment", async () => {
    const game = await closing();
    const lone = refereeOf(game);
    intercept(game, (_nth, at) => fail(at === GISAKU && !game.world.remove(GISAKU)));
    expect(await send(game, { type: "endScene" }, lone)).toBeNull();
    expect([game.influence, lone.errors]).toEqual([[5, 5, undefined, 6], []]);
  });

  test("is no error if its card was deleted at that moment", async () => {
    const game = await paying();
    const lone = refereeOf(game);
    intercept(game, () => fail(!game.world.remove(game.card)));
    expect(await send(game, PAY, lone)).toBe("Gone");
    expect([game.influence, lone.errors]).toEqual([[4, 4, 4, 4], []]);
  });
});

describe("a charge that keeps failing", () => {
  /** Gisaku has paid, but nothing can be written to him until the veto is lifted. */
  async function vetoed() {
    const game = await paying();
    const lone = refereeOf(game);
    const veto = { stands: true };
    intercept(game, (_nth, at) => at === GISAKU && veto.stands && Promise.reject(new Error("Vetoed")));
    expect(await send(game, PAY, lone)).toBeNull();
    const [{ receipt }] = game.world.unpaid();
    const decide = (type: string, by = "gm") => lone.ask("unpaid", null, { type, receipt }, by);
    return { game, lone, veto, decide };
  }

  test("holds up nothing but itself", async () => {
    const { game, lone } = await vetoed();
    expect([game.state.phase, game.influence]).toEqual(["settled", [4, 4, 4, 3]]);
    expect(game.world.unpaid()).toMatchObject([{ charge: { actor: GISAKU, influence: -1 } }]);
    expect(await lone.ask("table", GM, { type: "moveOn" })).toBeNull();
  });

  test("waits while the GM's retry fails too, and is then charged once", async () => {
    const { game, veto, decide } = await vetoed();
    expect(await decide("retry")).toBe("Failed");
    veto.stands = false;
    expect([await decide("retry"), await decide("retry")]).toEqual([null, null]);
    expect([game.influence, game.world.unpaid()]).toEqual([[4, 4, 3, 3], []]);
  });

  test("can be skipped, but only by a GM", async () => {
    const { game, decide } = await vetoed();
    expect([await decide("skip", "chris"), await decide("skip")]).toEqual(["GMOnly", null]);
    expect([game.influence, game.world.unpaid()]).toEqual([[4, 4, 4, 3], []]);
  });
});

test("a Closing makes its writes for everyone side by side", async () => {
  const game = await closing();
  let [rounds, round] = [0, undefined];
  intercept(game, () => (round ??= setImmediate().then(() => ((round = undefined), rounds++))));
  await send(game, { type: "endScene" });
  // What is due; the journal's folder, entry and page beside everything else; and that it is done.
  expect(rounds).toBe(5);
});

test("a player's word that a command was answered counts for nothing", async () => {
  const game = await paying();
  const lone = refereeOf(game);
  lone.referee.hear({ kind: "answer", id: REQUEST, result: "" }, game.world.sender("dave"));
  await send(game, PAY, lone);
  expect(game.state.phase).toBe("settled");
});

test("a result that the sender will see in the write is answered only on a retry", async () => {
  const game = await paying();
  const { referee, broadcasts } = refereeOf(game);
  const request = { kind: "request", id: REQUEST, desk: "conflict", target: game.card, command: PAY };
  const hear = () => referee.hear(request, game.world.sender("gm"));
  hear();
  await setImmediate();
  expect([game.state.phase, broadcasts]).toEqual(["settled", []]);
  hear();
  expect(broadcasts).toEqual([{ kind: "answer", id: REQUEST, result: "", wrote: game.card }]);
});

test("a result in a document that clients don't watch is always answered", () => {
  const unwatched = [`Item.${belief}`, `${ANDO}.Item.${belief}`, `Scene.a.Token.b.${ANDO}`];
  expect(unwatched.filter((target) => isAnswerRedundant({ target }, target))).toEqual([]);
  expect([isAnswerRedundant({ target: null }, ANDO), isAnswerRedundant({ target: ANDO })]).toEqual([
    false,
    false,
  ]);
});
