/** What can be dropped on the stage or on a place: a Face or a Major NPC, a picture, a Scene or a Playlist. */
import { world } from "../../foundry/world";
import { sendTable } from "../../campaign/table/commands";
import { Refusal } from "../../rules/refusal";
import { isPicture, placeOf } from "../../rules/table/stage";
import { attempt } from "../../foundry/notify";
import { isField } from "../../ui/forms/fields";

/** The drag data of a document, or of a file in Foundry's file browser. */
interface Dragged {
  type?: string;
  uuid?: string;
  texture?: { src?: string };
}

async function pictureOf({ uuid, texture }: Dragged): Promise<string | null | undefined> {
  const document: unknown = uuid ? await fromUuid(uuid) : undefined;
  if (document instanceof JournalEntryPage) return document.src;
  return texture?.src;
}

/** Puts a file from the GM's computer in the world's folder, under a name that overwrites nothing. */
async function upload(file: File): Promise<string> {
  if (!game.user.isGM) throw new Refusal("Table.Refusal.GMOnly");
  if (!isPicture(file.name)) throw new Refusal("Stage.Refusal.NotAPicture");
  if (!game.user.can("FILES_UPLOAD")) throw new Refusal("Stage.Refusal.NotUploaded");
  const name = `${foundry.utils.randomID(6)}-${file.name.replace(/[^\w.]+/g, "-")}`;
  const renamed = new File([file], name, { type: file.type });
  const FilePicker = foundry.applications.apps.FilePicker.implementation;
  const stored = await FilePicker.upload("data", `worlds/${game.world.id}`, renamed, {}, { notify: false });
  if (!stored || !stored.path) throw new Refusal("Stage.Refusal.NotUploaded");
  return stored.path;
}

/** On the stage, a Scene or a Playlist goes to the place where the scene is set. */
async function link(field: "scene" | "playlist", uuid: string, droppedOn?: string): Promise<void> {
  if (!game.user.isGM) throw new Refusal("Table.Refusal.GMOnly");
  const table = world.setting()?.system.table;
  const id = droppedOn ?? (table && placeOf(table)?.id);
  if (!id) throw new Refusal("Places.Refusal.Nowhere");
  if (uuid.startsWith("Compendium.")) throw new Refusal("Places.Refusal.InCompendium");
  // A single sound stands for its Playlist.
  await sendTable({ type: "editPlace", id, field, text: uuid.split(".")[1] ?? "" });
}

/** A picture that is dropped on a place becomes that place's. Anywhere else, it lasts for this scene. */
async function dropOnStage(event: DragEvent): Promise<void> {
  const [file] = event.dataTransfer?.files ?? [];
  const address = event.dataTransfer?.getData("text/uri-list") ?? "";
  const dragged = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as Dragged;
  const { type, uuid = "" } = dragged;
  const id = (event.target as Element).closest<HTMLElement>("[data-place]")?.dataset.place;
  if (type === "Actor") return sendTable({ type: "enter", npc: uuid });
  if (type === "Scene") return link("scene", uuid, id);
  if (type === "Playlist" || type === "PlaylistSound") return link("playlist", uuid, id);
  // A dragged portrait or page brings its image as a file too.
  const picture = file && !type ? await upload(file) : ((await pictureOf(dragged)) ?? address);
  if (!picture) throw new Refusal("Stage.Refusal.NotDroppable");
  await sendTable(
    id ? { type: "editPlace", id, field: "picture", text: picture } : { type: "setPicture", picture },
  );
}

/** Lets the stage and the drawer take drops. Text can still be dragged into a field. */
export function acceptDrops(element: HTMLElement): void {
  const onDrag = (event: DragEvent): void => {
    if (isField(event.target) || !(event.target as Element).closest(".sp-stage, .sp-drawer")) return;
    event.preventDefault();
    if (event.type === "drop") void attempt(() => dropOnStage(event));
  };
  element.addEventListener("dragover", onDrag);
  element.addEventListener("drop", onDrag);
}
