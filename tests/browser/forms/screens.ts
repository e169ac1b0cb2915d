/**
 * Every screen that has a box for words. `every-box.spec.ts` fills all the boxes of each, so a new box on one of
 * these screens needs only its template in `draws`. A new screen is one more entry, in a stage where it can open.
 */
import type { Locator, Page } from "@playwright/test";
import { companionCast } from "../../../scripts/demo/companions";
import { expect, loadDice, openSheet, update, uuid } from "../support";
import { openConflict } from "../support/card";
import { openTable, sendTable, startScene } from "../support/table";
import type { WorldOptions } from "../support/world";

export interface Screen {
  /** The templates whose boxes are all on this screen. */
  draws: string[];
  open: (gm: Page) => Promise<Locator>;
  /** Moving on ends what its boxes are about, so their words must then be stored or handed back. */
  ends?: true;
}

/** One state of a world, as its GM sees it. */
export interface Stage {
  /** Goes on from where the stage before it ended. */
  lay: (gm: Page) => Promise<unknown>;
  screens: Screen[];
  /** Where it can, it goes on to the same step of the next scene or episode. */
  moveOn: (gm: Page) => Promise<unknown>;
}

/** A world, and the stages that its GM goes through. */
interface Visit {
  worldOptions: WorldOptions;
  stages: Record<string, Stage>;
}

/** Presses without a pointer, since words that were handed back may lie over a window. */
async function press(screen: Locator, ...selectors: string[]) {
  for (const selector of selectors) await screen.locator(selector).first().dispatchEvent("click");
  return screen;
}

async function opened(gm: Page, name: string) {
  await gm.evaluate(async (it) => void (await game.system.api[it].open()), name);
  return gm.locator(`#spark-${name}`);
}

const drawer = (id: string) => async (gm: Page) =>
  (await press(await openTable(gm), `[data-drawer="${id}"]`)).locator(".sp-drawer");
const stage = async (gm: Page) => (await openTable(gm)).locator(".sp-stage");
const setup = (gm: Page) => opened(gm, "setup");
const sheet = (name: string) => (gm: Page) => openSheet(gm, name);

const unlocked = (name: string) => async (gm: Page) => {
  const shown = await openSheet(gm, name);
  if ((await shown.locator('.sp-sheet-header [data-path="name"]').count()) === 0)
    await press(shown, "[data-action=lock]");
  await expect(shown.locator('.sp-sheet-header [data-path="name"]')).toBeAttached();
  return shown;
};

const creation = (step: string) => async (gm: Page) => {
  const shown = await setup(gm);
  await press(shown, `[data-action=create]:not([data-uuid=""])`, `[data-step=${step}]`);
  await expect(shown.locator(`li[data-key=${step}]`)).toHaveAttribute("aria-current");
  return shown;
};

/** Sends a command about a document, which is the Setting unless it is named. */
function send(gm: Page, desk: string, command: object, target?: string) {
  return gm.evaluate(
    async (given) => {
      const kit = await game.system.api.extension.loadKit();
      return kit.send(given.desk, given.target ?? kit.world.setting()?.uuid ?? null, given.command);
    },
    { desk, command, target },
  );
}

const updateSetting = (gm: Page, changes: object) =>
  gm.evaluate(
    async (it) => void (await game.actors.find(({ type }) => type === "setting").update(it)),
    changes,
  );

async function pickPlatform(gm: Page) {
  await sendTable(gm, "goTo", { phase: "framing" });
  await loadDice(gm, [8, 3, 2, 1]);
  await sendTable(gm, "rollFraming");
  await sendTable(gm, "pick", { actor: uuid("NeoNihon"), part: "platform" });
}

async function endScene(gm: Page) {
  await sendTable(gm, "goTo", { phase: "closing" });
  await sendTable(gm, "endScene");
}

async function startEpisode(gm: Page) {
  await sendTable(gm, "goTo", { phase: "reflecting" });
  await sendTable(gm, "nextEpisode");
  await loadDice(gm, [4, 3, 2]);
  await sendTable(gm, "rollAdvancing");
}

async function tieAsShimura(gm: Page) {
  await startEpisode(gm);
  const [from, to] = await gm.evaluate(() =>
    game.actors.getName("NeoNihon").itemTypes.faction.map(({ id }) => id),
  );
  await sendTable(gm, "tie", { actor: uuid("Shimura"), from, to, text: "spies on" });
}

const toStep = (step: number) => (gm: Page) => updateSetting(gm, { "system.setup.step": step });
const turnTo = (page: string) => (gm: Page) => send(gm, "setup", { type: "turnTo", page });

async function addCompanions(gm: Page) {
  await gm.evaluate(
    async (cast) => void (await Actor.createDocuments(cast, { keepId: true })),
    companionCast([]),
  );
}

/** Three cards of one clash: in an exchange, at a Consequence, and at its end. */
async function addClashes(gm: Page) {
  const factions = await gm.evaluate(() =>
    game.actors.getName("NeoNihon").itemTypes.faction.map((it) => it.uuid),
  );
  for (const [index, name] of ["Ferry Guild", "Salt Company"].entries())
    await update(gm, name, { "system.faction": factions[index] });
  const declare = { type: "declare", rival: uuid("Salt Company") };
  await send(gm, "spark-companions.organisation", declare, uuid("Ferry Guild"));
  await gm.evaluate(async () => {
    const [first] = game.messages.filter(({ type }) => type === "spark-companions.clash");
    await first.update({ "system.phase": "opening" });
    for (const state of [{ phase: "consequence" }, { phase: "ended", ending: "conceded" }]) {
      const { system, ...message } = first.toObject();
      await ChatMessage.create({ ...message, system: { ...system, ...state } });
    }
  });
}

const notes = (id: string) => async (gm: Page) => {
  await gm.evaluate((it) => game.system.api.setup.openNotes(it), id);
  return gm.locator("#spark-notes");
};

const WORKSHEET: Record<string, Stage> = {
  "the GM's notes and the worksheet's lists": {
    async lay(gm) {
      await send(gm, "setup", { type: "start", way: "custom", players: 1 });
      await send(gm, "setup", { type: "addLine", list: "media", text: "Dune" });
      for (const text of ["To rule", "To trade"]) await send(gm, "setup", { type: "addFaction", text });
      await gm.evaluate(() => game.system.api.sharing.import(new Blob(["# Dusk"])).then(() => {}));
      await toStep(1)(gm);
    },
    screens: [
      { draws: ["notes/paste"], open: notes("") },
      { draws: ["notes/box", "notes/add"], open: notes("file:dusk") },
      { draws: ["setup/step", "setup/add"], open: setup, ends: true },
    ],
    moveOn: toStep(2),
  },

  "the worksheet's fields": {
    lay: toStep(3),
    screens: [{ draws: ["setup/field"], open: setup, ends: true }],
    moveOn: toStep(4),
  },

  "the worksheet's ties": {
    lay: toStep(10),
    screens: [{ draws: ["setup/tie"], open: setup, ends: true }],
    moveOn: toStep(11),
  },
};

const OPENING: Record<string, Stage> = {
  "the boundaries": {
    async lay(gm) {
      await gm.evaluate(() =>
        game.system.api.setup.quickStart({ setting: "neonihon", players: 1, opening: true }),
      );
      await turnTo("boundaries")(gm);
    },
    screens: [{ draws: ["ui/topics"], open: setup, ends: true }],
    moveOn: turnTo("introduction"),
  },

  "the preludes": {
    lay: turnTo("preludes"),
    screens: [{ draws: ["setup/story"], open: setup, ends: true }],
    moveOn: turnTo("scene"),
  },
};

const CREATION: Record<string, Stage> = {
  "creation and the prep": {
    async lay(gm) {
      await send(gm, "setup", { type: "newCharacter" });
      await send(gm, "prep", { type: "addCard" });
    },
    screens: [
      ...["concept", "beliefs", "history", "prelude"].map((step) => ({
        draws: ["setup/character"],
        open: creation(step),
      })),
      {
        draws: ["card-editor", "agendas", "hidden", "faction", "line", "notes"].map((name) => `prep/${name}`),
        async open(gm) {
          const shown = await press(await opened(gm, "prep"), "[data-card]");
          await expect(shown.locator("[data-key=editor]")).toBeAttached();
          return shown;
        },
      },
    ],
    moveOn: (gm) => sendTable(gm, "goTo", { phase: "reflecting" }),
  },
};

const SCENE: Record<string, Stage> = {
  "the dialogue and the places": {
    lay: (gm) => sendTable(gm, "addPlace", { name: "The ford" }),
    screens: [
      {
        draws: ["story/column", "story/script"],
        ends: true,
        async open(gm) {
          const shown = (await openTable(gm)).locator(".sp-dialogue");
          await gm.evaluate(async () => {
            const isSaid = document.querySelector(".sp-spoken");
            if (!isSaid)
              await ChatMessage.create({ content: "Rain falls.", style: CONST.CHAT_MESSAGE_STYLES.IC });
          });
          await expect(shown.locator(".sp-spoken").first()).toBeAttached();
          if ((await shown.locator(".sp-spoken-form").count()) === 0) await press(shown, ".sp-spoken-edit");
          await expect(shown.locator(".sp-spoken-form")).toBeAttached();
          return shown;
        },
      },
      { draws: ["table/places"], open: drawer("places"), ends: true },
      {
        draws: ["table/places"],
        async open(gm) {
          const shown = await press(await drawer("places")(gm), "[data-action=editPlace]");
          await expect(shown.locator("[data-action=placePicture]")).toBeAttached();
          return shown;
        },
      },
    ],
    async moveOn(gm) {
      await endScene(gm);
      await startScene(gm);
    },
  },

  Closing: {
    lay: (gm) => sendTable(gm, "moveOn"),
    screens: [
      { draws: ["table/closing"], open: stage, ends: true },
      { draws: ["table/words"], open: drawer("words"), ends: true },
    ],
    async moveOn(gm) {
      await sendTable(gm, "endScene");
      await startScene(gm);
      await sendTable(gm, "moveOn");
    },
  },

  "a Conflict": {
    async lay(gm) {
      await sendTable(gm, "goTo", { phase: "collaborating" });
      const conflict = await openConflict(gm);
      await conflict.between({ Shimura: null });
    },
    screens: [
      {
        draws: ["conflict/form", "conflict/extras"],
        ends: true,
        async open(gm) {
          const shown = (await openTable(gm)).locator(".spark-card");
          await shown.locator("[data-draft=speaker]").selectOption("minor");
          await shown
            .locator("details[data-fold]")
            .evaluateAll((all) => all.map((fold) => (fold.open = true)));
          await expect(shown.locator('[data-key^="reword"] textarea')).toBeAttached();
          return shown;
        },
      },
    ],
    moveOn: (gm) =>
      gm.evaluate(async () => {
        const { conflict } = game.system.api;
        await conflict.send(await conflict.open(), { type: "cancel" });
      }),
  },
};

const BETWEEN_SCENES: Record<string, Stage> = {
  Advancing: {
    lay: tieAsShimura,
    screens: [
      { draws: ["table/advancing"], open: stage, ends: true },
      { draws: ["table/tie"], open: drawer("tie"), ends: true },
      { draws: ["ui/topics"], open: drawer("boundaries") },
      { draws: ["map/editor"], open: async (gm) => press(await opened(gm, "map"), "[data-key=join]") },
    ],
    async moveOn(gm) {
      await sendTable(gm, "settleAgendas");
      // Only an Agenda that succeeds has a box for its vignette, in the next stage.
      const faction = await gm.evaluate(() => game.actors.getName("NeoNihon").itemTypes.faction[0].id);
      await sendTable(gm, "writeAgenda", { faction, text: "Take the ford" });
      await tieAsShimura(gm);
    },
  },

  "the new Agenda card": {
    lay: (gm) => sendTable(gm, "settleAgendas"),
    screens: [
      { draws: ["table/agenda"], open: stage, ends: true },
      {
        draws: ["chronicle/seasons"],
        open: async (gm) => {
          const shown = await press(await opened(gm, "chronicle"), "[data-part=seasons]");
          await expect(shown.locator(".sp-season")).toBeAttached();
          return shown;
        },
      },
    ],
    moveOn: (gm) => sendTable(gm, "goTo", { phase: "framing" }),
  },

  Framing: {
    lay: pickPlatform,
    screens: [
      { draws: ["table/framing"], open: stage, ends: true },
      { draws: ["table/cast-drawer"], open: drawer("cast"), ends: true },
    ],
    async moveOn(gm) {
      await endScene(gm);
      await pickPlatform(gm);
    },
  },

  Reflecting: {
    async lay(gm) {
      await startScene(gm);
      await endScene(gm);
      await sendTable(gm, "goTo", { phase: "reflecting" });
      await update(gm, "Shimura", { "system.influence": 20 });
      await sendTable(gm, "inspire", { actor: uuid("Shimura"), target: uuid("Ando") });
      await sendTable(gm, "setOneShot", { oneShot: true });
      await sendTable(gm, "askFeedback");
    },
    screens: [
      { draws: ["table/ending", "table/choice"], open: stage },
      {
        draws: ["chronicle/correction", "chronicle/story"],
        async open(gm) {
          const shown = await press(
            await opened(gm, "chronicle"),
            "[data-action=correct]",
            "[data-action=title]",
          );
          await expect(shown.locator("[data-key=titling]")).toBeAttached();
          return shown;
        },
      },
    ],
    moveOn: (gm) => sendTable(gm, "nextEpisode"),
  },
};

const SHEETS: Record<string, Stage> = {
  "the sheets and a game's own terms": {
    lay: (gm) => update(gm, "Shimura", { "system.history": [{ question: "Why?", answer: "For rice" }] }),
    screens: [
      { draws: ["sheets/pc", "sheets/header", "sheets/beliefs", "sheets/prose"], open: unlocked("Shimura") },
      { draws: ["sheets/npc", "sheets/lines"], open: unlocked("Kikuchiyo the Cruel") },
      { draws: ["sheets/setting"], open: unlocked("NeoNihon") },
      {
        draws: ["sheets/item"],
        async open(gm) {
          const id = await gm.evaluate(async () => {
            const faction = game.items.contents[0] ?? (await Item.create({ name: "Ronin", type: "faction" }));
            return (await faction.sheet.render({ force: true })).id;
          });
          return gm.locator(`[id="${id}"]`);
        },
      },
      {
        draws: ["terms/terms"],
        async open(gm) {
          await press(await openSheet(gm, "NeoNihon"), "[data-action=terms]");
          const shown = gm.locator("#spark-terms");
          // Only a term that has been renamed is asked for its plural.
          if ((await shown.locator('[name="faction"]').inputValue()) === "")
            await shown.locator('[name="faction"]').fill("Clan");
          await expect(shown.locator("[data-field=plural]").first()).toBeAttached();
          return shown;
        },
      },
    ],
    moveOn: startScene,
  },
};

const COMPANIONS: Record<string, Stage> = {
  "the Companions' sheets": {
    async lay(gm) {
      await addCompanions(gm);
      await update(gm, "Wren", { "system.advances": 1 });
      await update(gm, "Sorrel", { "system.effects": [{ id: "a", text: "Fly", cost: 1 }] });
    },
    screens: [
      { draws: ["companions/organisations/sheet"], open: sheet("Ferry Guild") },
      { draws: ["companions/organisations/sheet"], open: unlocked("Salt Company") },
      { draws: ["companions/dice/sheet"], open: unlocked("Wren") },
      { draws: ["companions/seeds/sheet", "companions/seeds/archetype"], open: unlocked("Sorrel") },
      { draws: ["companions/lone-wolf/sheet"], open: unlocked("Iron Heron") },
      {
        draws: ["companions/dice/oracle"],
        async open(gm) {
          await press(await openSheet(gm, "Wren"), "[data-action=oracle]");
          return gm.locator(".sc-oracle");
        },
      },
    ],
    moveOn: startScene,
  },

  "the Companions' cards": {
    lay: addClashes,
    screens: [
      {
        draws: ["companions/organisations/controls", "companions/organisations/card"],
        open: (gm) => Promise.resolve(gm.locator("#chat .chat-log")),
        ends: true,
      },
    ],
    moveOn: (gm) =>
      gm.evaluate(async () => {
        for (const card of game.messages.filter(({ type }) => type === "spark-companions.clash"))
          await card.update({ system: { phase: "ended", ending: "calledOff" } });
      }),
  },
};

export const VISITS: Record<string, Visit> = {
  "the worksheet": { worldOptions: {}, stages: WORKSHEET },
  "the opening": { worldOptions: {}, stages: OPENING },
  "a quick start": { worldOptions: { seed: "quickStart" }, stages: CREATION },
  "a scene": { worldOptions: { seed: "scene" }, stages: SCENE },
  "the time between scenes": { worldOptions: { seed: "factions" }, stages: BETWEEN_SCENES },
  "the sheets": { worldOptions: { seed: "factions" }, stages: SHEETS },
  "the Companions": { worldOptions: { seed: "factions", modules: ["companions/dist"] }, stages: COMPANIONS },
};
