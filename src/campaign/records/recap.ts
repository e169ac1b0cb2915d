import { recordsOf } from "../../data/episodes";
import type { Episode } from "../../rules/chronicle/episodes";
import type { ConflictRecord } from "../../rules/conflict/record";
import type { SceneRecord, TableRecord } from "../../rules/table/records";
import type { AgendaLine } from "../../rules/table/state";
import type { Translate } from "../../util/translate";

export interface Recap {
  title: string;
  lines: string[];
}

/** A recap is read aloud, so a long episode gives only its last scenes. */
const SCENES = 5;

const ended = (text: string): string => (/[\p{L}\p{N}]\u2069?$/u.test(text) ? `${text}.` : text);
const told = (sentences: string[]): string => sentences.filter(Boolean).map(ended).join(" ");

function wins(t: Translate, conflicts: ConflictRecord[]): string[] {
  return conflicts
    .flatMap(({ sides }) => sides.filter(({ won }) => won))
    .map(({ name, declarations }) => t("Summary.Won", { name, text: declarations.at(-1) ?? "" }));
}

/** Where it was, what upset it, what was at stake, and how that came out. */
function sceneLine(t: Translate, { platform, tilt, question, answer, conflicts }: SceneRecord): string {
  return told([platform.text, tilt.text, question.text, answer?.text ?? "", ...wins(t, conflicts)]);
}

/** Each person's last word on a Belief of theirs. */
function verdicts(t: Translate, scenes: SceneRecord[]): string {
  const claims = scenes.flatMap((scene) => scene.claims).filter(({ how }) => how);
  const latest = [...new Map(claims.map((claim) => [claim.actor, claim])).values()];
  return told(latest.map(({ name, wording, how = "" }) => t(`Chronicle.Recap.${how}`, { name, wording })));
}

function outcome(t: Translate, { name, text, blocker }: AgendaLine): string {
  if (!blocker) return ended(t("Chronicle.Recap.Succeeded", { name, text }));
  return ended(t("Chronicle.Recap.Blocked", { name, text, blocker: blocker.name }));
}

/** Of the Agendas, only those that the group circled or blocked. */
function consequences(t: Translate, record: TableRecord): string[] {
  switch (record.kind) {
    case "scene":
      return record.retired.map(({ name }) => t("Chronicle.Left", { name }));
    case "interlude":
      return [told(wins(t, record.conflicts))];
    case "belief":
      return [t("Chronicle.NowBelieves", { name: record.name, wording: record.after })];
    case "agenda":
      return record.lines
        .filter(({ text, focus, blocker }) => text && (focus || blocker))
        .map((line) => outcome(t, line));
    default:
      return [];
  }
}

/**
 * What happened in the latest episode before `episode` that has anything to tell. It is read aloud, so give it
 * the episodes as everyone may see them.
 */
export function recapOf(t: Translate, episodes: Episode[], episode: number): Recap | undefined {
  for (const earlier of episodes.filter(({ number }) => number < episode).reverse()) {
    const records = recordsOf([earlier]);
    const scenes = records.filter((record) => record.kind === "scene");
    const lines = [
      ...scenes
        .map((scene) => sceneLine(t, scene))
        .filter(Boolean)
        .slice(-SCENES),
      verdicts(t, scenes),
      ...records.flatMap((record) => consequences(t, record)),
    ].filter(Boolean);
    const { number, title } = earlier;
    if (lines.length > 0)
      return {
        title: t(title ? "Chronicle.PreviouslyTitled" : "Chronicle.Previously", { number, title }),
        lines,
      };
  }
  return undefined;
}
