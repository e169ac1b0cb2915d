/** What can be corrected in a record, and by whom. */
import type { Named } from "../person";
import type { ConflictRecord } from "../conflict/record";
import { dialogueIn } from "../dialogue/lines";
import type { AgendaRecord, BeliefRecord, SceneRecord } from "../table/records";
import { PARTS, succeeded, type EndingTopic, type Part } from "../table/state";
import type { ChronicleRecord } from "./quotations";

export type LineKind =
  | Part
  | EndingTopic
  | ("answer" | "declaration" | "wording" | "how" | "quotation" | "spoken" | "narration")
  | ("agenda" | "vignette" | "tie" | "why")
  | ("before" | "after" | "story");

/** Something that a person typed or chose. */
export interface Line {
  /** Where the record holds it, such as `question.text` or `conflicts.0.sides.1.declarations.0`. */
  path: string;
  kind: LineKind;
  text: string;
  /** Whose it is, or which Faction it is about. */
  name: string;
  /** The UUIDs of the people whose own line it is. */
  actors: string[];
  /** The ids of the users whose own line it is. */
  users?: string[];
  /** The id of the chat message that a line of dialogue was. Unlike its path, that never changes. */
  message?: string;
}

export interface Corrector {
  id: string;
  isGM: boolean;
  owns: (uuid: string) => boolean;
}

/** These can be skipped in play (E12), so they can be added afterwards, and taken out again. */
const OPTIONAL: LineKind[] = ["answer", "how", "why", "story", "vignette"];

/** A line of dialogue that is left blank is removed. */
export const mayBeBlank = ({ kind, text, message }: Line): boolean =>
  OPTIONAL.includes(kind) || text === "" || message !== undefined;

/** The GM may correct any line, and a player their own. */
export function mayCorrect({ actors, users = [] }: Line, { id, isGM, owns }: Corrector): boolean {
  return isGM || users.includes(id) || actors.some((actor) => actor !== "" && owns(actor));
}

function lineOf({ actor, name }: Named, kind: LineKind, path: string, text = ""): Line {
  return { path, kind, text, name, actors: [actor] };
}

function declarationLines(conflicts: ConflictRecord[]): Line[] {
  return conflicts.flatMap(({ sides }, conflict) =>
    sides.flatMap((side, place) =>
      side.declarations.map((text, round) =>
        lineOf(side, "declaration", `conflicts.${conflict}.sides.${place}.declarations.${round}`, text),
      ),
    ),
  );
}

/** A line of dialogue is its author's, whoever plays its speaker later. */
function dialogueLines(record: ChronicleRecord): Line[] {
  return dialogueIn(record).map(({ message, voice, name, text, user }, index) => {
    const kind = voice === "narration" ? voice : "spoken";
    return { path: `dialogue.${index}.text`, kind, text, name, actors: [], users: [user], message };
  });
}

function claimLines(scene: SceneRecord, list: "claims" | "unpaid"): Line[] {
  return (scene[list] ?? []).flatMap((claim, index) => [
    lineOf(claim, "wording", `${list}.${index}.wording`, claim.wording),
    lineOf(claim, "how", `${list}.${index}.how`, claim.how),
  ]);
}

/** If nobody wrote an answer, anyone who was there may add one. */
function answerLine({ answer, question, influence: present }: SceneRecord): Line {
  if (answer?.text) return lineOf(answer, "answer", "answer.text", answer.text);
  return {
    ...lineOf(question, "answer", "answer.text"),
    actors: [question, ...present].map(({ actor }) => actor),
  };
}

function sceneLines(scene: SceneRecord): Line[] {
  return [
    ...PARTS.map((part) => lineOf(scene[part], part, `${part}.text`, scene[part].text)),
    ...dialogueLines(scene),
    ...declarationLines(scene.conflicts),
    answerLine(scene),
    ...claimLines(scene, "claims"),
    ...claimLines(scene, "unpaid"),
  ];
}

function agendaLines({ lines, picks }: AgendaRecord): Line[] {
  const agendas = lines.flatMap((line, index) => {
    const { name, text, claimer, vignette } = line;
    const agenda = lineOf({ actor: claimer?.actor ?? "", name }, "agenda", `lines.${index}.text`, text);
    if (!succeeded(line)) return [agenda];
    return [agenda, lineOf({ actor: "", name }, "vignette", `lines.${index}.vignette`, vignette)];
  });
  const reasons = picks.flatMap((pick, index) => {
    const why = lineOf(pick, "why", `picks.${index}.why`, pick.why);
    if (pick.kind === "tie") return [lineOf(pick, "tie", `picks.${index}.text`, pick.text), why];
    return pick.kind === "block" || pick.why ? [why] : [];
  });
  return [...agendas, ...reasons];
}

function beliefLines(record: BeliefRecord): Line[] {
  const { inspirer } = record;
  const wordings = (["before", "after"] as const).map((kind) => lineOf(record, kind, kind, record[kind]));
  if (!inspirer) return wordings;
  return [
    { ...lineOf(record, "story", "story", record.story), actors: [record.actor, inspirer.actor] },
    ...wordings,
  ];
}

export function linesOf(record: ChronicleRecord): Line[] {
  switch (record.kind) {
    case "scene":
      return sceneLines(record);
    case "interlude":
      return [...dialogueLines(record), ...declarationLines(record.conflicts)];
    case "agenda":
      return agendaLines(record);
    case "belief":
      return beliefLines(record);
    case "quotations":
      return record.lines.map((line, index) => ({
        ...lineOf(line, "quotation", `lines.${index}.text`, line.text),
        users: line.users,
      }));
    default:
      return record.lines.map((line, index) => lineOf(line, line.topic, `lines.${index}.text`, line.text));
  }
}

/** Sets a value at a path such as a line's. Does nothing where the holder has no such place. */
export function writeAt(holder: object, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  const inner: unknown = Reflect.get(holder, key);
  if (rest.length === 0) Reflect.set(holder, key, value);
  else if (typeof inner === "object" && inner) writeAt(inner, rest.join("."), value);
}
