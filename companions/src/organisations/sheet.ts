import { sum } from "../shared/rules/table";
import { optionsOf, type Definition } from "../shared/screen";
import { kit, t } from "../shared/spark";
import { ADVICE, organisationCommands, rating } from "./rules/organisation";
import { ASPECT_KINDS, BOXES, SIZES, SKILLS, startingBeads, TRACKS, type Organisation } from "./rules/state";
import { SAMPLES } from "./samples";

function boxesOf(filled: number) {
  return Array.from({ length: BOXES }, (_, index) => {
    const number = index + 1;
    // Pressing the last filled box empties it.
    return { number, filled: number <= filled, next: number === filled ? index : number };
  });
}

export const organisationSheet: Definition<Organisation> = {
  commands: organisationCommands,
  template: "organisations/sheet",

  view(screen) {
    const { state, table } = screen;
    const rivals = screen.rivals("organisation");
    return {
      // Spark's header would add its own badge and button for `takenOut`.
      takenOut: false,
      isOut: state.takenOut,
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
      samples: Object.keys(SAMPLES),
      aspects: screen.rows("aspects", state.aspects).map(({ id, path, entry: { kind, text } }) => {
        return { id, path, kind, text, kinds: optionsOf("Organisation.Kind", ASPECT_KINDS, kind) };
      }),
      consequences: screen
        .rows("consequences", state.consequences)
        .map(({ id, entry: { severity, aspect, losses } }, index) => ({
          id,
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
      rivals,
      declare: screen.againstRival(rivals, { type: "declare" }, t("Organisation.Declare"), {
        look: "is-primary",
        icon: "conflict",
      }),
      recover: screen.button({ type: "recover" }, t("Organisation.Recover"), { icon: "refresh" }),
    };
  },
};
