import { suggestPlacePicture } from "../../data/backdrops";
import type { SettingData } from "../../data/stored";
import { Refusal } from "../../rules/refusal";
import { laidOut } from "../../rules/setup/lay";
import { paragraphs } from "../../util/html";
import { changesBetween } from "../changes";
import type { Context, Decision } from "../desk";
import type { Stored } from "../world";

/** The one write that makes a table playable, once a GM's tab has made its documents. Safe to repeat. */
export function decideLay({ name, system }: Stored<SettingData>, { sender, world }: Context): Decision {
  if (!sender.isGM) throw new Refusal("Table.Refusal.GMOnly");
  if (system.setup.stage !== "building") return {};
  const { table, setup, ...numbers } = laidOut(system.setup, system.table.terms.off);
  const seats = setup.ready.flatMap((actor) => {
    const pc = world.get(actor);
    const isSeated = system.table.roster.some((seat) => seat.actor === actor);
    return pc && !isSeated ? [{ actor, name: pc.name, present: true }] : [];
  });
  const places = table.places.map((place) => ({
    ...place,
    picture: place.picture || suggestPlacePicture(place, system.table.backdrop),
  }));
  // A setting of the group's own is described by its pitch and its Facts.
  const description =
    system.description + [setup.pitch, ...setup.facts.map(({ text }) => text)].map(paragraphs).join("");
  return {
    update: {
      name: setup.title || name,
      ...changesBetween("system", {}, { ...numbers, description }),
      ...changesBetween("system.table", {}, { ...table, places, roster: [...system.table.roster, ...seats] }),
      ...changesBetween("system.setup", system.setup, setup),
    },
  };
}
