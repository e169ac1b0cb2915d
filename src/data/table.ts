import type { ConflictRecord } from "../rules/conflict/record";
import {
  CHOICES,
  ENDING_TOPICS,
  GAMES,
  IN_PLAY,
  PHASES,
  PICKS,
  VERDICTS,
  type AgendaLine,
} from "../rules/table/state";
import {
  choice,
  choiceOrBlank,
  count,
  flag,
  group,
  list,
  named,
  opaque,
  optionalGroup,
  text,
  type ChoiceField,
  type FlagField,
  type GroupField,
  type ListField,
  type Schema,
  type TextField,
} from "./fields";
import { ATTRIBUTES } from "../rules/person";
import { GENDERS, ONSETS, perTerm, TERM_ICONS } from "../rules/terms";
import type { Place } from "../rules/place";

const people = <More extends Schema>(more: More) => list(named(more));
const someone = () => optionalGroup({ actor: text(), name: text() });
const order = () => people({ die: count(), faces: list(count()) });
const part = () => named({ text: text() });
const offers = () => people({ target: text(), targetName: text(), accepted: flag(), story: text() });
const choices = () => people({ id: text(), kind: choice(CHOICES) });

type TieFields = Record<"from" | "to" | "text", TextField> & { mutual: FlagField };

export const tieFields = (): TieFields => ({ from: text(), to: text(), text: text(), mutual: flag() });

export const tableTieFields = (): TieFields & Record<"fromName" | "toName" | "why", TextField> => ({
  ...tieFields(),
  fromName: text(),
  toName: text(),
  why: text(),
});

const scene = () =>
  group({
    number: count(1),
    serial: count(),
    order: order(),
    passed: list(text()),
    platform: part(),
    tilt: part(),
    question: part(),
    place: text(),
    picture: text(),
    stage: list(group({ npc: text(), name: text() })),
    cast: people({ npc: text() }),
    played: list(group({ actor: text(), npc: text() })),
    answer: part(),
    conflicts: list(group({ message: text(), inScene: flag(), record: opaque<Readonly<ConflictRecord>>() })),
    claims: people({ belief: text(), wording: text(), how: choiceOrBlank(VERDICTS), objectors: people({}) }),
    done: list(text()),
    heals: list(group({ actor: text(), attribute: text() })),
  });

type AgendaFields = Record<"faction" | "name" | "text", TextField> & {
  focus: FlagField;
  inPlay: ChoiceField<AgendaLine["inPlay"]>;
};

export const agendaFields = (): AgendaFields => ({
  faction: text(),
  name: text(),
  text: text(),
  focus: flag(),
  inPlay: choiceOrBlank(IN_PLAY),
});

const agendaCard = () => ({
  episode: count(1),
  lines: list(group({ ...agendaFields(), claimer: someone(), blocker: someone() })),
});

const payouts = () =>
  people({
    influence: count(),
    taken: list(text()),
    refilled: list(text()),
    refreshed: flag(),
    healed: text(),
    wasTakenOut: flag(),
    wasLastScene: flag(),
  });

const ending = () =>
  group({
    episode: count(1),
    isAsking: flag(),
    lines: people({ topic: choice(ENDING_TOPICS), text: text() }),
    pages: group({ epilogue: text(), feedback: text() }),
  });

const word = () =>
  group({
    name: text(),
    plural: text(),
    gender: choiceOrBlank(GENDERS),
    onset: choiceOrBlank(ONSETS),
    icon: choiceOrBlank(TERM_ICONS),
    hint: text(),
  });

const schema = () => ({
  oneShot: flag(),
  ending: ending(),
  episode: count(1),
  seasons: list(group({ name: text(), last: count() })),
  phase: choice(PHASES),
  closings: count(),
  roster: people({ present: flag(true) }),
  backdrop: text(),
  accent: text(),
  places: placesField(),
  hasHadPlaces: flag(),
  isCanvasShown: flag(),
  scene: scene(),
  ties: list(group(tableTieFields())),
  agenda: group(agendaCard()),
  renumbered: count(0, {}),
  settledAgenda: optionalGroup(agendaCard()),
  advancing: group({
    order: order(),
    picks: people({
      kind: choice(PICKS),
      faction: text(),
      factionName: text(),
      otherName: text(),
      text: text(),
      mutual: flag(),
      why: text(),
      replaced: optionalGroup(tableTieFields()),
    }),
  }),
  offers: offers(),
  declined: offers(),
  owed: choices(),
  adrift: list(group({ faction: text(), belief: text(), before: text() })),
  lastClosing: optionalGroup({
    id: text(),
    scene: scene(),
    payouts: payouts(),
    present: list(text()),
    lapsed: choices(),
  }),
  reopened: optionalGroup({
    present: list(text()),
    kept: list(group({ actor: text(), influence: count(), healing: flag() })),
    next: scene(),
    nextIsUnderWay: flag(),
  }),
  terms: group({ words: group(perTerm(word)), off: list(choice(ATTRIBUTES)) }),
  boundaries: group({
    game: choice(GAMES),
    topics: list(text()),
    lines: list(text()),
    veils: list(text()),
  }),
});

/** The Setting's `system.table`. `TableState` says what each part means. */
export function tableField(): GroupField<ReturnType<typeof schema>> {
  return group(schema());
}

/** The places on a worksheet, or on the Table. */
export function placesField(): ListField<GroupField<Record<keyof Place, TextField>>> {
  return list(
    group({ id: text(), name: text(), line: text(), picture: text(), scene: text(), playlist: text() }),
  );
}
