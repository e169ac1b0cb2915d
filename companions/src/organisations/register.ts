import { addActor, addCard } from "../shared/register";
import { spark, t, withKit } from "../shared/spark";
import {
  ASPECT_KINDS,
  BOXES,
  ENDINGS,
  followSkills,
  PHASES,
  SEVERITIES,
  SIZES,
  SKILLS,
  TRACK_RULINGS,
  TRACKS,
} from "./rules/state";
import { takeSample } from "./samples";

/** Adds "Play as an organisation" to a Faction's sheet, which drops it at each redraw. */
function offerOrganisation({ item }: { item: Item.Implementation }, element: HTMLElement): void {
  if (item.type !== "faction" || !game.user.isGM || element.querySelector(".sc-from-faction")) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "sp-button is-small sc-from-faction",
    textContent: t("Organisation.FromFaction"),
    onclick: async () => (await withKit(() => import("./faction"))).showOrganisationOf(item),
  });
  element.querySelector(".sp-sheet-tools")?.append(button);
}

export function registerOrganisations(): void {
  const { choice, count, flag, group, list, optionalGroup, text } = spark().extension.fields;
  const each = (keys: readonly string[], initial: number, min: number, max: number) =>
    group(Object.fromEntries(keys.map((key) => [key, count(initial, { min, max })])));

  addActor("organisation", {
    subtitle: "purpose",
    portrait: "faction",
    follow: followSkills,
    conflicts: "clash",
    actions: {
      sample(_data, button) {
        return takeSample(this.actor, button);
      },
    },
    schema: () => ({
      size: choice(SIZES, "guild"),
      skills: each(SKILLS, 2, 1, 10),
      aspects: new foundry.data.fields.ArrayField(
        group({ id: text(), kind: choice(ASPECT_KINDS, "other"), text: text() }),
        {
          initial: () => ASPECT_KINDS.map((kind) => ({ id: "", kind, text: "" })),
        },
      ),
      beads: count(3),
      stress: each(TRACKS, 0, 0, BOXES),
      consequences: list(
        group({ id: text(), severity: choice(SEVERITIES), aspect: text(), losses: each(SKILLS, 0, 0, 3) }),
      ),
      takenOut: flag(),
      faction: text(),
    }),
    load: async () => (await import("./sheet")).organisationSheet,
  });

  addCard("clash", {
    schema: () => ({
      phase: choice(PHASES),
      exchange: count(),
      first: count(),
      intent: text(),
      timeScale: text(),
      track: choice(TRACK_RULINGS),
      declined: text(),
      sides: list(
        group({
          actor: text(),
          name: text(),
          skill: choice(SKILLS),
          rating: count(),
          dice: list(count()),
          edge: count(0, {}),
          invoked: list(text()),
          stands: flag(),
          consequences: count(),
        }),
      ),
      offer: optionalGroup({ side: count(), aspect: text() }),
      concession: optionalGroup({ side: count(), terms: text() }),
      hits: list(group({ side: count(), stress: count(), track: choice(TRACKS), overflow: count() })),
      loser: count(),
      ending: choice(ENDINGS),
      tie: text(),
    }),
    load: async () => (await import("./card")).clashCard,
  });

  Hooks.on("renderItemSheetV2", offerOrganisation);
}
