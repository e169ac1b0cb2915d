import { asContent, noteLines } from "../shared/content";
import { sum } from "../shared/rules/table";
import { kit, spark, subType, t, templatePath } from "../shared/spark";
import { answerTo, entriesOf, LIKELIHOODS, PROMPTS, type Prompt } from "./rules/oracle";

const KEPT = 20;

interface Reading {
  id: number;
  label: string;
  text: string;
  faces: number[];
  told?: boolean;
}

interface OracleContext {
  likelihoods: { value: number; bonus: string | false }[];
  prompts: string[];
  readings: Reading[];
}

/** Newest first. They are private to this tab until one is told to the table. */
let readings: Reading[] = [];

async function rollD6(count: number): Promise<number[]> {
  const rolls = Array.from({ length: count }, () => new Roll("1d6").evaluate({ allowInteractive: false }));
  return (await Promise.all(rolls)).map(({ total }) => total);
}

function keep(reading: Omit<Reading, "id">): void {
  readings = [{ ...reading, id: (readings[0]?.id ?? 0) + 1 }, ...readings].slice(0, KEPT);
}

async function ask(likelihood: number, question: string): Promise<void> {
  const faces = await rollD6(2);
  const name = t(`Oracle.Likelihood.${likelihood + 2}`);
  const odds = likelihood === 0 ? name : `${name} ${kit.signed(likelihood)}`;
  const label = question ? `${question} (${odds})` : odds;
  keep({ label, faces, text: t(`Oracle.Answer.${answerTo(sum(faces) + likelihood)}`) });
}

async function inspire(prompt: Prompt): Promise<void> {
  const faces = await rollD6(PROMPTS[prompt].length);
  const entries = entriesOf(prompt, faces).map((entry) => t(`Oracle.Table.${entry}`));
  keep({ label: t(`Oracle.Prompt.${prompt}`), faces, text: entries.join(" ") });
}

async function tell(reading?: Reading): Promise<void> {
  if (!reading || reading.told) return;
  reading.told = true;
  const system = { key: "Oracle.Told", name: "", other: reading.label, count: 0, words: reading.text };
  const content = asContent(noteLines(system));
  const data = { type: subType("note"), system, content, speaker: { alias: t("Oracle.Title") } };
  await kit.guardWrite(() => getDocumentClass("ChatMessage").create(data as ChatMessage.CreateData));
}

/** It needs no referee and no actor, so it serves any game. */
class OracleWindow extends kit.LiveWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["sc-oracle"],
    window: { title: "COMPANIONS.Oracle.Title" },
    position: { width: 560, height: 520 },
    actions: spark().extension.actionsOf<OracleWindow>({
      async ask({ value }, button) {
        await kit.sendFrom(button, ({ question }: { question: string }) =>
          ask(Number(value), question.trim()),
        );
        await this.render();
      },
      async inspire({ value }) {
        await inspire(value as Prompt);
        await this.render();
      },
      async tell({ value }) {
        await tell(readings.find(({ id }) => id === Number(value)));
        await this.render();
      },
    }),
  };
  static override PARTS = { oracle: { template: templatePath("dice/oracle") } };
  static override HOOKS = [];

  protected override _prepareContext(): Promise<OracleContext> {
    const likelihoods = LIKELIHOODS.map((value) => ({ value, bonus: value !== 0 && kit.signed(value) }));
    return Promise.resolve({ likelihoods, prompts: Object.keys(PROMPTS), readings });
  }
}

export async function showOracle(): Promise<void> {
  await OracleWindow.open();
}
