/** The places where scenes are set. */
import { sameText } from "../util/text";
import { mentions } from "../util/mentions";

/** A place as a published setting, a setting file or a page of notes gives it. */
export interface SourcePlace {
  name: string;
  /** What makes it worth a scene, or blank. */
  line: string;
  /** The path of a wide picture. Blank stands for the setting's backdrop. */
  picture: string;
}

export interface Place extends SourcePlace {
  id: string;
  /** The ids of the Foundry Scene and the Playlist that the GM linked. Either may be blank, or deleted. */
  scene: string;
  playlist: string;
}

export function newPlace(id: string, place: SourcePlace): Place {
  return { id, name: place.name, line: place.line, picture: place.picture, scene: "", playlist: "" };
}

/** A setting's places, with the same ids each time. */
export function placesFrom(places: SourcePlace[] = []): Place[] {
  return places.map((place, index) => newPlace(`place${index + 1}`, place));
}

export function placeNamed(places: Place[], name: string): Place | undefined {
  return places.find((place) => sameText(place.name, name));
}

/** Reads a place that is written on one line. Its name ends at the first comma, colon or dash. */
export function placeFromText(text: string, picture = ""): SourcePlace {
  const mark = /[,:]\s| [-–—] /.exec(text);
  if (!mark?.index) return { name: text, line: "", picture };
  return {
    name: text.slice(0, mark.index).trim(),
    line: text.slice(mark.index + mark[0].length).trim(),
    picture,
  };
}

/** A place on one line, which can serve as a Platform. */
export function placeAsText({ name, line }: SourcePlace): string {
  if (!line) return name;
  return /^\p{Lu}/u.test(line) ? `${name}: ${line}` : `${name}, ${line}`;
}

/** The places whose words name none of these NPCs and Factions. */
export function placesWithout(places: Place[], hiddenNames: Iterable<string>): Place[] {
  const names = [...hiddenNames];
  return places.filter((place) => !names.some((name) => mentions(placeAsText(place), name)));
}
