import { REACH, type Position } from "../../rules/map/state";
import { clamp } from "../../util/values";
import { inSlices } from "../../util/slices";
import { sendCommand } from "./editor";
import { measureFor } from "./measure";
import type { Box, Point } from "./pure/geometry";
import { placesFor, type Graph } from "./pure/graph";
import { pictureOf, shiftOf, type Picture, type Shift } from "./pure/picture";

/** The cards' positions for this user: the stored ones, except for a card that they are moving. */
export class Board {
  #laidOut = { key: "", places: [] as Position[] };
  #drawn?: { key: string; picture: Picture };
  /** Where the card in hand was picked up, and the frame then: the map must not rescale under the pointer. */
  #grip?: { origin: Position; frame?: Box };
  /** By card. Each is shown until the referee has stored it, or has failed to. */
  readonly #moved = new Map<string, Position>();

  get places(): Position[] {
    return this.#laidOut.places.map((place) => this.#moved.get(place.id) ?? place);
  }

  /** How the last picture must change to show the card in hand where it is now. */
  get inHand(): Shift | undefined {
    const place = this.#moved.get(this.#grip?.origin.id ?? "");
    return place && this.#drawn && shiftOf(this.#drawn.picture, place);
  }

  /** Most redraws are for something else, so the layout and the routes are only made when they would differ. */
  async draw(graph: Graph, kept: Position[]): Promise<Picture> {
    const shape = JSON.stringify([
      graph.nodes.map(({ id, isHidden }) => [id, isHidden]),
      graph.edges.map(({ from, to, isHidden }) => [[from, to].sort(), isHidden]).sort(),
      kept,
    ]);
    if (shape !== this.#laidOut.key)
      this.#laidOut = { key: shape, places: await inSlices(placesFor(graph, kept)) };
    const { places } = this;
    const key = JSON.stringify([graph, places]);
    if (key !== this.#drawn?.key)
      this.#drawn = { key, picture: await inSlices(pictureOf(graph, places, await measureFor(graph))) };
    return { ...this.#drawn.picture, frame: this.#grip?.frame ?? this.#drawn.picture.frame };
  }

  shift(id: string, by: Point): void {
    const origin = this.#grip?.origin ?? this.places.find((place) => place.id === id);
    if (!origin) return;
    this.#grip ??= { origin, frame: this.#drawn?.picture.frame };
    const moved = (axis: "x" | "y"): number => clamp(Math.round(origin[axis] + by[axis]), -REACH, REACH);
    this.#moved.set(origin.id, { id: origin.id, x: moved("x"), y: moved("y") });
  }

  /** Rejects if the move is refused, and the card is then back in its place. */
  async drop(): Promise<void> {
    const place = this.#moved.get(this.#grip?.origin.id ?? "");
    this.#grip = undefined;
    if (!place) return;
    const around = this.places.filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) <= REACH);
    try {
      await sendCommand({ type: "move", place, around });
    } finally {
      if (this.#moved.get(place.id) === place) this.#moved.delete(place.id);
    }
  }
}
