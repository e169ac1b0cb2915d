import { describe, expect, onTestFinished, test } from "vitest";
import { state } from "../../../../preview/client/game/state";
import { Episode } from "../../rules/table/support";
import { Game, GM, idOf, MemoryWorld, SHIMURA } from "../../support/game";
import { goOffline, slowLine } from "../../support/line";
import { join, settled } from "../../support/tab";

const UNSAVED = ".sp-unsaved";
const isBusy = ({ element }) => element.getAttribute("aria-busy") === "true";

async function shimura() {
  const played = new Game();
  const sheet = await (await join(played, "brian")).sheet(SHIMURA);
  return { played, sheet, influence: sheet.field("Influence") };
}

/** Brian's set-up window, in an empty world in which the GM has done this. */
async function settingUp(start: (played: Game) => Promise<unknown>) {
  const played = new Game(new MemoryWorld([]));
  await join(played, "gm");
  await start(played);
  const tab = await join(played, "brian");
  return { played, tab, setup: await tab.open("setup") };
}

/** The first list of the group's own worksheet, with these lines of Brian's. */
async function worksheet(...lines: string[]) {
  const { played, tab, setup } = await settingUp(async (empty) => {
    await empty.send("setup", null, { type: "start", way: "custom", players: 1 });
    empty.world.edit(empty.world.setting().uuid, { "system.setup.step": 1 });
  });
  const title = setup.field(/^A book, film, game or song$/);
  for (const text of lines) await title.enter(text);
  const stored = () => played.world.setting().system.setup.media.map(({ text }) => text);
  return { tab, setup, title, stored, line: setup.parts(".sp-worksheet-line textarea").at(-1) };
}

async function creating(step: RegExp) {
  const { played, setup } = await settingUp(() =>
    game.system.api.setup.quickStart({ setting: "neonihon", players: 1 }),
  );
  for (const name of ["Choose a character", "Create a character", step]) await setup.press(name);
  return { setup, pcs: () => played.world.list("Actor", "pc") };
}

async function connectGm(isConnected: boolean) {
  state.online[isConnected ? "add" : "delete"](idOf("gm"));
  Hooks.callAll("userConnected", game.users.get(idOf("gm")), isConnected);
  await settled();
}

describe("a field that saves itself", () => {
  test("says that it is being saved, until it is", async () => {
    const { influence } = await shimura();
    const arrive = slowLine();
    await influence.enter("77");
    expect(isBusy(influence)).toBe(true);
    await arrive();
    expect([isBusy(influence), influence.value]).toEqual([false, "77"]);
  });

  test("keeps a value that a module vetoed, through a redraw, to try again", async () => {
    const { played, sheet, influence } = await shimura();
    const veto = Hooks.on("preUpdateActor", () => false);
    onTestFinished(() => Hooks.off("preUpdateActor", veto));
    await influence.enter("77");
    played.world.edit(SHIMURA, { name: "Shimura the Bold" });
    await settled();
    expect(sheet.text).toContain("the Bold");
    expect(influence.element.getAttribute("aria-invalid")).toBe("true");
    expect(sheet.part(UNSAVED).text).toMatch(/Not saved.*a module refused/);
    Hooks.off("preUpdateActor", veto);
    await sheet.press("Try again");
    expect(played.sheet(SHIMURA).influence).toBe(77);
    expect(influence.element.hasAttribute("aria-invalid")).toBe(false);
  });

  test("on the worksheet waits for a GM who is away", async () => {
    const { setup, line, stored } = await worksheet("Metropolis", "Dune");
    await connectGm(false);
    await line.enter("Solaris");
    expect(setup.part(UNSAVED).text).toMatch(/Not saved.*connected GM/);
    await connectGm(true);
    await expect.poll(stored).toEqual(["Metropolis", "Solaris"]);
    await expect.poll(() => setup.texts(UNSAVED)).toEqual([]);
  });

  test("on the worksheet keeps words that were refused, until they are discarded", async () => {
    const { setup, line } = await worksheet("Metropolis", "Dune");
    await line.enter("Metropolis");
    expect(setup.part(UNSAVED).text).toContain("Not saved");
    expect(setup.part(UNSAVED).text).not.toContain("automatically");
    expect(line.value).toBe("Metropolis");
    await setup.press("Discard");
    expect(line.value).toBe("Dune");
  });

  test("of character creation is sent when the line is back", async () => {
    const { setup, pcs } = await creating(/^Concept/);
    const comeBack = goOffline();
    await setup.field("Name").enter("Rin");
    expect(setup.part(UNSAVED).text).toContain("Not saved");
    await comeBack();
    await expect.poll(() => pcs().map(({ name }) => name)).toContain("Rin");
  });

  test("for an Agenda is sent when the line is back", async () => {
    const played = await Episode.in("setup");
    const table = await (await join(played, "gm")).open("table");
    await table.part('[data-drawer="agenda"]').press();
    const comeBack = goOffline();
    await table.field("Agenda of Guild").enter("Buy the village");
    expect(table.part(UNSAVED).text).toContain("Not saved");
    await comeBack();
    await expect.poll(() => table.texts(UNSAVED)).toEqual([]);
    expect(played.sheet(GM).table.agenda.lines[1].text).toBe("Buy the village");
  });
});

describe("a button", () => {
  test("of a command is pending at once and through a redraw, and refuses a repeat", async () => {
    const { tab, setup, title, stored } = await worksheet();
    const add = setup.part("[data-form] [data-command]");
    await title.type("Metropolis");
    const arrive = slowLine();
    add.element.click();
    expect(isBusy(add)).toBe(true);
    await tab.open("setup");
    await add.press();
    expect(tab.notices.join()).toContain("still being sent");
    await arrive();
    expect([isBusy(add), stored()]).toEqual([false, ["Metropolis"]]);
  });

  test("of a form leaves the words that are typed while its command is on its way", async () => {
    const { setup, title, stored } = await worksheet();
    const arrive = slowLine();
    await title.enter("Metropolis");
    await title.type("Moby");
    await arrive();
    expect(setup.parts("[aria-busy]")).toEqual([]);
    expect([stored(), title.value]).toEqual([["Metropolis"], "Moby"]);
  });

  test("that gains Influence counts each press, on a slow line too", async () => {
    const { played, sheet } = await shimura();
    const gain = sheet.button("Gain 1 Influence");
    const arrive = slowLine();
    for (let press = 0; press < 3; press++) await gain.press();
    await arrive();
    expect([played.sheet(SHIMURA).influence, isBusy(gain)]).toEqual([7, false]);
  });

  test("on a module's card is pending on every copy", async () => {
    const tab = await join(new Game(), "gm");
    const { makeCard, sendFrom } = await tab.api.extension.loadKit();
    const message = await ChatMessage.create({ content: "A card" });
    let land;
    const kind = {
      html: () => '<div data-form><button data-action="say" data-command="{}">Say</button></div>',
      isLive: () => false,
      actions: {
        say: (_message, control) => sendFrom(control, () => new Promise((resolve) => (land = resolve))),
      },
    };
    tab.element.append(makeCard(message, kind), makeCard(message, kind));
    await tab.part("[data-action=say]").press();
    expect(tab.texts("[aria-busy]")).toEqual(["Say", "Say"]);
    land();
    await settled();
    expect(tab.texts("[aria-busy]")).toEqual([]);
  });

  test("Next adds the Belief that is still in its box", async () => {
    const { setup, pcs } = await creating(/^Beliefs/);
    await setup.part("[name=text]").type("Debts are sacred");
    await setup.press(/^Next$/);
    expect(pcs().flatMap(({ items }) => items.map(({ name }) => name))).toContain("Debts are sacred");
  });
});
