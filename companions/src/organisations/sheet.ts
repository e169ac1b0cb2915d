import { sum } from "../shared/rules/table";
import { optionsOf, type Piece } from "../shared/screen";
import { kit, t } from "../shared/spark";
import { ADVICE, organisationMoves, rating, startingBeads } from "./rules/organisation";
import { ASPECT_KINDS, BOXES, SIZES, SKILLS, TRACKS, type Organisation } from "./rules/state";

function boxesOf(filled: number): object[] {
  return Array.from({ length: BOXES }, (_, index) => {
    const number = index + 1;
    // Pressing the last filled box empties it.
    return { number, filled: number <= filled, next: number === filled ? index : number };
  });
}

export const organisationSheet: Piece<Organisation> = {
  moves: organisationMoves,
  template: "organisations/sheet",

  view(screen) {
    const { state, table } = screen;
    const rivals = table.all<Organisation>("Actor", "organisation").filter((rival) => rival !== state);
    return {
      sizes: optionsOf("Organisation.Size", SIZES, state.size),
      advice: t("Organisation.Advice", {
        ...ADVICE[state.size],
        points: sum(Object.values(state.skills)),
        beads: startingBeads(state),
      }),
      ratings: SKILLS.map((skill) => {
        const [full, now] = [state.skills[skill], rating(state, skill)];
        return { skill, path: `skills.${skill}`, full, now, lowered: now < full };
      }),
      tracks: TRACKS.map((track) => ({ track, boxes: boxesOf(state.stress[track]) })),
      aspects: state.aspects.map((aspect) => {
        return { ...aspect, kinds: optionsOf("Organisation.Kind", ASPECT_KINDS, aspect.kind) };
      }),
      consequences: state.consequences.map(({ severity, aspect, losses }, index) => ({
        severity,
        aspect,
        losses: kit.listed(
          SKILLS.filter((skill) => losses[skill] > 0).map(
            (skill) => `${t(`Organisation.Skill.${skill}`)} ${kit.signed(-losses[skill])}`,
          ),
        ),
        lift:
          table.isGM &&
          severity === "moderate" &&
          screen.button({ type: "lift", index }, t("Organisation.Lift"), { look: "is-small" }),
      })),
      rivals: rivals.map(({ uuid, name }) => ({ value: uuid, label: name })),
      // Who is at war changes without this sheet being redrawn, so the referee gives that reason.
      declare: screen.button({ type: "declare" }, t("Organisation.Declare"), {
        look: "is-primary",
        icon: "conflict",
        reason: "",
      }),
      recover: screen.button({ type: "recover" }, t("Organisation.Recover"), { icon: "refresh", reason: "" }),
    };
  },
};
