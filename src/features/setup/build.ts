/** Turns a sealed worksheet into documents. Each has a fixed id, so a build that was cut off can run again. */
import { idStart } from "../../data/id";
import type { SettingData } from "../../data/stored";
import { t } from "../../foundry/i18n";
import { send } from "../../foundry/sync/referee";
import { world } from "../../foundry/world";
import type { ReadySetting } from "../../referee/setup/library";
import { isType, SORT_STEP, uuidOf, type Stored } from "../../referee/world";
import { LEVELS } from "../../rules/prep/ownership";
import { sourceFaction } from "../../rules/setup/source";
import type { FactionDraft } from "../../rules/setup/state";
import { chosenBeliefs, chosenFactions } from "../../rules/setup/steps";
import { bringFace } from "../../campaign/packs/add-faction";
import { library } from "../../campaign/packs/library";
import { addStarterToPrep } from "../prep";
import { noteSteps } from "./build-notes";
import { createIfMissing, sceneSteps, storySteps, type BuildStep } from "./build-starter";
import { keepLook, worldLook } from "./look";

type Setting = Stored<SettingData>;

export interface Progress {
  done: number;
  total: number;
  label: string;
}

async function addFaction(
  setting: Setting,
  draft: FactionDraft,
  index: number,
  readySetting?: ReadySetting,
): Promise<void> {
  const source = sourceFaction(readySetting, draft);
  const packed = draft.uuid ? await fromUuid<Item.OfType<"faction">>(draft.uuid) : null;
  const packedFace = packed && (await fromUuid<Actor.Implementation>(packed.system.face));
  const further = source?.face.strengths.slice(2) ?? [];
  const strengths = [draft.firstStrength, draft.secondStrength, ...further].filter(Boolean);
  // A quick start doesn't stop to ask for what a setting file left out.
  const faceName = draft.faceName || t("Setup.FaceOf", { name: draft.name });
  const face = packedFace
    ? (await bringFace(packedFace)).uuid
    : await createIfMissing("Actor", {
        _id: idStart(setting._id) + draft.id.slice(-6),
        name: faceName,
        type: "face",
        img: source?.face.img,
        ownership: { default: LEVELS.limited },
        system: { strengths, weakness: draft.weakness, description: source?.face.description ?? "" },
      });

  const belief = setting.system.setup.beliefs.find(({ id }) => id === draft.belief)?.text ?? "";
  const { mandate, sampleAgendas: agendas } = draft;
  const system = { mandate, belief, face, faceName, agendas, description: source?.description ?? "" };
  const item = {
    _id: draft.id,
    name: draft.name,
    type: "faction",
    img: draft.img || undefined,
    sort: (index + 4) * SORT_STEP,
  };
  await createIfMissing("Item", { ...item, system }, setting.uuid);
}

/** The steps of a lane run in order. The lanes run side by side, which saves time on a slow connection. */
function lanesFor(setting: Setting, readySetting?: ReadySetting): BuildStep[][] {
  const { setup } = setting.system;
  const { starter, readyPcs = [] } = readySetting ?? {};
  const beliefs = chosenBeliefs(setup).map(({ id, text }, index): BuildStep => {
    const belief = { _id: id, name: text, type: "belief", sort: (index + 1) * SORT_STEP };
    return [text, () => createIfMissing("Item", belief, setting.uuid)];
  });
  const { emblems } = worldLook(setting, readySetting);
  const factions = chosenFactions(setup).map((draft, index): BuildStep => [
    draft.name,
    () => addFaction(setting, { ...draft, img: emblems.get(draft.id) ?? "" }, index, readySetting),
  ]);
  const pcs = readyPcs
    .filter(({ _id }) => setup.ready.includes(uuidOf("Actor", _id)))
    .map((pc): BuildStep => [
      pc.name,
      () => createIfMissing("Actor", { ...pc, ownership: { default: LEVELS.observer } }),
    ]);
  const story = starter && setup.way === "quick" ? storySteps(setting, starter) : [];
  return [
    factions,
    [[setup.title, () => keepLook(setting, readySetting)], ...beliefs, ...pcs],
    story,
    noteSteps(setting, readySetting),
    starter ? sceneSteps(starter) : [],
  ];
}

async function run(uuid: string): Promise<void> {
  const setting = world.get(uuid);
  if (!isType(setting, "setting") || setting.system.setup.stage !== "building") return;
  const { source, way } = setting.system.setup;
  const readySetting = await library.readySetting(source);
  const lanes = lanesFor(setting, readySetting);
  const total = lanes.flat().length;
  let done = 0;
  const runLane = async (steps: BuildStep[]): Promise<void> => {
    for (const [label, step] of steps) {
      report({ done, total, label });
      await step();
      done += 1;
    }
  };
  const runs = lanes.map(runLane);
  // Wait for every lane before reporting a failure, so that a retry never races with one.
  await Promise.allSettled(runs);
  await Promise.all(runs);
  if (way === "quick" && readySetting?.starter) await addStarterToPrep(setting.uuid);
  await send("setup", setting.uuid, { type: "lay" });
  // Foundry launches paused, and its sign over the new Scene would look like a reason to wait.
  if (game.paused) game.togglePause(false, { broadcast: true });
}

let running: Promise<void> | undefined;

/** How far this tab's build is. Undefined while none is running. */
export let progress: Progress | undefined;

function report(now?: Progress): void {
  progress = now;
  void foundry.applications.instances.get("spark-setup")?.render();
}

/** Builds the Setting's documents, or joins the build that is running. Only a GM can. */
export function build(setting: string): Promise<void> {
  return (running ??= run(setting).finally(() => {
    running = undefined;
    report();
  }));
}
