import { commandsFor, words } from "../../shared/rules/command";
import { named, need, sum, type Copy, type Table } from "../../shared/rules/table";
import { postClash, tell } from "./chat";
import { startingBeads, type Clash, type Organisation, type Side, type Skill } from "./state";

/** What the author advises for each size. */
export const ADVICE = {
  association: { fewest: 4, most: 8, each: 1, aspects: 4 },
  guild: { fewest: 8, most: 16, each: 2, aspects: 5 },
  corporation: { fewest: 12, most: 24, each: 3, aspects: 6 },
} as const;

/** A skill after Consequences. */
export function rating({ skills, consequences }: Organisation, skill: Skill): number {
  return Math.max(0, skills[skill] - sum(consequences.map(({ losses }) => losses[skill])));
}

/** Every Aspect that a Bead can go on, those from Consequences too. */
export function aspectsOf({ aspects, consequences }: Organisation): string[] {
  const all = [...aspects.map(({ text }) => text), ...consequences.map(({ aspect }) => aspect)];
  return [...new Set(all.map((text) => text.trim()).filter(Boolean))];
}

export function shedMild(organisation: Organisation): void {
  organisation.consequences = organisation.consequences.filter(({ severity }) => severity !== "mild");
}

function needPeace(table: Table, { uuid, name }: Copy<Organisation>): void {
  const open = table.cards<Clash>("clash", ({ phase }) => phase !== "ended");
  const fighting = open.some(({ sides }) => sides.some(({ actor }) => actor === uuid));
  need(!fighting, "Organisation.Refusal.Fighting", { name });
}

function enter(table: Table, organisation: Copy<Organisation>): Side {
  need(!organisation.takenOut, "Organisation.Refusal.TakenOut", { name: organisation.name });
  needPeace(table, organisation);
  const fresh = { rating: 0, dice: [], edge: 0, invoked: [], stands: false, consequences: 0 };
  return { ...named(organisation), skill: "force", ...fresh };
}

const command = commandsFor<Organisation>();

export const organisationCommands = {
  declare: command({
    fields: (is) => ({ rival: words(is), intent: words(is) }),
    play({ state: organisation, table }, given) {
      const rival = table.find<Organisation>("organisation", given.rival);
      need(rival && rival !== organisation, "Organisation.Refusal.NoRival");
      const clash: Clash = {
        turn: 0,
        phase: "opening",
        exchange: 0,
        first: 0,
        intent: given.intent,
        timeScale: "",
        track: "any",
        declined: "",
        hits: [],
        offer: null,
        concession: null,
        loser: 0,
        ending: "calledOff",
        tie: "",
        sides: [enter(table, organisation), enter(table, rival)],
      };
      postClash(table, clash);
    },
  }),

  recover: command({
    fields: () => ({}),
    play({ state: organisation, table }) {
      needPeace(table, organisation);
      shedMild(organisation);
      organisation.stress = { order: 0, treasury: 0 };
      organisation.beads = Math.max(organisation.beads, startingBeads(organisation));
      organisation.takenOut = false;
      tell(table, "Recovered", [named(organisation)], { count: organisation.beads });
    },
  }),

  lift: command({
    gmOnly: true,
    fields: (is) => ({ index: is.count }),
    play({ state: organisation, table }, { index }) {
      const consequence = organisation.consequences[index];
      need(consequence?.severity === "moderate", "Organisation.Refusal.NotModerate");
      organisation.consequences.splice(index, 1);
      tell(table, "Lifted", [named(organisation)], { words: consequence.aspect });
    },
  }),
};
