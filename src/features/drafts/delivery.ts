/** When a step ends while someone is writing, their words go where they were meant to, or are handed back. */
import { episodesOf } from "../../campaign/records/journal";
import { holdTable } from "../../campaign/table/commands";
import { systemOf } from "../../data/system";
import { activeSetting } from "../../foundry/active-setting";
import { t } from "../../foundry/i18n";
import { notify, reasonOf } from "../../foundry/notify";
import { send } from "../../foundry/sync/referee";
import type { Page } from "../../rules/chronicle/episodes";
import { linesOf, type LineKind } from "../../rules/chronicle/lines";
import { isRefusal, Refusal } from "../../rules/refusal";
import type { TableCommand } from "../../rules/table/play";
import type { EndingTopic, Part, TableState } from "../../rules/table/state";
import { readAbout, standingOf, type About } from "../../ui/forms/about";
import { formOf, handBack, hasWords, inFlight } from "../../ui/forms/boxes";
import { allDrafts, keepDraft, type Draft } from "../../ui/forms/draft-store";
import { sendDrafts } from "../../ui/forms/drafts";
interface Late {
  about: About;
  table: TableState;
  command: Partial<Record<string, string>>;
  /** What the box held when the user began. */
  was: string;
}

type Delivery = (late: Late) => Promise<unknown>;

const TOO_LATE = "Ui.TooLate";

const toTable: Delivery = ({ command }) => holdTable(command as TableCommand);

const toSetup: Delivery = ({ about, command }) => {
  // A Fact's form has a field for each of its two inspirations, where the command takes a list.
  const { first, second } = command;
  return send("setup", about.campaign, first ? { ...command, from: [first, second] } : command);
};

/** Writes the words into the line of this kind, on the latest page of the journal that `isPage` accepts. */
function toRecord(late: Late, isPage: (page: Page) => boolean, kind: LineKind): Promise<unknown> {
  const { about, command, was } = late;
  const page = episodesOf(about.campaign)
    .flatMap(({ pages }) => pages)
    .findLast(isPage);
  const lines = page && page.kind !== "note" ? linesOf(page) : [];
  const line = lines.find(
    (each) => each.kind === kind && (!command.actor || each.actors.includes(command.actor)),
  );
  if (!page || !line) throw new Refusal(TOO_LATE);
  const correction = { path: line.path, text: command.text, was };
  return send("chronicle", about.campaign, { type: "correct", page: page.uuid, lines: [correction] });
}

/** Only the scene that ended last takes late words. */
function toEndedScene(late: Late, kind: LineKind): Promise<unknown> {
  const { about, table } = late;
  const { lastClosing, closings, episode, scene } = table;
  if (about.closings !== closings - 1) throw new Refusal(TOO_LATE);
  if (lastClosing && about.episode === episode)
    return toRecord(late, ({ uuid }) => uuid.endsWith(lastClosing.id), kind);
  const endedWithItsEpisode = about.episode === episode - 1 && scene.number === 1;
  if (!endedWithItsEpisode) throw new Refusal(TOO_LATE);
  return toRecord(late, (page) => page.kind === "scene" && page.episode === about.episode, kind);
}

const toPart: Delivery = (late) => {
  const { about, table, command, was } = late;
  const part = command.part as Part;
  if (about.closings !== table.closings || about.episode !== table.episode) return toEndedScene(late, part);
  const { text } = table.scene[part];
  if (text !== was) throw new Refusal("Ui.ChangedMeanwhile", { value: text });
  return toTable(late);
};

const toPick: Delivery = (late) => {
  const { about, table, command } = late;
  const { actor = "", text: why = "" } = command;
  if (about.episode !== table.episode) throw new Refusal(TOO_LATE);
  if (table.advancing.picks.length > 0) return holdTable({ type: "explain", actor, why });
  return toRecord(
    late,
    (page) => page.kind === "agenda" && page.episode === table.settledAgenda?.episode,
    "why",
  );
};

/** The first scene may be framed while someone still writes on the new card. */
const toAgenda: Delivery = ({ about, table, command: { faction = "", text = "" }, was }) => {
  if (about.step !== `advancing ${table.agenda.episode}`) throw new Refusal(TOO_LATE);
  const now = table.agenda.lines.find((line) => line.faction === faction)?.text ?? "";
  if (now !== was) throw new Refusal("Ui.ChangedMeanwhile", { value: now });
  return holdTable({ type: "writeAgenda", faction, text });
};

const toVignette: Delivery = ({ about, command: { page, line: path, text }, was }) =>
  send("chronicle", about.campaign, { type: "correct", page, lines: [{ path, text, was }] });

const toEnding: Delivery = (late) => {
  const { type, topic = type, actor = "", text = "" } = late.command;
  const { episode = 0 } = late.about;
  const { ending } = late.table;
  const isTold =
    ending.episode === episode && ending.lines.some((line) => line.actor === actor && line.topic === topic);
  if (!isTold && late.was === "")
    return holdTable({ type: "sayLate", episode, actor, topic: topic as EndingTopic, text });
  const isPage = (page: Page): boolean => page.kind === type && "episode" in page && page.episode === episode;
  return toRecord(late, isPage, topic as LineKind);
};

/**
 * How late words are delivered, by the `type` of their command. Those of any other command are handed back, since
 * sending it would make a move that the user never confirmed.
 */
const AT_THE_TABLE: Partial<Record<string, Delivery>> = {
  write: toPart,
  answer: (late) => toEndedScene(late, "answer"),
  why: toPick,
  agenda: toAgenda,
  vignette: toVignette,
  epilogue: toEnding,
  feedback: toEnding,
};

const IN_SETUP: Partial<Record<string, Delivery>> = {
  setLimit: toTable,
  write: toSetup,
  addLine: toSetup,
  editLine: toSetup,
  addEntry: toSetup,
  editEntry: toSetup,
  addFaction: toSetup,
  editFaction: toSetup,
  tie: toSetup,
};

async function deliver(draft: Draft, table?: TableState): Promise<void> {
  const about = readAbout(draft.about);
  const command = (draft.command ?? {}) as Late["command"];
  const delivery = (about.kind === "page" ? IN_SETUP : AT_THE_TABLE)[command.type ?? ""];
  const form = formOf(draft);
  for (const each of form) keepDraft(each, { isTooLate: true });
  try {
    if (!delivery || !table || !form.some(hasWords)) throw new Refusal(TOO_LATE);
    await sendDrafts(form, () => delivery({ about, table, command, was: String(draft.base) }));
    notify("info", t("Ui.Delivered", { words: String(form.find(hasWords)?.value) }));
  } catch (error) {
    const cause = isRefusal(error) && error.key === TOO_LATE ? "" : reasonOf(error);
    for (const each of form) handBack(each, `${t(TOO_LATE)} ${cause}`.trim());
  }
}

export function deliverLateDrafts(): void {
  for (const draft of allDrafts()) {
    if (draft.isTooLate || inFlight.has(draft) || standingOf(draft.about) !== "over") continue;
    const setting = activeSetting();
    const system =
      setting?.uuid === readAbout(draft.about).campaign ? systemOf(setting, "setting") : undefined;
    // The record is written after the Table has moved on.
    if (!system?.pending) void deliver(draft, system?.table);
  }
}
