import { t } from "../../foundry/i18n";
import { attempt, notify } from "../../foundry/notify";
import { actionsOf } from "../../ui/actions";
import { LiveWindow } from "../../ui/windows/live-window";
import { fitted } from "../../ui/windows/placing";
import { templatePath } from "../../ui/templates";
import type { Outcome } from "./check";
import { NAMES, runChecks, type Result } from "./run";

interface Row extends Result {
  icon: string;
  label: string;
  /** What a failure means at the table. */
  effect: string;
}

export interface DiagnoseContext {
  isRunning: boolean;
  done: number;
  total: number;
  headline: string;
  summary: string;
  tone: string;
  icon: string;
  groups: { outcome: Outcome; heading: string; rows: Row[] }[];
  report: string;
}

/** What needs attention comes first. */
const ORDER = ["failed", "untried", "passed", "noted"] as const;
const ICONS = { failed: "warning", untried: "minus", passed: "check", noted: "info" };

/** One line on how a run went. */
function summaryOf(results: readonly Result[]): string {
  const count = (wanted: Result["outcome"]): number =>
    results.filter(({ outcome }) => outcome === wanted).length;
  return t("Diagnose.Summary", {
    passed: count("passed"),
    failed: count("failed"),
    untried: count("untried"),
  });
}

/** Plain text for a bug report. It names no world, user, document or address. */
function reportOf(results: readonly Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const facts = t("Diagnose.Report", {
    spark: game.system.version,
    foundry: game.version,
    browser: navigator.userAgent,
    language: game.i18n.lang,
    users: game.users.filter(({ active }) => active).length,
    modules: modules.sort().join(", ") || t("Diagnose.NoModules"),
  });
  const lines = results.map(
    ({ name, outcome, detail }) => `- [${t(`Diagnose.Outcome.${outcome}`)}] ${name}: ${detail}`,
  );
  return [facts, "", summaryOf(results), ...lines].join("\n");
}

function rowOf(result: Result): Row {
  const { name, outcome, detail } = result;
  const check = t(`Diagnose.Check.${name}.Name`);
  return {
    ...result,
    detail: detail === t("Diagnose.Detail.AsExpected") ? "" : detail,
    icon: ICONS[outcome],
    label: outcome === "failed" ? t("Diagnose.FailedCheck", { check }) : check,
    effect: outcome === "failed" ? t(`Diagnose.Check.${name}.Effect`) : "",
  };
}

/** Runs the checks when it opens, and shows how they go. */
export class DiagnoseWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "spark-diagnose",
    classes: ["sp-diagnose"],
    window: { title: "SPARK.Diagnose.Title" },
    actions: actionsOf<DiagnoseWindow>({
      again() {
        return this.#run();
      },
      copy() {
        return this.#copy();
      },
    }),
  };
  static override PARTS = { diagnose: { template: templatePath("diagnose/diagnose") } };
  static override HOOKS = [];

  #results: Result[] = [];
  #isRunning = false;

  constructor() {
    super({ position: fitted({ width: 560, height: 720 }) });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    void attempt(() => this.#run());
  }

  async #run(): Promise<void> {
    if (this.#isRunning) return;
    this.#isRunning = true;
    this.#results = [];
    void this.render();
    try {
      await runChecks(NAMES, (result) => {
        this.#results.push(result);
        void this.render();
      });
    } finally {
      this.#isRunning = false;
    }
  }

  async #copy(): Promise<void> {
    await game.clipboard.copyPlainText(reportOf(this.#results));
    notify("info", t("Diagnose.Copied"));
  }

  protected override _prepareContext(): Promise<DiagnoseContext> {
    const results = this.#results;
    const next = NAMES[results.length];
    const groups = ORDER.map((outcome) => ({
      outcome,
      heading: t(`Diagnose.Group.${outcome}`),
      rows: results.filter((result) => result.outcome === outcome).map(rowOf),
    })).filter(({ rows }) => rows.length > 0);
    const verdict = results.some(({ outcome }) => outcome === "failed")
      ? { headline: t("Diagnose.Bad"), tone: "is-warning", icon: "warning" }
      : { headline: t("Diagnose.Good"), tone: "is-done", icon: "check" };
    const progress = { done: results.length, total: NAMES.length };
    return Promise.resolve({
      ...progress,
      ...(next ? { headline: t("Diagnose.Running"), tone: "", icon: "wait" } : verdict),
      isRunning: Boolean(next),
      summary: next ? t(`Diagnose.Check.${next}.Name`) : summaryOf(results),
      groups,
      report: next ? "" : reportOf(results),
    });
  }
}
