/** The place of a scene, and the Faces and Major NPCs who are in it. */
import { LIMITS } from "../limits";
import { named } from "../person";
import { Refusal } from "../refusal";
import { command, type Npc, type TableMove, type TableSituation } from "./move";
import { actingAs, attendingPcs, requireAtTable, requireGM, requirePhase } from "./people";
import type { SceneRecord } from "./records";
import { framersOf, type TableState } from "./state";
import { sameText } from "../../util/text";
import type { Place } from "../place";

/** The kinds of file that Foundry takes as an image. */
const PICTURE = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

export const isPicture = (path: string): boolean => PICTURE.test(path);

export const isColour = (text = ""): boolean => /^#[\da-f]{6}$/i.test(text);

/** Who is on stage, in the order of their entrance. Someone who is played is on it, and the deleted are not. */
export function onStage({ table: { scene }, npc }: TableSituation): Npc[] {
  const actors = new Set([...scene.stage, ...scene.cast].map((each) => each.npc));
  return [...actors].flatMap((actor) => npc(actor) ?? []);
}

/** Where the current scene is set, if its place is still there. */
export function placeOf({ places, scene }: Pick<TableState, "places" | "scene">): Place | undefined {
  return places.find(({ id }) => id === scene.place);
}

/** The current scene's picture, or its place's. Blank stands for the setting's backdrop. */
export function pictureOf(table: TableState): string {
  return table.scene.picture || (placeOf(table)?.picture ?? "");
}

/** What the scene's record keeps of the stage. Every player reads it, so it names nobody who is hidden. */
export function stageRecord(situation: TableSituation): Pick<SceneRecord, "place" | "picture" | "stage"> {
  const place = placeOf(situation.table)?.name;
  const picture = pictureOf(situation.table);
  const shown = onStage(situation).filter(({ isHidden }) => !isHidden);
  const stage = shown.map(({ actor, name }) => ({ npc: actor, name }));
  return { ...(place && { place }), ...(picture && { picture }), ...(stage.length > 0 && { stage }) };
}

export function takeOffStage({ scene }: TableState, npc: string): void {
  scene.stage = scene.stage.filter((each) => each.npc !== npc);
  scene.cast = scene.cast.filter((role) => role.npc !== npc);
}

/** The id of the Major NPC that a ready PC becomes while nobody plays them. */
export const npcIdFor = (pc: string): string => `npc${pc.slice(3)}`;

/** As `npcIdFor`, from and to a UUID. */
export const npcOfPc = (pc: string): string => `Actor.${npcIdFor(pc.slice("Actor.".length))}`;

/** Whether someone may play a Major NPC in this scene: the GM, and whoever framed none of it (C7). */
export function mayPlayNpcs(situation: TableSituation, actor: string): boolean {
  return actor === situation.setting.actor || !framersOf(situation.table.scene).includes(actor);
}

export function requirePicture(path: string): void {
  if (path !== "" && !isPicture(path)) throw new Refusal("Stage.Refusal.NotAPicture");
}

function requireNpc(move: TableMove, actor: string): Npc {
  const npc = move.npc(actor);
  if (!npc || (npc.isHidden && !move.isGM)) throw new Refusal("Table.Refusal.NoSuchNpc");
  return npc;
}

export function requireRoomForNpc(npcs: readonly unknown[]): void {
  if (npcs.length >= LIMITS.npcs) throw new Refusal("Table.Refusal.TooManyNpcs", { most: LIMITS.npcs });
}

export function putOnStage(
  move: TableSituation,
  { actor, name, isHidden }: Pick<Npc, "actor" | "name" | "isHidden">,
): void {
  const { scene } = move.table;
  if (isHidden) throw new Refusal("Stage.Refusal.Hidden");
  if (scene.stage.some(({ npc }) => npc === actor)) return;
  // Drop deleted NPCs here, since no screen shows them or could take them off the stage.
  scene.stage = scene.stage.filter(({ npc }) => move.npc(npc));
  if (scene.stage.length >= LIMITS.list) throw new Refusal("Stage.Refusal.Full", { most: LIMITS.list });
  scene.stage.push({ npc: actor, name });
}

export const STAGE = {
  /** A picture for this scene alone. With `always` it is the setting's backdrop, and may bring an accent. */
  setPicture: command({
    gmOnly: true,
    sceneBound: true,
    fields: (is) => ({ picture: is.text, always: is.optional(is.flag), accent: is.optional(is.name) }),
    play(move, { picture, always, accent = "" }) {
      requirePicture(picture);
      move.table.scene.picture = always ? "" : picture;
      if (accent && !isColour(accent)) throw new Refusal("Places.Refusal.NotAColour");
      if (always) Object.assign(move.table, { backdrop: picture, accent });
    },
  }),

  /** Anyone in the scene may bring on a Major NPC. The Faces are the GM's (C7). */
  enter: command({
    sceneBound: true,
    fields: (is) => ({ npc: is.reference }),
    play(move, given) {
      requireAtTable(move);
      const npc = requireNpc(move, given.npc);
      if (npc.isFace) requireGM(move);
      putOnStage(move, npc);
    },
  }),

  /** Takes someone off the stage, and from whoever played them. */
  exit: command({
    sceneBound: true,
    fields: (is) => ({ npc: is.reference }),
    play(move, { npc }) {
      requireAtTable(move);
      if (move.npc(npc)?.isFace) requireGM(move);
      takeOffStage(move.table, npc);
    },
  }),

  /** Takes up a Major NPC for this scene, or puts them down. Control can be shared. */
  playNpc: command({
    fields: (is) => ({ actor: is.reference, npc: is.reference, playing: is.flag }),
    play(move, given) {
      const { scene } = move.table;
      const person = actingAs(move, given.actor);
      requirePhase(move, "framing", "collaborating");
      scene.cast = scene.cast.filter((role) => role.actor !== given.actor || role.npc !== given.npc);
      if (!given.playing) return;
      // The player of a retired PC may still play NPCs.
      if (![move.setting, ...attendingPcs(move)].includes(person))
        throw new Refusal("Table.Refusal.Absent", { name: person.name });
      const npc = requireNpc(move, given.npc);
      if (npc.isFace) throw new Refusal("Table.Refusal.NoSuchNpc");
      if (!mayPlayNpcs(move, person.actor)) throw new Refusal("Table.Refusal.Framed", { name: person.name });
      // The GM may play someone whom only she knows of.
      if (!npc.isHidden || person !== move.setting) putOnStage(move, npc);
      scene.cast.push({ ...named(person), npc: npc.actor });
      if (!scene.played.some((role) => role.actor === person.actor && role.npc === npc.actor))
        scene.played.push({ actor: person.actor, npc: npc.actor });
    },
  }),

  /** Naming a Minor NPC makes them a Major one, with one Strength (C7, S4). With `enter`, they come on stage. */
  nameNpc: command({
    fields: (is) => ({
      name: is.filled(is.name),
      strength: is.name,
      img: is.optional(is.text),
      enter: is.optional(is.flag),
    }),
    play(move, { name, strength, img = "", enter }) {
      requireAtTable(move);
      requirePicture(img);
      if (!strength) throw new Refusal("Table.Refusal.NeedsStrength");
      const npcs = move.majorNpcs();
      // A refusal would give away the name of someone who is hidden.
      if (npcs.some((npc) => !npc.isHidden && sameText(npc.name, name))) {
        throw new Refusal("Table.Refusal.NpcExists", { name });
      }
      requireRoomForNpc(npcs);
      const id = move.newId();
      move.changes.push({ type: "npc", id, name, strength, img });
      if (enter) putOnStage(move, { actor: `Actor.${id}`, name, isHidden: false });
    },
  }),
};
