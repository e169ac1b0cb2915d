import { listed, t } from "../../../foundry/i18n";
import { scenesOf } from "../../../campaign/records/journal";
import type { Participant } from "../../../rules/table/move";
import { activePcs, evolutionIsDue } from "../../../rules/table/reflecting";
import { TYPED, PRIMARY, SMALL } from "../../../ui/forms/command";
import type { TableViewer } from "../../../campaign/table/viewer";
import { choiceFor, rewording, type Choice } from "./choices";
import { ending, type EndingContext } from "./ending";

export interface ReflectingContext {
  /** The episode's Questions, with their answers. */
  scenes: { question: string; answer: string }[];
  /** How far this user has come towards an Inspiration, until they can afford one. */
  progress: { text: string; influence: number; cost: number } | false;
  ending: EndingContext;
}

function inspiration(viewer: TableViewer, person: Participant): Choice[] {
  const { actor, name, influence } = person;
  const { inspirationCost: cost } = viewer.situation.options;
  const others = activePcs(viewer.situation).filter((pc) => pc !== person);
  const hasOffered = viewer.table.offers.some((offer) => offer.actor === actor);
  if (!viewer.sender.owns(actor) || hasOffered || others.length === 0 || influence < cost) return [];
  const buttons = others.map((pc) =>
    viewer.button({ type: "inspire", actor, target: pc.actor }, t("Table.Inspire", { name: pc.name }), SMALL),
  );
  return [choiceFor(viewer, actor, actor, t("Table.MayInspire", { name, cost }), { buttons })];
}

function evolution(viewer: TableViewer): Choice[] {
  const { setting } = viewer.situation;
  if (!evolutionIsDue(viewer.situation)) return [];
  const command = { type: "evolve", belief: setting.beliefs[0]?.id ?? "", wording: TYPED } as const;
  const fields = { ...rewording(setting), submit: viewer.button(command, t("Table.Evolve"), PRIMARY) };
  return [choiceFor(viewer, setting.actor, "evolve", t("Table.Evolution"), fields)];
}

function questionsOf({ setting, table }: TableViewer): ReflectingContext["scenes"] {
  return scenesOf(setting.uuid, table.episode)
    .filter(({ question }) => question.text)
    .map(({ question, answer }) => ({ question: question.text, answer: answer?.text ?? "" }));
}

/** Who has yet to be inspired before the world evolves. It is shown once anyone has been. */
export function outlookOf({ situation, table }: TableViewer): string | false {
  const isBusy =
    table.offers.some(({ accepted }) => !accepted) || table.owed.some(({ kind }) => kind === "level");
  const pcs = activePcs(situation);
  if (table.oneShot || isBusy || evolutionIsDue(situation) || !pcs.some(({ marked }) => marked)) return false;
  return t("Table.Unmarked", { names: listed(pcs.flatMap(({ marked, name }) => (marked ? [] : name))) });
}

function progressOf({ situation, table, own }: TableViewer): ReflectingContext["progress"] {
  const { inspirationCost: cost } = situation.options;
  if (table.oneShot || !own || own.influence === 0 || own.influence >= cost) return false;
  const { influence } = own;
  return { influence, cost, text: t("Table.SaveUp", { influence, cost }) };
}

export function reflectingChoices(viewer: TableViewer): Choice[] {
  const { situation, table } = viewer;
  if (table.phase !== "reflecting" || table.oneShot) return [];
  const people = [situation.setting, ...activePcs(situation)];
  return [...evolution(viewer), ...people.flatMap((person) => inspiration(viewer, person))];
}

export function reflectingOf(viewer: TableViewer): ReflectingContext {
  return { scenes: questionsOf(viewer), progress: progressOf(viewer), ending: ending(viewer) };
}
