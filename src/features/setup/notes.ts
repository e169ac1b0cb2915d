/** Brings a setting's own NPCs and the GM's notes into the world. Each has a fixed id, so none comes twice. */
import { idStart } from "../../data/id";
import { t } from "../../foundry/i18n";
import { LEVELS, SORT_STEP, type Stored } from "../../referee/world";
import type { SettingSource, SourceNote, SourceNpc } from "../../rules/setup/source";
import { inertHtml, paragraphs } from "../../util/html";
import { ensure, HTML_FORMAT, type BuildStep } from "./starter";
import type { SettingData } from "../../data/stored";

function addNpc(setting: Stored, { name, img, secret, ...npc }: SourceNpc, index: number): Promise<string> {
  return ensure("Actor", {
    _id: `${idStart(setting._id)}Own${String(index).padStart(3, "0")}`,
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

function journalSteps(setting: Stored, { secrets = [], leftovers = [] }: SettingSource): BuildStep[] {
  const pages = [
    { name: t("Notes.Journal.Secrets"), notes: secrets },
    { name: t("Notes.Journal.Leftovers"), notes: leftovers },
  ]
    .filter(({ notes }) => notes.length > 0)
    .map(({ name, notes }, index) => ({
      name,
      type: "text",
      sort: (index + 1) * SORT_STEP,
      text: { content: htmlOf(notes), format: HTML_FORMAT },
    }));
  const name = t("Notes.Journal.Name", { title: setting.name });
  const journal = { _id: `${idStart(setting._id)}GmNote`, name, pages, ownership: { default: 0 } };
  return pages.length > 0 ? [[name, () => ensure("JournalEntry", journal)]] : [];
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
