/** A one-shot's epilogues, and the round of what people enjoyed and wish for. */
import { t } from "../../../foundry/i18n";
import { seenAs } from "../../../foundry/visibility";
import { actorAt } from "../../../foundry/lookup";
import type { Named } from "../../../rules/person";
import { endingOf, FEEDBACK_TOPICS, isAskingFeedback, saidBy } from "../../../rules/table/ending";
import { presentPeople, seatedPcs } from "../../../rules/table/people";
import { PRIMARY, SMALL, QUIET, type CommandButton } from "../../../ui/forms/command";
import type { TableViewer } from "../../../campaign/table/viewer";
import { playsHere } from "../../../campaign/people/people";

interface EpilogueContext extends Named {
  img: string;
  text: string;
  label: string;
  hint: string;
  keep: CommandButton | false;
  /** Whether it is this user's own to write. A GM's form for anyone else's is folded away. */
  isDue: boolean;
}

interface FeedbackContext {
  topic: string;
  title: string;
  prompt: string;
  lines: (Named & { text: string })[];
  own: string;
  keep: CommandButton | false;
}

/** For `table/ending.hbs`. */
export interface EndingContext {
  oneShot: { epilogues: EpilogueContext[]; isAllTold: boolean; goOn: CommandButton | false } | false;
  ask: CommandButton | false;
  feedback: FeedbackContext[] | false;
}

/** Those who played tonight, the retired too, and then the world. */
function epilogues(viewer: TableViewer): EpilogueContext[] {
  const { situation, table, sender } = viewer;
  const present = presentPeople(situation);
  const pcs = seatedPcs(situation).filter(
    (pc) => present.includes(pc) || pc.retired || saidBy(table, pc.actor, "epilogue"),
  );
  return [...pcs, situation.setting].map(({ actor, name }) => {
    const text = saidBy(table, actor, "epilogue");
    const isWorld = actor === situation.setting.actor;
    const label = t("Ending.EpilogueOf", { name });
    const options = { ...PRIMARY, spoken: `${t("Ending.Keep")}: ${label}` };
    return {
      actor,
      name,
      text,
      label,
      img: seenAs(actorAt(actor)).img,
      hint: t(isWorld ? "Ending.WorldHint" : "Ending.Untold"),
      keep: sender.owns(actor) && viewer.button({ type: "epilogue", actor, text }, t("Ending.Keep"), options),
      isDue: !text && (isWorld || !sender.isGM || playsHere(actor)),
    };
  });
}

function oneShot(viewer: TableViewer): EndingContext["oneShot"] {
  const all = epilogues(viewer);
  return {
    epilogues: all,
    isAllTold: all.every(({ text }) => text),
    goOn: viewer.forGM({ type: "setOneShot", oneShot: false }, t("Ending.GoOn"), QUIET),
  };
}

function feedback(viewer: TableViewer): FeedbackContext[] {
  const { table } = viewer;
  const actor = viewer.own?.actor ?? "";
  return FEEDBACK_TOPICS.map((topic) => {
    const own = saidBy(table, actor, topic);
    const prompt = t(`Ending.Prompt.${topic}`);
    const options = { ...SMALL, spoken: `${t("Ending.Keep")}: ${prompt}` };
    return {
      topic,
      title: t(`Ending.Topic.${topic}`),
      prompt,
      own,
      lines: endingOf(table).lines.filter((line) => line.topic === topic),
      keep:
        actor !== "" &&
        viewer.button({ type: "feedback", actor, topic, text: own }, t("Ending.Keep"), options),
    };
  });
}

export function ending(viewer: TableViewer): EndingContext {
  const isAsking = isAskingFeedback(viewer.table);
  return {
    oneShot: viewer.table.oneShot && oneShot(viewer),
    ask: !isAsking && viewer.forGM({ type: "askFeedback" }, t("Ending.Ask"), { ...SMALL, icon: "speak" }),
    feedback: isAsking && feedback(viewer),
  };
}
