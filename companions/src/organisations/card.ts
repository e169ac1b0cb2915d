import { other, SIDES, type SideIndex } from "../shared/rules/command";
import { deletedSide } from "../shared/rules/table";
import type { Definition, Lines, Screen } from "../shared/screen";
import { kit, t } from "../shared/spark";
import { isReadable } from "../shared/visibility";
import { controlsOf } from "./controls";
import { clashCommands } from "./rules/clash";
import {
  ahead,
  CONSEQUENCES_TO_FALL,
  leastSeverity,
  margin,
  nextToRoll,
  takesBeads,
  total,
} from "./rules/flow";
import { BOXES, TRACK_RULINGS, TRACKS, type Clash, type Organisation } from "./rules/state";
import { tieOffer, writeTie } from "./tie";

/** The sides that the conflict is waiting for. */
function awaited(clash: Clash): SideIndex[] {
  if (clash.offer) return [other(clash.offer.side)];
  const by = {
    opening: [1 as const],
    rolling: [nextToRoll(clash)],
    aiming: [other(clash.loser)],
    consequence: [clash.loser],
    ended: [],
  };
  const { phase } = clash;
  return phase === "dispute" || phase === "bidding"
    ? SIDES.filter((index) => !clash.sides[index].stands)
    : by[phase];
}

function hitLines(clash: Clash): string[] {
  return clash.hits.map(({ side, stress, track }, index) =>
    t(stress > 0 ? "Organisation.Hit" : "Organisation.Draw", {
      number: index + 1,
      name: clash.sides[side].name,
      count: stress,
      track: t(`Organisation.Track.${track}`),
    }),
  );
}

function endingLine({ sides, loser, ending }: Clash): string {
  return t(`Organisation.Ending.${ending}`, { loser: sides[loser].name, winner: sides[other(loser)].name });
}

function tieLine({ sides, loser, tie }: Clash): string {
  return (
    tie && t("Organisation.Tie.Written", { from: sides[other(loser)].name, text: tie, to: sides[loser].name })
  );
}

function linesOf(clash: Clash): Lines {
  const [{ name }, rival] = clash.sides;
  return [
    t("Card.Against", { name, other: rival.name }),
    ...(clash.intent ? [t("Organisation.Intends", { name }), clash.intent] : []),
    ...hitLines(clash),
    ...(clash.phase === "ended" ? [endingLine(clash), clash.concession?.terms ?? ""] : []),
    tieLine(clash),
  ];
}

/** While Beads can be spent. */
function standingLine(clash: Clash): string {
  if (clash.phase === "dispute") return t("Organisation.Status.dispute");
  if (margin(clash) === 0) return t("Organisation.Status.level");
  return t("Organisation.Status.bidding", { name: clash.sides[ahead(clash)].name, count: margin(clash) });
}

function stepLine(clash: Clash, waiting: SideIndex[], isYours: boolean): string {
  const { phase, sides, offer, concession } = clash;
  if (takesBeads(clash) && !offer && !concession) {
    return t(isYours ? "Organisation.Status.SpendOrPass" : "Organisation.Status.WaitingFor", {
      standing: standingLine(clash),
      names: kit.listed(waiting.map((index) => sides[index].name)),
    });
  }
  const consent = phase === "dispute" ? "consentInDispute" : "consent";
  const [side = 0] = waiting;
  return t(`Organisation.Status.${concession ? "concession" : offer ? consent : phase}`, {
    name: sides[side].name,
    other: sides[other(side)].name,
    count: margin(clash),
    severity: t(`Organisation.Severity.${leastSeverity(clash)}`),
  });
}

function statusOf({ state: clash, table }: Screen<Clash>) {
  const { phase, sides, concession } = clash;
  if (phase === "ended") return { tone: "done", text: endingLine(clash) };
  const deleted = deletedSide(table, "organisation", sides);
  if (deleted) return { tone: "warning", text: t("Card.Deleted", { name: deleted.name }) };
  const waiting = concession ? [other(concession.side)] : awaited(clash);
  const isYours = waiting.some((index) => table.owns(sides[index].actor));
  return { tone: isYours ? "yours" : "waiting", text: stepLine(clash, waiting, isYours) };
}

function standingOf({ beads, stress }: Organisation): string[] {
  const tracks = TRACKS.map((track) => `${t(`Organisation.Track.${track}`)} ${stress[track]}/${BOXES}`);
  return [t("Organisation.BeadCount", { count: beads }), ...tracks];
}

function gmTools(screen: Screen<Clash>) {
  return {
    setScale: screen.button({ type: "timeScale" }, t("Organisation.SetScale"), { look: "is-small" }),
    tracks: TRACK_RULINGS.map((track) =>
      screen.button({ type: "ruleTrack", track }, t(`Organisation.Track.${track}`), {
        look: "sp-chip",
        pressed: screen.state.track === track,
      }),
    ),
    callOff: screen.button({ type: "callOff" }, t("Card.CallOff"), {
      look: "is-small is-danger",
      confirm: t("Card.CallOffQuestion"),
    }),
  };
}

function sideOf(screen: Screen<Clash>, index: SideIndex, isStuck: boolean) {
  const { state: clash, table } = screen;
  const side = clash.sides[index];
  const organisation =
    clash.phase === "ended" ? undefined : table.find<Organisation>("organisation", side.actor);
  return {
    ...side,
    stands: takesBeads(clash) && side.stands,
    isFirst: clash.exchange > 0 && clash.first === index,
    sum: (clash.phase === "dispute" || side.dice.length > 0) && {
      total: String(total(side)).replace("-", "−"),
      plus: side.dice[0],
      minus: side.dice[1],
    },
    standing: [
      ...(organisation && isReadable(side.actor) ? standingOf(organisation) : []),
      `${t("Organisation.Consequences")} ${side.consequences}/${CONSEQUENCES_TO_FALL}`,
    ].join(" · "),
    controls: !isStuck && organisation && table.owns(side.actor) && controlsOf(screen, index, organisation),
  };
}

export const clashCard: Definition<Clash> = {
  commands: clashCommands,
  template: "organisations/card",
  partials: ["organisations/controls"],
  lines: linesOf,
  actions: { tie: writeTie },

  view(screen) {
    const { state: clash, table } = screen;
    const isOpen = clash.phase !== "ended";
    const isStuck = isOpen && deletedSide(table, "organisation", clash.sides) !== undefined;
    return {
      // Even when it is over, hiding or revealing a Faction changes its names and the tie that is offered.
      live: true,
      isOpen,
      declarer: clash.sides[0].name,
      ruledTrack: isOpen && clash.track !== "any" && t(`Organisation.Track.${clash.track}`),
      status: statusOf(screen),
      end: isStuck && screen.button({ type: "callOff" }, t("Card.CallOff"), { look: "is-primary" }),
      sides: isOpen ? SIDES.map((index) => sideOf(screen, index, isStuck)) : [],
      hits: hitLines(clash),
      tieLine: tieLine(clash),
      conceder: clash.concession && clash.sides[clash.concession.side].name,
      gm: isOpen && !isStuck && table.isGM && gmTools(screen),
      tieOffer: table.isGM && tieOffer(clash),
    };
  },
};
