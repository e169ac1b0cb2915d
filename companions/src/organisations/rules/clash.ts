import { commandsFor, flag, other, side, words, type SideIndex } from "../../shared/rules/command";
import { actorOf, deletedSide, need, ownActor, sum, type Copy, type Table } from "../../shared/rules/table";
import { tell } from "./chat";
import * as flow from "./flow";
import { aspectsOf, rating } from "./organisation";
import { PHASES, SEVERITIES, SKILLS, TRACK_RULINGS, TRACKS, type Clash, type Organisation } from "./state";

const OPEN_PHASES = PHASES.filter((phase) => phase !== "ended");

const at = (clash: Clash, index: SideIndex, table: Table): Copy<Organisation> =>
  actorOf(table, "organisation", clash.sides[index]);

/** The organisation that makes a move, if the move is the sender's to make and its moment has come. */
function mover(
  clash: Clash,
  index: SideIndex,
  table: Table,
  phases: readonly Clash["phase"][],
): Copy<Organisation> {
  need(phases.includes(clash.phase), "Refusal.NotNow");
  return ownActor(table, "organisation", clash.sides[index]);
}

function spendBead(organisation: Copy<Organisation>): void {
  need(organisation.beads > 0, "Organisation.Refusal.NoBeads", { name: organisation.name });
  organisation.beads--;
}

/** A changed total lets both sides think again. */
function shift(clash: Clash, index: SideIndex, by: number): void {
  clash.sides[index].edge += by;
  for (const each of clash.sides) each.stands = false;
  clash.turn++;
}

const command = commandsFor<Clash>();

export const clashCommands = {
  answer: command({
    fields: (is) => ({ dispute: flag(is) }),
    play({ state: clash, table }, { dispute }) {
      mover(clash, 1, table, ["opening"]);
      if (!dispute) {
        flow.nextExchange(clash);
        return;
      }
      for (const each of clash.sides) each.rating = rating(actorOf(table, "organisation", each), "force");
      flow.goTo(clash, "dispute");
    },
  }),

  roll: command({
    fields: (is) => ({ side, skill: is.oneOf(SKILLS) }),
    play({ state: clash, table }, { side: index, skill }) {
      const organisation = mover(clash, index, table, ["rolling"]);
      const next = flow.nextToRoll(clash);
      need(index === next, "Organisation.Refusal.Wait", { name: clash.sides[next].name });
      const dice = [table.roll(6), table.roll(6)];
      Object.assign(clash.sides[index], { skill, rating: rating(organisation, skill), dice });
      if (index !== clash.first) flow.goTo(clash, "bidding");
    },
  }),

  invoke: command({
    fields: (is) => ({ side, aspect: is.text, theirs: flag(is) }),
    play({ state: clash, table }, { side: index, aspect, theirs }) {
      const organisation = mover(clash, index, table, flow.BEAD_PHASES);
      const { invoked } = clash.sides[index];
      const holder = theirs ? at(clash, other(index), table) : organisation;
      need(!clash.offer, "Organisation.Refusal.OfferOpen");
      need(aspectsOf(holder).includes(aspect), "Organisation.Refusal.NoAspect");
      need(!invoked.includes(aspect), "Organisation.Refusal.Invoked");
      need(organisation.beads > 0, "Organisation.Refusal.NoBeads", { name: organisation.name });
      invoked.push(aspect);
      if (theirs) clash.offer = { side: index, aspect };
      else spendBead(organisation);
      shift(clash, index, theirs ? 0 : 1);
    },
  }),

  consent: command({
    fields: (is) => ({ agree: flag(is) }),
    play({ state: clash, table }, { agree }) {
      const { offer } = clash;
      need(offer, "Refusal.NotNow");
      const rival = mover(clash, other(offer.side), table, flow.BEAD_PHASES);
      clash.offer = null;
      clash.declined = agree ? "" : offer.aspect;
      if (!agree) {
        shift(clash, offer.side, 0);
        return;
      }
      spendBead(at(clash, offer.side, table));
      rival.beads++;
      if (clash.phase === "dispute") shift(clash, other(offer.side), -1);
      else shift(clash, offer.side, 1);
    },
  }),

  stand: command({
    fields: () => ({ side }),
    play({ state: clash, table }, { side: index }) {
      mover(clash, index, table, flow.BEAD_PHASES);
      need(!clash.offer, "Organisation.Refusal.OfferOpen");
      need(!clash.sides[index].stands, "Refusal.Standing");
      clash.sides[index].stands = true;
      if (clash.sides.every(({ stands }) => stands)) flow.resolve(clash, table);
    },
  }),

  aim: command({
    fields: (is) => ({ track: is.oneOf(TRACKS) }),
    play({ state: clash, table }, { track }) {
      mover(clash, other(clash.loser), table, ["aiming"]);
      flow.strike(clash, track, table);
    },
  }),

  suffer: command({
    fields: (is) => ({
      severity: is.oneOf(SEVERITIES),
      aspect: words(is),
      force: is.withDefault(is.count, 0),
      resources: is.withDefault(is.count, 0),
      knowledge: is.withDefault(is.count, 0),
      influence: is.withDefault(is.count, 0),
    }),
    play({ state: clash, table }, { severity, aspect, force, resources, knowledge, influence }) {
      const organisation = mover(clash, clash.loser, table, ["consequence"]);
      const losses = { force, resources, knowledge, influence };
      const points = Math.min(flow.POINTS[severity], sum(SKILLS.map((skill) => rating(organisation, skill))));
      need(flow.POINTS[severity] >= flow.POINTS[flow.leastSeverity(clash)], "Organisation.Refusal.TooMild");
      need(aspect, "Organisation.Refusal.NameAspect");
      need(sum(Object.values(losses)) === points, "Organisation.Refusal.Points", { count: points });
      need(
        SKILLS.every((skill) => losses[skill] <= rating(organisation, skill)),
        "Organisation.Refusal.BelowZero",
      );
      organisation.consequences.push({ severity, aspect, losses });
      if (++clash.sides[clash.loser].consequences < flow.CONSEQUENCES_TO_FALL) {
        flow.nextExchange(clash);
        return;
      }
      organisation.takenOut = true;
      flow.end(clash, "takenOut", table);
    },
  }),

  concede: command({
    fields: (is) => ({ side, terms: words(is) }),
    play({ state: clash, table }, { side: index, terms }) {
      mover(clash, index, table, OPEN_PHASES);
      need(!clash.concession, "Organisation.Refusal.ConcessionOpen");
      need(terms, "Organisation.Refusal.NameTerms");
      clash.concession = { side: index, terms };
      clash.turn++;
      tell(table, "Offers", [clash.sides[index], clash.sides[other(index)]], { words: terms });
    },
  }),

  withdraw: command({
    fields: () => ({}),
    play({ state: clash, table }) {
      const { concession } = clash;
      need(concession && clash.phase !== "ended", "Refusal.NotNow");
      ownActor(table, "organisation", clash.sides[concession.side]);
      clash.concession = null;
      clash.turn++;
      tell(table, "Withdraws", [clash.sides[concession.side]]);
    },
  }),

  settle: command({
    fields: (is) => ({ agree: flag(is) }),
    play({ state: clash, table }, { agree }) {
      const { concession } = clash;
      need(concession, "Refusal.NotNow");
      mover(clash, other(concession.side), table, OPEN_PHASES);
      if (agree) {
        clash.loser = concession.side;
        flow.end(clash, "conceded", table);
        return;
      }
      clash.concession = null;
      clash.turn++;
      tell(table, "Declines", [clash.sides[other(concession.side)], clash.sides[concession.side]]);
    },
  }),

  ruleTrack: command({
    gmOnly: true,
    fields: (is) => ({ track: is.oneOf(TRACK_RULINGS) }),
    play({ state: clash, table }, { track }) {
      clash.track = track;
      if (clash.phase === "aiming" && track !== "any") flow.strike(clash, track, table);
    },
  }),

  timeScale: command({
    gmOnly: true,
    fields: (is) => ({ scale: words(is) }),
    play({ state: clash }, { scale }) {
      clash.timeScale = scale;
    },
  }),

  /** Once a side has been deleted, anyone may. */
  callOff: command({
    fields: () => ({}),
    play({ state: clash, table }) {
      need(table.isGM || deletedSide(table, "organisation", clash.sides), "Refusal.GmOnly");
      need(clash.phase !== "ended", "Refusal.NotNow");
      flow.end(clash, "calledOff", table);
    },
  }),

  /** Notes that the outcome has been written to the Setting. */
  tied: command({
    gmOnly: true,
    fields: (is) => ({ text: words(is) }),
    play({ state: clash }, { text }) {
      need(clash.phase === "ended" && clash.ending !== "calledOff", "Refusal.NotNow");
      clash.tie = text;
    },
  }),
};
