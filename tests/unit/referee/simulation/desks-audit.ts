import { isDeepStrictEqual } from "node:util";
import type { Replica } from "./replica";
import { CASTING, PEOPLE, WORKSHEET } from "./start";

const pair = ({ from, to }) => [from, to].sort().join();

/** What the map and set-up should hold, worked out from the commands as the clients sent them. */
export class DesksAudit {
  #links = new Map<string, string>();
  #places = new Map<string, object>();
  #media: string[] = [];
  /** How many PCs each player is making. */
  #making = new Map<string, number>();

  applied(command, user: string) {
    const { type } = command;
    if (type === "link") this.#links.set(pair(command), command.text);
    if (type === "unlink") this.#links.delete(pair(command));
    if (type === "move") this.#places.set(command.place.id, command.place);
    if (type === "arrange") this.#places.clear();
    if (type === "addLine") this.#media.push(command.text);
    if (type === "removeLine") this.#media = this.#media.filter((text) => text !== command.text);
    if (type === "newCharacter") this.#making.set(user, (this.#making.get(user) ?? 0) + 1);
    if (type === "release") this.#making.set(user, this.#making.get(user) - 1);
  }

  /** The first thing that isn't what it should be. */
  discrepancy(world: Replica) {
    const { links, places } = world.setting().system.map;
    const { setup } = world.get(CASTING).system;
    const made = world.list("Actor", "pc").filter(({ uuid }) => !PEOPLE.includes(uuid));
    const uuids = made.map(({ uuid }) => uuid).sort();
    const owned = (user: string) => made.filter(({ ownership }) => ownership[user] === 3).length;
    const pairs = {
      "the map's links": [new Map(links.map((link) => [pair(link), link.text])), this.#links],
      "the map's places": [new Map(places.map((place) => [place.id, place])), this.#places],
      "the worksheet's lines": [world.get(WORKSHEET).system.setup.media.map(({ text }) => text), this.#media],
      "the PCs being made": [setup.creating.toSorted(), uuids],
      "the new PCs' owners": [[...this.#making.keys()].map(owned), [...this.#making.values()]],
    };
    const wrong = Object.keys(pairs).find((what) => !isDeepStrictEqual(...pairs[what]));
    return wrong && `${wrong} are wrong.`;
  }
}
