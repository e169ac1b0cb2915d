import { other, SIDES, type SideIndex } from "../shared/rules/move";
import type { Piece, Screen } from "../shared/screen";
import { t } from "../shared/spark";
import { controlsOf } from "./controls";
import { clashMoves } from "./rules/clash";
import { CONSEQUENCES_TO_FALL, leastSeverity, margin, nextToRoll, total } from "./rules/flow";
import { BOXES, TRACKS, type Clash, type Organisation } from "./rules/state";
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

function statusOf({ state: clash, table }: Screen<Clash>): object {
  const { phase, sides, loser, ending, offer } = clash;
  if (phase === "ended") {
    const names = { loser: sides[loser].name, winner: sides[other(loser)].name };
    return { tone: "done", text: t(`Organisation.Ending.${ending}`, names) };
  }
  const waiting = awaited(clash).map((index) => sides[index]);
  return {
    tone: waiting.some(({ actor }) => table.owns(actor)) ? "yours" : "waiting",
    text: t(`Organisation.Status.${offer ? "consent" : phase}`, {
      name: waiting[0]?.name ?? "",
      count: margin(clash),
      severity: t(`Organisation.Severity.${leastSeverity(clash)}`),
    }),
  };
}

function sideOf(screen: Screen<Clash>, index: SideIndex): object {
  const { state: clash, table } = screen;
  const side = clash.sides[index];
  const organisation =
    clash.phase === "ended" ? undefined : table.find<Organisation>("organisation", side.actor);
  return {
    ...side,
    isFirst: clash.exchange > 0 && clash.first === index,
    sum: (clash.phase === "dispute" || side.dice.length > 0) && {
      total: String(total(side)).replace("-", "−"),
      plus: side.dice[0],
      minus: side.dice[1],
    },
    standing: organisation && [
      t("Organisation.BeadCount", { count: organisation.beads }),
      ...TRACKS.map((track) => `${t(`Organisation.Track.${track}`)} ${organisation.stress[track]}/${BOXES}`),
      `${t("Organisation.Consequences")} ${side.consequences}/${CONSEQUENCES_TO_FALL}`,
    ],
    controls: organisation && table.owns(side.actor) && controlsOf(screen, index, organisation),
  };
}

export const clashCard: Piece<Clash> = {
  moves: clashMoves,
  template: "organisations/card",
  partials: ["organisations/controls"],
  actions: { tie: writeTie },

  view(screen) {
    const { state: clash, table } = screen;
    const live = clash.phase !== "ended";
    return {
      live,
      status: statusOf(screen),
      sides: live ? SIDES.map((index) => sideOf(screen, index)) : [],
      hits: clash.hits.map(({ side, stress, track }, index) =>
        t(stress > 0 ? "Organisation.Hit" : "Organisation.Draw", {
          number: index + 1,
          name: clash.sides[side].name,
          count: stress,
          track: t(`Organisation.Track.${track}`),
        }),
      ),
      conceder: clash.concession && clash.sides[clash.concession.side].name,
      gm: live &&
        table.isGM && {
          setScale: screen.button({ type: "timeScale" }, t("Organisation.SetScale"), { look: "is-small" }),
          callOff: screen.button({ type: "callOff" }, t("Card.CallOff"), {
            look: "is-small is-danger",
            confirm: t("Card.CallOffQuestion"),
          }),
        },
      tieOffer: table.isGM && tieOffer(clash),
    };
  },
};
