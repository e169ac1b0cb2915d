/** Brings a setting's own NPCs and the GM's notes into the world. Each has a fixed id, so none comes twice. */
import { gmNotesId, ownNpcIdStart } from "../../data/id";
import { t } from "../../foundry/i18n";
import { SORT_STEP, type Stored } from "../../referee/world";
import { LEVELS } from "../../rules/prep/ownership";
import type { SettingSource, SourceNote, SourceNpc } from "../../rules/setup/source";
import { notify } from "../../foundry/notify";
import { unusedOf } from "../../rules/setup/quick";
import { chosenBeliefs } from "../../rules/setup/steps";
import { tieSentence } from "../../rules/tie";
import { inertHtml, paragraphs } from "../../util/html";
import { createIfMissing, HTML_FORMAT, type BuildStep } from "./build-starter";
import type { SettingData } from "../../data/stored";

function addNpc(setting: Stored, { name, img, secret, ...npc }: SourceNpc, index: number): Promise<string> {
  return createIfMissing("Actor", {
    _id: `${ownNpcIdStart(setting._id)}${String(index).padStart(3, "0")}`,
    name,
    img,
    type: "majorNpc",
    system: { ...npc, notes: secret },
    ownership: { default: LEVELS.limited },
  });
}

/** Notes that follow each other under one title get it once. */
function htmlOf(notes: SourceNote[]): string {
  const heading = (title: string, index: number): string =>
    title === (notes[index - 1]?.title ?? "") ? "" : title ? `<h2>${inertHtml(title)}</h2>` : "<hr>";
  return notes.map(({ title, text }, index) => heading(title, index) + text).join("");
}

/** The Beliefs and Factions of an imported setting that this table has no room for. */
function reserveOf({ system: { setup } }: Stored<SettingData>, source: SettingSource): SourceNote[] {
  if (source.factions.some(({ packed }) => packed)) return [];
  const { beliefs, factions, ties } = unusedOf(source, setup);
  const plain = (lines: string[]): string => paragraphs(lines.join("\n"));
  const sentences = ties.map((tie) => tieSentence(t, { ...tie, fromName: tie.from, toName: tie.to }));
  return [
    { title: t("Notes.List.beliefs"), text: plain(beliefs) },
    ...factions.map(({ name, mandate, description = "", agendas, face }) => ({
      title: name,
      text: [
        plain([mandate]) + description + plain(agendas),
        plain([face.name, ...face.strengths, face.weakness]) + (face.description ?? ""),
      ].join(""),
    })),
    { title: t("Notes.List.ties"), text: plain(sentences) },
  ].filter(({ title, text }) => text || factions.some(({ name }) => name === title));
}

/** Says which Beliefs a quick start made up. */
function borrowedBy({ system: { setup } }: Stored<SettingData>, source: SettingSource): string {
  const samples = chosenBeliefs(setup).filter(({ text }) => !source.beliefs.includes(text));
  if (setup.way !== "quick" || samples.length === 0) return "";
  return t("Notes.Borrowed", { beliefs: samples.map(({ text }) => text).join(" · ") });
}

function journalSteps(setting: Stored<SettingData>, source: SettingSource): BuildStep[] {
  const { secrets = [], leftovers = [] } = source;
  const borrowed = borrowedBy(setting, source);
  const pages = [
    { name: t("Notes.Journal.Secrets"), notes: secrets },
    { name: t("Notes.Journal.Leftovers"), notes: leftovers },
    { name: t("Notes.Journal.Reserve"), notes: reserveOf(setting, source) },
    { name: t("Notes.Journal.Borrowed"), notes: borrowed ? [{ title: "", text: paragraphs(borrowed) }] : [] },
  ]
    .filter(({ notes }) => notes.length > 0)
    .map(({ name, notes }, index) => ({
      name,
      type: "text",
      sort: (index + 1) * SORT_STEP,
      text: { content: htmlOf(notes), format: HTML_FORMAT },
    }));
  const name = t("Notes.Journal.Name", { title: setting.name });
  const journal = { _id: gmNotesId(setting._id), name, pages, ownership: { default: LEVELS.none } };
  const add = async (): Promise<void> => {
    await createIfMissing("JournalEntry", journal);
    if (borrowed) notify("warn", borrowed, { permanent: true });
  };
  return pages.length > 0 ? [[name, add]] : [];
}

export function noteSteps(setting: Stored<SettingData>, source?: SettingSource): BuildStep[] {
  const written = setting.system.setup.npcs.map(({ name, line, strength }) => ({
    name,
    strengths: strength ? [strength] : [],
    description: paragraphs(line),
    secret: "",
  }));
  const npcs = [...(source?.npcs ?? []), ...written].map((npc, index): BuildStep => [
    npc.name,
    () => addNpc(setting, npc, index),
  ]);
  return [...npcs, ...(source ? journalSteps(setting, source) : [])];
}
