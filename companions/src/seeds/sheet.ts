import { endsSceneForAll } from "../shared/rules/table";
import { optionsOf, type Definition, type Screen } from "../shared/screen";
import { t } from "../shared/spark";
import { known } from "../shared/visibility";
import { effectRows, waysToFate } from "./archetype";
import { memoryKinds } from "./rules/archetypes";
import { rebelCommands } from "./rules/rebel";
import { atCrossroads, survivors } from "./rules/standing";
import { ARCHETYPES, KINDS, type Rebel } from "./rules/state";
import { spendingOf } from "./spending";

function crossroadsOf(screen: Screen<Rebel>) {
  const { name, effects, fateGains } = screen.state;
  const isEdited = effects.length > 0 || fateGains !== "";
  const others = ARCHETYPES.filter((archetype) => archetype !== screen.state.archetype);
  return {
    archetypes: optionsOf("Seeds.Archetype", others),
    change: screen.button({ type: "change", archetype: others[0] }, t("Seeds.Change"), {
      look: "is-primary",
      confirm: t(isEdited ? "Seeds.ChangeEditedQuestion" : "Seeds.ChangeQuestion", { name }),
    }),
    endings: (["retired", "dead"] as const).map((story) =>
      screen.button({ type: "leave", story }, t(`Seeds.Leave.${story}`), {
        look: "is-danger",
        confirm: t("Seeds.LeaveQuestion", { name }),
      }),
    ),
  };
}

/** The survivors who have yet to be given a die. */
function heirsOf(screen: Screen<Rebel>) {
  const { state: rebel, table } = screen;
  if (rebel.story !== "dead" || rebel.bloom + rebel.blight === 0) return [];
  const waiting = known(survivors(table)).filter(({ uuid }) => !rebel.heirs.includes(uuid));
  return waiting.map(({ uuid: heir, name }) => ({
    name,
    gifts: KINDS.map((kind) => screen.button({ type: "bequeath", heir, kind }, t(`Seeds.Give.${kind}`))),
  }));
}

export const rebelSheet: Definition<Rebel> = {
  commands: rebelCommands,
  template: "seeds/sheet",
  partials: ["seeds/spending", "seeds/archetype"],

  view(screen) {
    const { state: rebel } = screen;
    const ways = waysToFate(rebel);
    const gain = (command: { defending?: true; way?: string }, way: string) =>
      screen.button({ type: "gainFate", ...command }, t("Seeds.Gain", { way }), { look: "is-small" });
    const adds = memoryKinds(rebel.archetype, true);
    return {
      isPlaying: rebel.story === "playing",
      choice: atCrossroads(rebel) && crossroadsOf(screen),
      heirs: heirsOf(screen),
      archetypes: optionsOf("Seeds.Archetype", ARCHETYPES, rebel.archetype),
      adds: adds.length > 1 && optionsOf("Seeds.Adds", adds),
      rolls: [
        ...KINDS.map((pool) =>
          screen.button({ type: "act", pool }, t(`Seeds.Act.${pool}`), { look: "is-primary" }),
        ),
        screen.button({ type: "magic" }, t("Seeds.Magic"), { icon: "spark" }),
      ],
      spending: spendingOf(screen),
      effects: effectRows(screen),
      hasOwnEffects: rebel.effects.length > 0,
      ways,
      spends: ["detail", "event"].map((spend) =>
        screen.button({ type: "spendFate", spend, words: "…" }, t(`Seeds.Buy.${spend}`)),
      ),
      gains: [
        gain({ defending: true }, t("Seeds.Defended")),
        ...ways
          .split("\n")
          .filter(Boolean)
          .map((way) => gain({ way }, way)),
      ],
      rests: [false, true].map((cared) =>
        screen.button({ type: "rest", cared }, t(cared ? "Seeds.RestCared" : "Seeds.Rest")),
      ),
      closingTalk: screen.button({ type: "closingTalk" }, t("Seeds.ClosingTalk"), { icon: "people" }),
      endScene: screen.button({ type: "endScene" }, t("Sheet.EndScene"), {
        confirm: t(
          endsSceneForAll(screen.table, "rebel", rebel) ? "Seeds.EndSceneForAll" : "Seeds.EndSceneQuestion",
        ),
      }),
    };
  },
};
