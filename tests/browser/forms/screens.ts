/**
 * Every screen that has a box for words. `every-box.spec.ts` fills all the boxes of each, so a new box on one of
 * these screens needs only its template in `draws`. A new screen is one more entry, in a stage where it can open.
 */
import type { Page } from "@playwright/test";
import { companionCast } from "../../../scripts/demo/companions";
import { loadDice, update, uuid } from "../support";
import { openConflict } from "../support/card";
import { sendAll, sendTable, startScene } from "../support/table";
import type { WorldOptions } from "../support/world";
import type { Step } from "./in-tab";

export interface Screen {
  /** The templates whose boxes are all on this screen. */
  draws: string[];
  way: Step[];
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

const TABLE = { open: "table" };
const SETUP = [{ open: "setup" }];
const STAGE = [TABLE, { within: ".sp-stage" }];
const drawer = (id: string) => [TABLE, { press: `[data-drawer="${id}"]` }, { within: ".sp-drawer" }];

const NAME = '.sp-sheet-header [data-path="name"]';
const unlocked = (sheet: string) => [
  { sheet },
  { press: "[data-action=lock]", unless: NAME },
  { until: NAME },
];

const creation = (step: string) => [
  ...SETUP,
  { press: `[data-action=create]:not([data-uuid=""])` },
  { press: `[data-step=${step}]` },
  { until: `li[data-key=${step}][aria-current]` },
];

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
  await loadDice(gm, [8, 3, 2, 1]);
  const pick = { actor: uuid("NeoNihon"), part: "platform" };
  await sendAll(gm, ["goTo", { phase: "framing" }], "rollFraming", ["pick", pick]);
}

const endScene = (gm: Page) => sendAll(gm, ["goTo", { phase: "closing" }], "endScene");

const factionIds = (gm: Page) =>
  gm.evaluate(() => game.actors.getName("NeoNihon").itemTypes.faction.map(({ id }) => id));

/** Starts the next episode, in which Shimura ties the two Factions. */
async function tieAsShimura(gm: Page) {
  const [from, to] = await factionIds(gm);
  await loadDice(gm, [4, 3, 2]);
  const tie = { actor: uuid("Shimura"), from, to, text: "spies on" };
  await sendAll(gm, ["goTo", { phase: "reflecting" }], "nextEpisode", "rollAdvancing", ["tie", tie]);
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
      { draws: ["notes/paste"], way: [{ notes: "" }] },
      { draws: ["notes/box", "notes/add"], way: [{ notes: "file:dusk" }] },
      { draws: ["setup/step", "setup/add"], way: SETUP, ends: true },
    ],
    moveOn: toStep(2),
  },

  "the worksheet's fields": {
    lay: toStep(3),
    screens: [{ draws: ["setup/field"], way: SETUP, ends: true }],
    moveOn: toStep(4),
  },

  "the worksheet's ties": {
    lay: toStep(10),
    screens: [{ draws: ["setup/tie"], way: SETUP, ends: true }],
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
    screens: [{ draws: ["ui/topics"], way: SETUP, ends: true }],
    moveOn: turnTo("introduction"),
  },

  "the preludes": {
    lay: turnTo("preludes"),
    screens: [{ draws: ["setup/story"], way: SETUP, ends: true }],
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
        way: creation(step),
      })),
      {
        draws: ["card-editor", "agendas", "hidden", "faction", "line", "notes"].map((name) => `prep/${name}`),
        way: [{ open: "prep" }, { press: "[data-card]" }, { until: "[data-key=editor]" }],
      },
    ],
    moveOn: (gm) => sendTable(gm, "goTo", { phase: "reflecting" }),
  },
};

const SCENE: Record<string, Stage> = {
  "the dialogue and the places": {
    async lay(gm) {
      await sendTable(gm, "addPlace", { name: "The ford" });
      await gm.evaluate(async () => {
        await ChatMessage.create({ content: "Rain falls.", style: CONST.CHAT_MESSAGE_STYLES.IC });
      });
    },
    screens: [
      {
        draws: ["story/column", "story/script"],
        ends: true,
        way: [
          TABLE,
          { within: ".sp-dialogue" },
          { press: ".sp-spoken-edit", unless: ".sp-spoken-form" },
          { until: ".sp-spoken-form" },
        ],
      },
      { draws: ["table/places"], way: drawer("places"), ends: true },
      {
        draws: ["table/places"],
        way: [
          ...drawer("places"),
          { press: "[data-action=editPlace]" },
          { until: "[data-action=placePicture]" },
        ],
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
      { draws: ["table/closing"], way: STAGE, ends: true },
      { draws: ["table/words"], way: drawer("words"), ends: true },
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
        way: [
          TABLE,
          { within: ".spark-card" },
          { set: "[data-draft=speaker]", to: "minor" },
          { until: "[data-draft=npcName]" },
          { unfold: "details[data-fold]" },
          { until: '[data-key^="reword"] textarea' },
        ],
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
      { draws: ["table/advancing"], way: STAGE, ends: true },
      { draws: ["table/tie"], way: drawer("tie"), ends: true },
      { draws: ["ui/topics"], way: drawer("boundaries") },
      { draws: ["map/editor"], way: [{ open: "map" }, { press: "[data-key=join]" }] },
    ],
    async moveOn(gm) {
      await sendTable(gm, "settleAgendas");
      // Only an Agenda that succeeds has a box for its vignette, in the next stage.
      const [faction] = await factionIds(gm);
      await sendTable(gm, "writeAgenda", { faction, text: "Take the ford" });
      await tieAsShimura(gm);
    },
  },

  "the new Agenda card": {
    lay: (gm) => sendTable(gm, "settleAgendas"),
    screens: [
      { draws: ["table/agenda"], way: STAGE, ends: true },
      {
        draws: ["chronicle/seasons"],
        way: [{ open: "chronicle" }, { press: "[data-part=seasons]" }, { until: ".sp-season" }],
      },
    ],
    moveOn: (gm) => sendTable(gm, "goTo", { phase: "framing" }),
  },

  Framing: {
    lay: pickPlatform,
    screens: [
      { draws: ["table/framing"], way: STAGE, ends: true },
      { draws: ["table/cast-drawer"], way: drawer("cast"), ends: true },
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
      const inspiration = { actor: uuid("Shimura"), target: uuid("Ando") };
      await sendAll(gm, ["inspire", inspiration], ["setOneShot", { oneShot: true }], "askFeedback");
    },
    screens: [
      { draws: ["table/ending", "table/choice"], way: STAGE },
      {
        draws: ["chronicle/correction", "chronicle/story"],
        way: [
          { open: "chronicle" },
          { press: "[data-action=correct]" },
          { press: "[data-action=title]" },
          { until: "[data-key=titling]" },
        ],
      },
    ],
    moveOn: (gm) => sendTable(gm, "nextEpisode"),
  },
};

const SHEETS: Record<string, Stage> = {
  "the sheets, a game's own terms, and the Companions' cards": {
    async lay(gm) {
      await update(gm, "Shimura", { "system.history": [{ question: "Why?", answer: "For rice" }] });
      await gm.evaluate(async () => void (await Item.create({ name: "Ronin", type: "faction" })));
      await addCompanions(gm);
      await update(gm, "Wren", { "system.advances": 1 });
      await update(gm, "Sorrel", { "system.effects": [{ id: "a", text: "Fly", cost: 1 }] });
      await addClashes(gm);
    },
    screens: [
      { draws: ["sheets/pc", "sheets/header", "sheets/beliefs", "sheets/prose"], way: unlocked("Shimura") },
      { draws: ["sheets/npc", "sheets/lines"], way: unlocked("Kikuchiyo the Cruel") },
      { draws: ["sheets/setting"], way: unlocked("NeoNihon") },
      { draws: ["sheets/item"], way: [{ sheet: "Ronin" }] },
      {
        draws: ["terms/terms"],
        way: [
          { sheet: "NeoNihon" },
          { press: "[data-action=terms]" },
          { at: "#spark-terms" },
          // Only a term that has been renamed is asked for its plural.
          { set: '[name="faction"]', to: "Clan" },
          { until: "[data-field=plural]" },
        ],
      },
      { draws: ["companions/organisations/sheet"], way: [{ sheet: "Ferry Guild" }] },
      { draws: ["companions/organisations/sheet"], way: unlocked("Salt Company") },
      { draws: ["companions/dice/sheet"], way: unlocked("Wren") },
      { draws: ["companions/seeds/sheet", "companions/seeds/archetype"], way: unlocked("Sorrel") },
      { draws: ["companions/lone-wolf/sheet"], way: unlocked("Iron Heron") },
      {
        draws: ["companions/dice/oracle"],
        way: [{ sheet: "Wren" }, { press: "[data-action=oracle]" }, { at: ".sc-oracle" }],
      },
      {
        draws: ["companions/organisations/controls", "companions/organisations/card"],
        way: [{ at: "#chat .chat-log" }],
        ends: true,
      },
    ],
    async moveOn(gm) {
      await startScene(gm);
      await gm.evaluate(async () => {
        for (const card of game.messages.filter(({ type }) => type === "spark-companions.clash"))
          await card.update({ system: { phase: "ended", ending: "calledOff" } });
      });
    },
  },
};

export const VISITS: Record<string, Visit> = {
  "the worksheet": { worldOptions: {}, stages: WORKSHEET },
  "the opening": { worldOptions: {}, stages: OPENING },
  "a quick start": { worldOptions: { seed: "quickStart" }, stages: CREATION },
  "a scene": { worldOptions: { seed: "scene" }, stages: SCENE },
  "the time between scenes": { worldOptions: { seed: "factions" }, stages: BETWEEN_SCENES },
  "the sheets and the Companions": {
    worldOptions: { seed: "factions", modules: ["companions/dist"] },
    stages: SHEETS,
  },
};
