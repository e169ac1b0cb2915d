/** The buttons of one side of a conflict, for those who play it. */
import type { CommandButton } from "../../../src/ui/forms/command";
import { other, type SideIndex } from "../shared/rules/command";
import { optionsOf, type Screen } from "../shared/screen";
import { t } from "../shared/spark";
import { isReadable } from "../shared/visibility";
import { leastSeverity, nextToRoll, POINTS, takesBeads } from "./rules/flow";
import { aspectsOf, rating } from "./rules/organisation";
import { SEVERITIES, SKILLS, TRACKS, type Clash, type Organisation } from "./rules/state";

const PRIMARY = { look: "is-primary" };

function yesOrNo(screen: Screen<Clash>, type: string, yes: string): CommandButton[] {
  return [
    screen.button({ type, agree: true }, t(yes), PRIMARY),
    screen.button({ type, agree: false }, t("Organisation.Decline")),
  ];
}

/** What moves the conflict on. */
function mainButtons(screen: Screen<Clash>, side: SideIndex, organisation: Organisation): CommandButton[] {
  const clash = screen.state;
  if (clash.offer) return clash.offer.side === side ? [] : yesOrNo(screen, "consent", "Organisation.Consent");
  switch (clash.phase) {
    case "opening":
      if (side === 0) return [];
      return [
        screen.button({ type: "answer" }, t("Organisation.GoSecond"), PRIMARY),
        screen.button({ type: "answer", dispute: true }, t("Organisation.Dispute")),
      ];
    case "rolling":
      return (nextToRoll(clash) === side ? SKILLS : []).map((skill) => {
        const label = `${t(`Organisation.Skill.${skill}`)} ${rating(organisation, skill)}`;
        return screen.button({ type: "roll", side, skill }, label, { icon: "roll" });
      });
    case "dispute":
    case "bidding":
      // It stays once pressed, or an Aspect that spends a Bead would move under the pointer.
      return [screen.button({ type: "stand", side }, t("Organisation.Pass"), PRIMARY)];
    case "aiming":
      return (clash.loser === side ? [] : TRACKS).map((track) =>
        screen.button({ type: "aim", track }, t(`Organisation.Track.${track}`), PRIMARY),
      );
    default:
      return [];
  }
}

function beadButtons(screen: Screen<Clash>, side: SideIndex, organisation: Organisation) {
  const rival = screen.table.find<Organisation>("organisation", screen.state.sides[other(side)].actor);
  const on = (holder: Organisation | undefined, theirs: boolean): CommandButton[] =>
    (holder ? aspectsOf(holder) : []).map((aspect) =>
      screen.button({ type: "invoke", side, aspect, theirs }, aspect, { look: "sp-chip" }),
    );
  const isOpen = rival !== undefined && isReadable(rival.uuid);
  return { own: on(organisation, false), theirs: isOpen ? on(rival, true) : [], isOpen };
}

function consequenceForm(screen: Screen<Clash>) {
  const least = SEVERITIES.indexOf(leastSeverity(screen.state));
  return {
    severities: optionsOf("Organisation.Cost", SEVERITIES.slice(least)),
    skills: SKILLS,
    most: POINTS.severe,
    // Only the referee sees what is typed, so only it can say what is wrong.
    take: screen.button({ type: "suffer" }, t("Organisation.Suffer"), { ...PRIMARY, reason: "" }),
  };
}

/** What the partial `companions.organisations.controls` draws. */
export interface Controls {
  main: CommandButton[];
  beads: ReturnType<typeof beadButtons> | false;
  consequence: ReturnType<typeof consequenceForm> | false;
  concede: CommandButton | false;
  withdraw: CommandButton | false;
  settle: CommandButton[] | false;
}

export function controlsOf(screen: Screen<Clash>, side: SideIndex, organisation: Organisation): Controls {
  const { phase, concession, loser } = screen.state;
  return {
    main: mainButtons(screen, side, organisation),
    beads: takesBeads(screen.state) && beadButtons(screen, side, organisation),
    consequence: phase === "consequence" && loser === side && consequenceForm(screen),
    concede:
      !concession &&
      screen.button({ type: "concede", side, terms: "…" }, t("Organisation.Concede"), { look: "is-small" }),
    withdraw:
      concession?.side === side &&
      screen.button({ type: "withdraw" }, t("Organisation.Withdraw"), { look: "is-small" }),
    settle: concession?.side === other(side) && yesOrNo(screen, "settle", "Organisation.Agree"),
  };
}
