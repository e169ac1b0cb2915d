/** Players press and type while no GM is connected. */
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { Episode, FACTIONS } from "../../rules/table/support";
import { GM, idOf } from "../../support/game";
import { logIn } from "../../support/screen";
import { asIfReady, join, settled } from "../../support/tab";

const { showWaitingMoves } = await import("../../../../src/campaign/table/waiting");
const { tellMove, whoseMove } = await import("../../../../src/features/away/whose-move");
const { newsSince, noteOf } = await import("../../../../src/features/away/pure/news");
const { snapshot } = await import("../../../../src/features/away/snapshot");
const { openAway } = await import("../../../../src/features/away/window");
const { followTurns } = await import("../../../../src/features/conflict/turns");
const { landingListeners } = await import("../../../../src/features/conflict/dice-so-nice");

const PATIENCE = { timeout: 30_000 };
const NO_GM = { away: ["gm"] };

afterEach(async () => {
  logIn("gm");
  await showWaitingMoves();
});

async function alone(user) {
  const played = await Episode.in("collaborating");
  const tab = await join(played, user, NO_GM);
  const become = (other) => tab.become(other, NO_GM).then(showWaitingMoves);
  const moves = () => openAway().then(() => tab.part("#spark-away"));
  return { played, tab, become, moves };
}

test("a player's moves wait, in their last words, and can be withdrawn", async () => {
  const { played, tab, moves } = await alone("brian");
  const { hold, send } = tab.api.table;
  await expect(send({ type: "moveOn" })).rejects.toThrow(/needs a connected GM/);
  await expect(hold({ type: "answer" })).rejects.toThrow(/text/);
  await hold({ type: "moveOn" });
  await showWaitingMoves();
  const table = await tab.open("table");
  expect(table.text).toContain("No GM is connected");
  for (const claim of ["Confirmed: Emotions", "Refuted: Suki"]) await table.press(claim);
  await tab.become("brian", NO_GM);
  for (const text of ["Nobody stays.", "Shimura stays <b>alone</b>."]) await hold({ type: "answer", text });
  await hold({ type: "setLimit", kind: "veil", topic: "Torture", on: true });
  await showWaitingMoves();

  const away = await moves();
  expect(away.text).toMatch(/Waiting for the GM.*Claim a Belief: /);
  expect(away.texts("blockquote")).toEqual(["Shimura stays <b>alone</b>.", "Torture"]);
  await away.press(/^Withdraw: Claim.*Suki/);
  expect(away.parts(".sp-away-move")).toHaveLength(4);
  expect(played.now).toMatchObject({ phase: "collaborating", scene: { claims: [] } });

  await hold({ type: "writeAgenda", faction: FACTIONS[0], text: "Burn the granary" });
  await showWaitingMoves().then(settled);
  expect(away.part(".is-returned").text).toMatch(/Saika.*Burn the granary.*isn’t yours to write/);
});

test("others see a move without its maker's limits, and a withdrawal sends back what rested on it", async () => {
  const { tab, become, moves } = await alone("brian");
  await tab.api.table.hold({ type: "setLimit", kind: "veil", topic: "Torture", on: true });
  await (await tab.open("table")).part('[data-action="conflict"]').press();

  await become("chris");
  const table = await tab.open("table");
  await table.field(/happens if you win/).type("We all flee");
  await table.part(".sp-attribute-picker").press("Mind");
  await table.press(/^Declare d/);
  expect((await moves()).texts(".sp-away-move")).toEqual(
    [/Start a Conflict\s+Player 1/, /We all flee/, /^Add a line or a veil$/].map((it) =>
      expect.stringMatching(it),
    ),
  );

  await become("brian");
  await (await moves()).press("Withdraw: Start a Conflict");
  await tab.agree("Withdraw");
  await become("chris");
  expect((await moves()).part(".is-returned").text).toContain("We all flee");
  expect((await tab.open("table")).parts(".spark-card")).toEqual([]);
});

test("a background tab is told when a waiting move passes the turn to it", async () => {
  const { played } = await alone("chris");
  document.title = "Foundry";
  const [notified, passed] = [vi.fn(), vi.fn()];
  const hidden = vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  const hook = Hooks.on("spark-rpg.movePassed", passed);
  const listeners = new Set(landingListeners);
  onTestFinished(() => {
    hidden.mockRestore();
    Hooks.off("spark-rpg.movePassed", hook);
    for (const listener of landingListeners) if (!listeners.has(listener)) landingListeners.delete(listener);
  });
  vi.stubGlobal(
    "Notification",
    class {
      static permission = "granted";
      constructor(_title, { body }) {
        notified(body);
      }
      close = () => undefined;
    },
  );
  await game.settings.set("spark-rpg", "onMyMove", "light");
  await asIfReady(followTurns);
  const before = { actors: [GM], isYours: false, text: "Waiting for the GM." };
  tellMove("table", before);
  await expect.poll(whoseMove, PATIENCE).toBe(before);

  const target = `ChatMessage.${idOf("Opening")}`;
  const move = JSON.stringify({ turn: 1, desk: "conflict", target, command: { type: "open" } });
  const flags = { "spark-rpg": { [`held_${idOf("Opening")}`]: move } };
  played.world.onChange("update", `User.${idOf("brian")}`, { flags });
  await expect.poll(() => document.title, PATIENCE).toBe("● Your move · Foundry");
  expect(notified.mock.calls).toEqual([["Your move: say what you want to happen."]]);
  expect(passed.mock.lastCall[0].users).toEqual(["gm", "brian", "chris", "dave"].map(idOf));
  hidden.mockReturnValue(false);
  document.dispatchEvent(new Event("visibilitychange"));
  expect(document.title).toBe("Foundry");
});

test("a PC who was made since is news to the GM", async () => {
  await join(await Episode.in("collaborating"), "gm");
  const note = noteOf(snapshot(), 0);
  await Actor.create({ name: "Rin", type: "pc" });
  expect(newsSince(note, snapshot()).lines).toMatchObject([{ text: "Rin joined the table." }]);
});
