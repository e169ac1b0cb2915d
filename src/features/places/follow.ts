/** Foundry's active Scene and its music follow the place, and the campaign. Only the referee's tab changes them. */
import { library } from "../../campaign/packs/library";
import { packFlags } from "../../campaign/packs/packed";
import { sendTable, unasked } from "../../campaign/table/commands";
import { systemOf } from "../../data/system";
import { activeSetting, allSettings } from "../../foundry/active-setting";
import { attempt } from "../../foundry/notify";
import { guardWrite } from "../../foundry/sync/connection";
import { isRefereeing } from "../../foundry/sync/referee";
import { world } from "../../foundry/world";
import { same } from "../../referee/changes";
import { idIn } from "../../referee/world";
import { placeOf } from "../../rules/table/stage";
import { documentHooks, watch } from "../../ui/watch";
import { isBuilt } from "../../rules/setup/state";

/** The campaign in play, the place of its scene, and the ids of what is linked to that. Any may be blank. */
type Whereabouts = Record<"campaign" | "place" | "scene" | "playlist", string>;

function whereabouts(): Whereabouts {
  const setting = activeSetting();
  const table = systemOf(setting, "setting")?.table;
  const { id = "", scene = "", playlist = "" } = (table && placeOf(table)) ?? {};
  return { campaign: setting?.uuid ?? "", place: id, scene, playlist };
}

/** A place's own Playlist, and that of its Scene. One that was deleted is simply missing. */
function musicOf({ scene, playlist }: Whereabouts): Playlist.Implementation[] {
  const both = [game.playlists.get(playlist), game.scenes.get(scene)?.playlist];
  return [...new Set(both)].flatMap((each) => each ?? []);
}

async function move(from: Whereabouts, to: Whereabouts): Promise<void> {
  const [before, after] = [musicOf(from), musicOf(to)];
  for (const playlist of before) {
    if (playlist.playing && !after.includes(playlist)) await guardWrite(() => playlist.stopAll());
  }
  const scene = game.scenes.get(to.scene);
  const isNewScene = scene && !scene.active && (from.place !== to.place || from.scene !== to.scene);
  if (isNewScene) await guardWrite(() => scene.activate());
  // Foundry starts a Scene's own Playlist as it activates it. Music that the GM stopped by hand stays stopped.
  const due = after.filter(
    (playlist) => !before.includes(playlist) && !(isNewScene && playlist === scene.playlist),
  );
  for (const playlist of due) if (!playlist.playing) await guardWrite(() => playlist.playAll());
}

/** Whether a Scene came with another published setting, or is linked only to another campaign's places. */
function isOfAnotherCampaign(scene: Scene.Implementation): boolean {
  const own = systemOf(activeSetting(), "setting");
  const links = (system: typeof own): boolean =>
    system?.table.places.some((place) => place.scene === scene.id) ?? false;
  const { setting: cameWith } = packFlags(scene);
  if (links(own) || (cameWith && cameWith === own?.setup.source)) return false;
  return Boolean(cameWith) || allSettings().some((setting) => links(systemOf(setting, "setting")));
}

/** Another campaign's Scene gives way to this one's landing Scene, or to an empty canvas. */
async function showOwnScene(): Promise<void> {
  const { active } = game.scenes;
  if (active && !isOfAnotherCampaign(active)) return;
  const source = await library.readySetting(world.setting()?.system.setup.source ?? "");
  const landing = game.scenes.get(idIn(source?.starter?.packed?.landing ?? ""));
  if (landing) await guardWrite(() => landing.activate());
  else if (active) await guardWrite(() => active.update({ active: false }));
}

/** A campaign that was begun before there were places gets those of its setting. */
async function layMissingPlaces(): Promise<void> {
  const setting = world.setting();
  if (!setting || !game.user.isActiveGM) return;
  const { table, setup } = setting.system;
  if (table.hasHadPlaces || !isBuilt(setup)) return;
  const source = await library.readySetting(setup.source || (packFlags(setting).setting ?? ""));
  const isStillInPlay = activeSetting()?.uuid === setting.uuid;
  if (source?.places?.length && isStillInPlay) await sendTable({ type: "layPlaces", places: source.places });
}

/** It acts on changes only, so a reload starts no music. */
export function followPlaces(): void {
  const turns = new foundry.utils.Semaphore(1);
  let last = whereabouts();
  const follow = async (from: Whereabouts, to: Whereabouts): Promise<void> => {
    if (!(await isRefereeing())) return;
    if (from.campaign !== to.campaign) await showOwnScene();
    await move(from, to);
  };
  watch(documentHooks("Actor", "Setting"), () => {
    const [from, to] = [last, (last = whereabouts())];
    if (same(from, to)) return;
    void attempt(() => turns.add(() => follow(from, to)));
    if (from.campaign !== to.campaign) void unasked(layMissingPlaces());
  });
  // A worksheet that an earlier version began has no places, so they are added once it is built.
  Hooks.on("spark-rpg.setupDone", () => void unasked(layMissingPlaces()));
  void unasked(layMissingPlaces());
}
