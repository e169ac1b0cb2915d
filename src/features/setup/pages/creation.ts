import { trackDice, type TrackDie } from "../../../campaign/people/dice";
import { lacksPortrait, monogram } from "../../../data/portrait";
import { idsOf } from "../../../data/rows";
import type { BeliefData, HistoryAnswer, PcData, SettingData, TalentData } from "../../../data/stored";
import { withCurrentName } from "../../../campaign/people/people";
import { isAboutHidden } from "../../../foundry/hidden";
import { signed, t, throwName } from "../../../foundry/i18n";
import { explain } from "../../../foundry/notify";
import { mayRead, maySee } from "../../../foundry/visibility";
import { actorAt } from "../../../foundry/lookup";
import { world } from "../../../foundry/world";
import { offFor } from "../../../foundry/terms";
import { castOf } from "../../../referee/campaign";
import { characterOf } from "../../../referee/setup/casting";
import { needsFocus } from "../../../rules/setup/casting";
import type { Samples, ReadySetting } from "../../../referee/setup/library";
import { factionsInPlay, itemsOf, type Stored } from "../../../referee/world";
import {
  CHARACTER_STEPS,
  characterGaps,
  checkComplete,
  checkLevel,
  historyInfluence,
  type Character,
  type CharacterStep,
} from "../../../rules/setup/character";
import { leftoverBeliefs } from "../../../rules/setup/lay";
import { attributesOf, SCOPES, TALENT_BONUS, type Attribute, type Scope } from "../../../rules/person";
import { refusalOf } from "../../../rules/refusal";
import type { AgendaLine } from "../../../rules/table/state";
import type { CommandButton } from "../../../ui/forms/command";
import { focusOf } from "./casting";
import { gapLines, type GapContext } from "./parts";
import { matches } from "../../../util/text";

export interface Creation {
  setting: Stored<SettingData>;
  pc: Stored<PcData>;
  step: CharacterStep;
  samples: Samples;
  /** The setting's Talents, then those for any setting. */
  talents: ReadySetting["talents"];
  search: string;
}

/** For `setup/character.hbs`, which is given one of these. */
export interface CharacterContexts {
  focus: { agendas: CommandButton[] };
  concept: Character & { img: string; pronouns: string; focus?: AgendaLine; prompts: string[] };
  beliefs: {
    own: Stored<BeliefData>[];
    prompts: string[];
    leftovers: string[];
    samples: string[];
    others: { name: string; beliefs: Stored<BeliefData>[] }[];
  };
  attributes: { rows: { key: Attribute; dice: (TrackDie & { label: string; reason: string | null })[] }[] };
  talents: {
    search: string;
    scopes: {
      scope: Scope;
      bonus: string;
      own: (Stored<TalentData> & { isOwnWords: boolean })[];
      offered: Creation["talents"];
    }[];
  };
  history: {
    answers: (HistoryAnswer & { id: string })[];
    /** How many different Factions the answers are about (S7). */
    baggage: number;
    question: string;
    questions: string[];
    subjects: Stored[];
    earned: string | false;
  };
  prelude: { prelude: string; catalyst: string };
}

/** For `setup/creation.hbs`. */
export interface CreationContext {
  title: string;
  hint: string;
  /** The PC's UUID, which keeps one PC's drafts from another's fields. */
  uuid: string;
  name: string;
  steps: { step: CharacterStep; label: string; isCurrent: boolean; isDone: boolean; lacks: string }[];
  /** On the last step: the earlier ones that keep the character from being finished. */
  unfinished: CreationContext["steps"];
  body: Partial<CharacterContexts>;
  gaps: GapContext[];
  discard: CommandButton | false;
  previous?: CharacterStep;
  following?: CharacterStep;
  finish: CommandButton;
}

const CONCEPT_PROMPTS = ["focus", "work", "people", "trait", "dissent", "borrowed"];
const BELIEF_PROMPTS = ["blurt", "goal", "setting", "clash", "own"];

const otherPcs = ({ pc, setting }: Creation): Stored[] =>
  castOf(world, setting, "pc", ({ retired }) => !retired).filter(
    ({ uuid }) => uuid !== pc.uuid && maySee(actorAt(uuid)),
  );

const BODIES: {
  [Step in CharacterStep]: (creation: Creation, character: Character) => CharacterContexts[Step];
} = {
  focus: ({ setting }) => ({ agendas: focusOf(setting) }),
  concept: ({ pc, setting }, character) => ({
    ...character,
    // A draft is no document, so nothing has given it its monogram.
    img: pc.img && !lacksPortrait(pc.type, pc.img) ? pc.img : monogram(pc.name),
    pronouns: pc.system.pronouns,
    prompts: CONCEPT_PROMPTS.map((prompt) => t(`Setup.Prompt.concept.${prompt}`)),
    focus: setting.system.table.agenda.lines.find(({ focus }) => focus),
  }),
  beliefs: (creation) => ({
    own: itemsOf(creation.pc, "belief"),
    prompts: BELIEF_PROMPTS.map((prompt) => t(`Setup.Prompt.belief.${prompt}`)),
    leftovers: leftoverBeliefs(creation.setting.system.setup),
    samples: creation.samples.beliefs,
    others: [creation.setting, ...otherPcs(creation).filter(({ uuid }) => mayRead(actorAt(uuid)))].map(
      (other) => ({
        name: other.name,
        beliefs: itemsOf(other, "belief"),
      }),
    ),
  }),
  attributes(_creation, character) {
    const rows = attributesOf(character).map((key) => ({
      key,
      dice: trackDice({ level: character.attributes[key].level, harm: 0 }).map((die) => {
        const refusal = refusalOf(() => checkLevel(character, key, die.level));
        const label = t("Sheet.SetLevel", { attribute: t(`Attribute.${key}`), die: throwName(die.faces) });
        return { ...die, label, reason: refusal && explain(refusal) };
      }),
    }));
    return { rows };
  },
  talents({ pc, talents, search }) {
    const own = itemsOf(pc, "talent");
    const offered = talents.filter(
      ({ name }) => matches(name, search) && !own.some((talent) => talent.name === name),
    );
    const scopes = SCOPES.map((scope) => ({
      scope,
      bonus: signed(TALENT_BONUS[scope]),
      own: own
        .filter(({ system }) => system.scope === scope)
        .map((talent) => ({ ...talent, isOwnWords: !talents.some(({ name }) => name === talent.name) })),
      offered: offered.filter((talent) => talent.scope === scope),
    }));
    return { search, scopes };
  },
  history(creation, { answers }) {
    const { history, rowIds, replaces } = creation.pc.system;
    const ids = idsOf(history, rowIds);
    const questions = creation.samples.history;
    return {
      answers: history
        .map((answer, index) => ({ ...withCurrentName(answer), id: ids[index] ?? "" }))
        .filter((answer) => !isAboutHidden(answer, creation.pc)),
      baggage: factionsInPlay(creation.setting).filter(({ uuid }) =>
        history.some(({ about }) => about === uuid),
      ).length,
      question: questions.find((question) => !history.some((answer) => answer.question === question)) ?? "",
      questions,
      subjects: [...otherPcs(creation), ...factionsInPlay(creation.setting)],
      earned: !replaces && t("Setup.Earned", { count: historyInfluence(answers) }),
    };
  },
  prelude: ({ pc, setting }) => ({ prelude: pc.system.prelude, catalyst: setting.system.setup.catalyst }),
};

/** One step of making a PC (S7). */
export function creation(given: Creation): CreationContext {
  const { setting, pc } = given;
  const character = characterOf(pc, offFor());
  const steps = CHARACTER_STEPS.filter(
    (each) => each !== "focus" || setting.system.setup.stage === "characters",
  );
  // The focus is no longer a step once the GM has begun.
  const step = steps.includes(given.step) ? given.step : "concept";
  const index = steps.indexOf(step);
  const lacksFocus = needsFocus(setting.system);
  const refusal = refusalOf(() => checkComplete(character, lacksFocus));
  const shown = steps.map((each, position) => {
    const gaps = characterGaps(character, each, lacksFocus);
    const needed = gapLines(gaps.filter(({ optional }) => !optional));
    return {
      step: each,
      label: t(`Setup.Character.${each}.Title`),
      isCurrent: each === step,
      isDone: gaps.length === 0,
      // A step that is still to come has missed nothing yet.
      lacks: position < index ? needed.map(({ text }) => text).join(" ") : "",
    };
  });
  return {
    title: t("Setup.StepTitle", { number: index + 1, title: t(`Setup.Character.${step}.Title`) }),
    hint: t(`Setup.Character.${step}.Hint`, character.budget),
    uuid: pc.uuid,
    name: pc.name,
    steps: shown,
    unfinished: index === steps.length - 1 ? shown.filter(({ lacks }) => lacks) : [],
    body: { [step]: BODIES[step](given, character) },
    gaps: gapLines(characterGaps(character, step, lacksFocus)),
    discard: index === 0 &&
      !pc.system.replaces && {
        command: { type: "release", actor: pc.uuid },
        label: t("Setup.ChooseAnother"),
        look: "is-quiet",
        confirm: t("Setup.DiscardQuestion", { name: pc.name }),
      },
    previous: steps[index - 1],
    following: steps[index + 1],
    finish: {
      command: { type: "finishCharacter", actor: pc.uuid },
      label: t("Setup.Finish"),
      look: "is-primary",
      icon: "check",
      reason: refusal ? explain(refusal) : "",
    },
  };
}
