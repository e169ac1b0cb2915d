/** Who may move and link what on the relationship map. Drawing it is the map feature's job. */
import { commandsOf, playRule, type CommandOf, type Field, type FieldKinds } from "../command";
import { Refusal } from "../refusal";
import { MAX_LINKS, MOST_DRAWN, REACH, type MapState, type Position } from "./state";
import { joins, type Pair } from "../tie";

/** The map, and the ids of everything that can be on it. */
export interface MapSituation {
  map: MapState;
  factions: string[];
  pcs: string[];
  npcs: string[];
}

export interface MapCaller {
  isGM: boolean;
  owns: (uuid: string) => boolean;
}

/** One command being played. Its `map` is a copy, which the rules change in place. */
interface MapMove extends MapSituation {
  isGM: boolean;
  /** Every id that can be on the map. */
  known: Set<string>;
  /** The sender's PCs. */
  own: string[];
}

const command = commandsOf<MapMove>();

function placeField(is: FieldKinds): Field<Position> {
  return is.group({ id: is.reference, x: is.between(-REACH, REACH), y: is.between(-REACH, REACH) });
}

/** Removes the link between two nodes, if the sender may. A player needs a PC of their own at one end. */
function unlink({ map, known, factions, isGM, own }: MapMove, { from, to }: Pair): void {
  if (from === to) throw new Refusal("Map.Refusal.Self");
  if (!known.has(from) || !known.has(to)) throw new Refusal("Map.Refusal.Gone");
  if (factions.includes(from) && factions.includes(to)) throw new Refusal("Map.Refusal.IsTie");
  if (!isGM && !own.includes(from) && !own.includes(to)) throw new Refusal("Map.Refusal.NotYours");
  map.links = map.links.filter((link) => !joins(link, { from, to }));
}

/** Every command of the map, by its `type`. */
export const MAP_COMMANDS = {
  /** Puts one node in its place. `around` is where the sender saw the rest, which then stay put as well. */
  move: command({
    fields: (is) => ({
      place: placeField(is),
      around: is.withDefault(is.listOf(placeField(is), MOST_DRAWN.cards), []),
    }),
    play({ map, known, isGM, own }, { place, around }) {
      if (!isGM && own.length === 0) throw new Refusal("Map.Refusal.NotSeated");
      if (!known.has(place.id)) throw new Refusal("Map.Refusal.Gone");
      // Later entries win, so that two people can drag at once without undoing each other.
      const all = [...around, ...map.places, place].filter(({ id }) => known.has(id));
      map.places = [...new Map(all.map((each) => [each.id, each])).values()];
    },
  }),

  /** Forgets where people put things, so that the map lays itself out again. */
  arrange: command({
    fields: () => ({}),
    play({ map, isGM }) {
      if (!isGM) throw new Refusal("Map.Refusal.GMArranges");
      map.places = [];
    },
  }),

  /** Makes a link, in place of any that the pair has. */
  link: command({
    fields: (is) => ({
      from: is.reference,
      to: is.reference,
      text: is.filled(is.name),
      mutual: is.withDefault(is.flag, false),
    }),
    play(move, { from, to, text, mutual }) {
      unlink(move, { from, to });
      if (move.map.links.length >= MAX_LINKS) throw new Refusal("Map.Refusal.Full", { limit: MAX_LINKS });
      move.map.links.push({ from, to, text, mutual });
    },
  }),

  unlink: command({
    fields: (is) => ({ from: is.reference, to: is.reference }),
    play: (move, ends) => unlink(move, ends),
  }),
};

export type MapCommand = CommandOf<typeof MAP_COMMANDS>;

/** Plays one command, or throws a `Refusal`. Whatever has left the world is dropped from the map. */
export function playMap(situation: MapSituation, { isGM, owns }: MapCaller, given: MapCommand): MapState {
  const known = new Set([...situation.factions, ...situation.pcs, ...situation.npcs]);
  const map = {
    places: situation.map.places.filter(({ id }) => known.has(id)),
    links: situation.map.links.filter(({ from, to }) => known.has(from) && known.has(to)),
  };
  const move: MapMove = { ...situation, map, isGM, known, own: situation.pcs.filter(owns) };
  playRule(MAP_COMMANDS[given.type], move, given);
  return map;
}
