/** The world in which a simulated campaign starts, and the desks that serve it. */
import { guideCast } from "../../../../scripts/demo/cast";
import { mapDesk } from "../../../../src/referee/map/desk";
import { setupDesk } from "../../../../src/referee/setup/desk";
import { blankWorksheet } from "../../../../src/rules/setup/start";
import { DESKS as PLAY_DESKS, GM, idOf, MemoryWorld, uuid } from "../../support/game";

export const PLAYERS = [1, 2, 3, 4, 5, 6, 7, 8].map((seat) => idOf(`Player${seat}`));

/** The Setting in play, and its PCs, each with their player's id. */
export const PEOPLE = [GM, ...PLAYERS.map((id) => `Actor.${id}`)];
/** Two more Settings, for the set-up desk: a worksheet being filled in, and a table that is making its PCs. */
export const [WORKSHEET, CASTING] = [uuid("Worksheet"), uuid("Casting")];

const library = {
  readySetting: async () => undefined,
  nameOf: (user) => user,
  isPlayed: () => true,
  isInOneRoom: () => false,
};
export const DESKS = { ...PLAY_DESKS, map: mapDesk, setup: setupDesk(library) };

const [setting, ...others] = guideCast([]);
const pcs = PLAYERS.map((_id, seat) => {
  const pc = others[seat % 3];
  return { ...pc, _id, name: `PC ${seat + 1}`, ownership: { [_id]: 3 }, items: pc.items.slice(0, 3) };
});
const roster = pcs.map(({ _id, name }) => ({ actor: `Actor.${_id}`, name }));
const worksheet = blankWorksheet(1, [{ user: "gm", name: "gm" }]);

export const ACTORS = new MemoryWorld([
  { ...setting, system: { ...setting.system, table: { phase: "collaborating", roster } } },
  ...pcs,
  { _id: idOf("Worksheet"), name: "Worksheet", type: "setting", system: { setup: worksheet } },
  { _id: idOf("Casting"), name: "Casting", type: "setting", system: { setup: { stage: "characters" } } },
]).all("Actor");
