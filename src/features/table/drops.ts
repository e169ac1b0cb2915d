/** What can be dropped on the stage: a Face or a Major NPC, or a picture of the place. */
import { attempt } from "../../foundry/notify";
import { sendTable } from "../../campaign/table/commands";
import { Refusal } from "../../rules/refusal";
import { isPicture } from "../../rules/table/stage";

/** The drag data of a document, or of a file in Foundry's file browser. */
interface Dragged {
  type?: string;
  uuid?: string;
  texture?: { src?: string };
}

const setPicture = (picture: string): Promise<void> => sendTable({ type: "setPicture", picture });

async function pictureOf({ uuid, texture }: Dragged): Promise<string | null | undefined> {
  const document: unknown = uuid ? await fromUuid(uuid) : undefined;
  if (document instanceof JournalEntryPage) return document.src;
  return texture?.src;
}

/** Puts a file from the GM's computer in the world's folder, under a name that overwrites nothing. */
async function upload(file: File): Promise<void> {
  if (!game.user.isGM) throw new Refusal("Table.Refusal.GMOnly");
  if (!isPicture(file.name)) throw new Refusal("Stage.Refusal.NotAPicture");
  if (!game.user.can("FILES_UPLOAD")) throw new Refusal("Stage.Refusal.NotUploaded");
  const name = `${foundry.utils.randomID(6)}-${file.name.replace(/[^\w.]+/g, "-")}`;
  const renamed = new File([file], name, { type: file.type });
  const FilePicker = foundry.applications.apps.FilePicker.implementation;
  const stored = await FilePicker.upload("data", `worlds/${game.world.id}`, renamed, {}, { notify: false });
  if (!stored || !stored.path) throw new Refusal("Stage.Refusal.NotUploaded");
  await setPicture(stored.path);
}

export async function dropOnStage(event: DragEvent): Promise<void> {
  const [file] = event.dataTransfer?.files ?? [];
  const address = event.dataTransfer?.getData("text/uri-list") ?? "";
  const dragged = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as Dragged;
  if (dragged.type === "Actor") return sendTable({ type: "enter", npc: dragged.uuid ?? "" });
  // A dragged portrait or page brings its image as a file too.
  if (file && !dragged.type) return upload(file);
  const picture = (await pictureOf(dragged)) ?? address;
  if (!picture) throw new Refusal("Stage.Refusal.NotDroppable");
  await setPicture(picture);
}

export async function browseForPicture(current: string): Promise<void> {
  if (!game.user.can("FILES_BROWSE")) throw new Refusal("Sheet.NoFiles");
  const callback = (picture: string): void => void attempt(() => setPicture(picture));
  const FilePicker = foundry.applications.apps.FilePicker.implementation;
  await new FilePicker({ type: "image", current, callback }).browse();
}
