/** Where scenes are set. The GM keeps the list, and whoever frames the Platform picks from it or adds to it. */
import { sameText } from "../../util/text";
import { LIMITS } from "../limits";
import { newPlace, placeNamed, placesFrom, type Place } from "../place";
import { Refusal } from "../refusal";
import { requireWriter } from "./framing";
import { command, type TableMove } from "./move";
import { requirePhase } from "./people";
import { requirePicture } from "./stage";

const PLACE_FIELDS = ["name", "line", "picture", "scene", "playlist"] as const;
export type PlaceField = (typeof PLACE_FIELDS)[number];

const oneLine = (text: string): string => text.replace(/\s+/g, " ");

function requireNewName(others: Place[], name: string): void {
  if (!name) throw new Refusal("Referee.Refusal.Blank");
  if (name.length > LIMITS.name) throw new Refusal("Setup.Refusal.TooLong", { max: LIMITS.name });
  if (placeNamed(others, name)) throw new Refusal("Places.Refusal.Exists", { name });
}

function addPlace({ table, newId, pictureFor }: TableMove, name: string): Place {
  requireNewName(table.places, name);
  if (table.places.length >= LIMITS.list) throw new Refusal("Places.Refusal.Full", { most: LIMITS.list });
  const place = newPlace(newId(), { name: oneLine(name), line: "", picture: pictureFor(name) });
  table.places.push(place);
  return place;
}

function requirePlace({ table }: TableMove, id: string): Place {
  const place = table.places.find((each) => each.id === id);
  if (!place) throw new Refusal("Places.Refusal.Gone");
  return place;
}

export const PLACES = {
  /** Sets the scene in the place of this name, which is added if there is none. A blank name leaves the place. */
  setPlace: command({
    sceneBound: true,
    fields: (is) => ({ name: is.text }),
    play(move, { name }) {
      const { scene, places } = move.table;
      if (!move.isGM) requirePhase(move, "framing", "collaborating");
      requireWriter(move, "platform");
      scene.place = name && (placeNamed(places, name) ?? addPlace(move, name)).id;
      scene.picture = "";
    },
  }),

  addPlace: command({
    gmOnly: true,
    fields: (is) => ({ name: is.filled(is.name) }),
    play: (move, { name }) => void addPlace(move, name),
  }),

  editPlace: command({
    gmOnly: true,
    fields: (is) => ({ id: is.reference, field: is.oneOf(PLACE_FIELDS), text: is.text }),
    play(move, { id, field, text }) {
      const place = requirePlace(move, id);
      const others = move.table.places.filter((other) => other !== place);
      if (field === "name") requireNewName(others, text);
      if (field === "picture") requirePicture(text);
      place[field] = field === "picture" ? text : oneLine(text);
    },
  }),

  /** Earlier scenes keep its name and its picture. */
  removePlace: command({
    gmOnly: true,
    fields: (is) => ({ id: is.reference }),
    play(move, { id }) {
      const { table } = move;
      const place = requirePlace(move, id);
      table.places = table.places.filter((other) => other !== place);
      if (table.scene.place === id) table.scene.place = "";
    },
  }),

  /** Folds everyone's Table away, or brings them back. */
  showCanvas: command({
    gmOnly: true,
    fields: (is) => ({ shown: is.flag }),
    play({ table }, { shown }) {
      table.isCanvasShown = shown;
    },
  }),

  /** Gives a campaign that was begun before there were places those of its setting. It does so only once. */
  layPlaces: command({
    internal: true,
    gmOnly: true,
    fields: (is) => ({ places: is.listOf(is.group({ name: is.text, line: is.text, picture: is.text })) }),
    play({ table }, { places }) {
      if (table.hasHadPlaces) return;
      const isNew = (place: Place): boolean =>
        !table.places.some(({ id, name }) => id === place.id || sameText(name, place.name));
      table.places.push(...placesFrom(places).filter(isNew));
      table.hasHadPlaces = true;
    },
  }),
};
