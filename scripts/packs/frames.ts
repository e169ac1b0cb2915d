/** The frames of a starter or a later episode: as prep reads them, and as a journal page shows them. */
import { placeFromText } from "../../src/rules/place";
import type { Aim, CastMember, Frame } from "../../src/rules/setup/starter";
import { beliefId } from "./actors";
import type { FrameData, StarterData } from "./formats";
import type { Library } from "./library";
import type { Source } from "./sources";

/** Where some frames are written, and what they may refer to. */
export interface Framing {
  library: Library;
  source: Source<"JournalEntry">;
  starter: StarterData;
  field: string;
  /** The names of the NPCs that this episode and those before it bring in. */
  newNpcs: string[];
}

/** The Setting or the ready PC that holds a Belief. */
function holderOf(library: Library, source: Source, wording: string): Source<"Actor"> | undefined {
  return library.beside(source, "Actor").find(({ data }) => data.beliefs.includes(wording));
}

function aimAt({ library, source, starter }: Framing, field: string, wording: string): Aim {
  const holder = holderOf(library, source, wording);
  const isPc = holder?.data.type === "pc";
  if (!holder || (!isPc && !starter.beliefs.includes(wording))) {
    source.report(field, `"${wording}" is neither a ready PC's Belief nor one of the starter's`);
  }
  return { pc: isPc ? holder.id : "", belief: holder ? beliefId(holder, wording) : "" };
}

const isPath = (entry: string): boolean => entry.includes("/");

function castMember({ library, source, newNpcs }: Framing, field: string, entry: string): CastMember {
  if (!isPath(entry)) {
    if (!newNpcs.includes(entry)) source.report(field, `"${entry}" is neither a path nor a new NPC's name`);
    return { name: entry };
  }
  const actor = library.find(source, field, entry);
  if (actor && !(actor.type === "Actor" && ["face", "majorNpc"].includes(actor.data.type))) {
    source.report(field, `"${entry}" is neither a Face nor a Major NPC`);
  }
  return { name: actor?.data.name ?? "", uuid: actor && library.uuid(actor) };
}

function checkPlace({ library, source }: Framing, field: string, place: string): void {
  const tables = library.beside(source, "RollTable").filter(({ data }) => data.role === "places");
  const names = tables
    .flatMap(({ data }) => data.results)
    .flatMap((result) => (typeof result === "string" ? result : "place" in result ? result.place : []))
    .map((line) => placeFromText(line).name);
  if (!names.includes(place)) {
    source.report(field, `"${place}" is not in the setting's table of places`);
  }
}

export function packedFrames(framing: Framing, frames: FrameData[]): Frame[] {
  return frames.map(({ aims, cast, place = "", note = "", ...frame }, index) => {
    const field = `${framing.field}.${index}`;
    if (frames.findIndex(({ title }) => title === frame.title) < index) {
      framing.source.report(`${field}.title`, `another frame is named "${frame.title}"`);
    }
    if (place) checkPlace(framing, `${field}.place`, place);
    return {
      ...frame,
      aims: aims.map((wording, at) => aimAt(framing, `${field}.aims.${at}`, wording)),
      cast: cast.map((entry, at) => castMember(framing, `${field}.cast.${at}`, entry)),
      place,
      note,
    };
  });
}

/** The frames as Markdown. */
export function framesText(library: Library, source: Source, frames: FrameData[]): string {
  const aim = (wording: string): string =>
    `- *${wording}* (${holderOf(library, source, wording)?.data.name})`;
  const person = (entry: string): string =>
    isPath(entry) ? `[${library.find(source, "frames", entry)?.data.name}](@${entry})` : entry;
  const blocks = frames.flatMap(({ title, platform, tilt, question, aims, cast, place, note }) => {
    const rows = {
      Platform: platform,
      Tilt: tilt,
      Question: question,
      Place: place,
      Cast: cast.map(person).join(", "),
      Note: note,
    };
    const filled = Object.entries(rows).flatMap(([label, text]) => (text ? `**${label}.** ${text}` : []));
    return [`## ${title}`, ...filled, aims.map(aim).join("\n")];
  });
  const advice = "Take them in any order, whole or in part. Under each are the Beliefs that it is aimed at.";
  return [advice, ...blocks].join("\n\n");
}
