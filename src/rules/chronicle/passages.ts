/** Turns a record into blocks of words. Nothing else puts a record into words. */
import type { Translate } from "../../util/text";
import type { ConflictRecord } from "../conflict/record";
import { dialogueIn, interleaved, startsWithName, type SpokenLine } from "../dialogue/lines";
import { named, type Named } from "../person";
import type { AgendaRecord, BeliefRecord, EndingRecord, PickRecord, SceneRecord } from "../table/records";
import { ENDING_TOPICS, PARTS, succeeded, type AgendaLine, type Framed, type Part } from "../table/state";
import { tieSentence } from "../tie";
import { block, sentenceOf, type Block, type Passage, type Row } from "./blocks";
import type { Note } from "./episodes";
import type { ChronicleRecord, Quotation, QuotationsRecord } from "./quotations";

/** Who said or did something, and their words. `how` names the wording of the lead. */
function said(t: Translate, how: string, who: Named, text: string): Row {
  return { lead: t(`Chronicle.Lead.${how}`, { name: who.name }), text, who: named(who) };
}

/** A part of the frame, or the answer. */
function written(part: Framed | undefined): Row[] {
  return part ? [{ text: part.text, brief: part.text, who: part.actor ? named(part) : undefined }] : [];
}

export function framingBlocks(t: Translate, scene: Record<Part, Framed>): Block[] {
  return PARTS.flatMap((part) =>
    block(part, part === "question" ? "headline" : "prose", t(`Table.Part.${part}`), written(scene[part])),
  );
}

function paid(t: Translate, { name, influence, harm }: ConflictRecord["costs"][number]): Row {
  const parts = [
    influence && t("Common.Influence", { count: influence }),
    harm && t("Common.Harm", { count: harm }),
  ];
  return { text: t("Conflict.Paid", { name, cost: parts.filter(Boolean).join(", ") }) };
}

function sideRow(t: Translate, side: ConflictRecord["sides"][number]): Row {
  const { actor, npc, name, declarations, won, reworded = [] } = side;
  const [how, who] = [won ? "won" : "lost", { actor: npc ?? actor, name }];
  const words = declarations.filter(Boolean).join(" / ");
  // What was only said aloud has no words.
  const row = words ? said(t, how, who, words) : { text: t(`Chronicle.Wordless.${how}`, { name }), who };
  const note = reworded.length > 0 ? t("Conflict.Reworded") : undefined;
  return won ? { ...row, note, tone: "strong", brief: sentenceOf(row) } : { ...row, note, tone: "faint" };
}

export function conflictBlocks(t: Translate, { sides, costs }: ConflictRecord): Block[] {
  const winnerFirst = sides.toSorted((a, b) => Number(b.won) - Number(a.won));
  return [
    ...block(
      "conflict",
      "list",
      t("TYPES.ChatMessage.conflict"),
      winnerFirst.map((side) => sideRow(t, side)),
    ),
    ...block(
      "costs",
      "aside",
      "",
      costs.map((cost) => paid(t, cost)),
    ),
  ];
}

function spokenRow(t: Translate, line: SpokenLine): Row {
  const { voice, name, text } = line;
  if (voice === "narration") return { voice, text };
  const row = { voice, text, who: named(line), lead: t("Chronicle.Lead.said", { name }) };
  // Some people type the quotation marks themselves.
  if (voice === "speech")
    return /["“«„「]/.test(text) ? row : { ...row, text: t("Chronicle.Quoted", { text }) };
  if (startsWithName(line)) return { ...row, lead: undefined };
  // "draws his sword" goes on from the name, and "I draw my sword" doesn't.
  return /^\p{Ll}/u.test(text) ? { ...row, lead: name } : row;
}

function dialogueBlocks(t: Translate, lines: SpokenLine[]): Block[] {
  const rows = lines.map((line) => spokenRow(t, line));
  return block("dialogue", "dialogue", t("Story.Dialogue"), rows);
}

/** The dialogue, with each Conflict's result in its place. */
function playedBlocks(
  t: Translate,
  { dialogue = [], conflicts }: Pick<SceneRecord, "dialogue" | "conflicts">,
): Block[] {
  return interleaved(dialogue, conflicts).flatMap((part) =>
    Array.isArray(part) ? dialogueBlocks(t, part) : conflictBlocks(t, part),
  );
}

function quotationBlocks(t: Translate, lines: Quotation[]): Block[] {
  // Some people type the quotation marks themselves.
  const quoted = (text: string): string => (/^["“«„]/.test(text) ? text : t("Chronicle.Quoted", { text }));
  const rows = lines.map((line) => said(t, "said", line, quoted(line.text)));
  return block("quotations", "quotations", t("Chronicle.Quotations"), rows);
}

function claimRow(t: Translate, claim: SceneRecord["claims"][number]): Row {
  const { how = "", wording } = claim;
  return said(t, how || "said", claim, t("Chronicle.Quoted", { text: wording }));
}

/** Those on stage, and those whom someone spoke for in a Conflict. */
function npcsIn({ stage = [], conflicts }: SceneRecord): Named[] {
  const spokenFor = conflicts.flatMap(({ sides }) =>
    sides.flatMap(({ npc, name }) => (npc ? { npc, name } : [])),
  );
  const names = new Map([...spokenFor, ...stage].map(({ npc, name }) => [npc, name]));
  return [...names].map(([actor, name]) => ({ actor, name }));
}

function scenePassage(t: Translate, scene: SceneRecord & { quotations?: QuotationsRecord }): Passage {
  const framing = framingBlocks(t, scene);
  const spoken = new Set(dialogueIn(scene).map(({ message }) => message));
  const unframed = block("unframed", "aside", t("Table.Phase.framing"), [{ text: t("Chronicle.Unframed") }]);
  const claims = scene.claims.map((claim) => claimRow(t, claim));
  const unpaid = (scene.unpaid ?? []).map((claim) => claimRow(t, claim));
  const refreshed = scene.refreshed.map((who) => ({ who, text: t("Summary.Refreshed", { name: who.name }) }));
  const retired = scene.retired.map((who) => {
    const text = t("Chronicle.Left", { name: who.name });
    return { who, text, brief: text };
  });
  return {
    title: t("Summary.Scene", { number: scene.number }),
    picture: scene.picture,
    place: scene.place,
    cast: npcsIn(scene),
    blocks: [
      ...(framing.length > 0 ? framing : unframed),
      ...quotationBlocks(t, scene.quotations?.lines.filter(({ message }) => !spoken.has(message)) ?? []),
      ...playedBlocks(t, scene),
      ...block("answer", "answer", t("Summary.Answer"), written(scene.answer)),
      ...block("claims", "list", t("Summary.Challenged"), claims),
      ...block("unpaid", "list", t("Summary.Unpaid"), unpaid),
      ...block("refreshed", "aside", t("Summary.Refresh"), refreshed),
      ...block("retired", "aside", t("Common.Retired"), retired),
    ],
  };
}

/** What a player did in Advancing. */
export function pickLine(t: Translate, pick: PickRecord): string {
  const { kind, name, factionName, otherName, text, mutual } = pick;
  if (kind !== "tie" || mutual === undefined)
    return t(`Summary.Pick.${kind}`, { name, faction: factionName, other: otherName, text });
  const tie = tieSentence(t, { fromName: factionName, toName: otherName, text, mutual });
  return t("Summary.Tied", { name, tie });
}

/** A recap tells only the Agendas that the group circled, blocked or settled in play. */
function agendaRow(t: Translate, line: AgendaLine): Row {
  const { faction, name, text, focus, blocker, inPlay } = line;
  const row = said(t, "said", { actor: faction, name }, text);
  if (blocker) {
    const brief = t("Chronicle.Recap.Blocked", { name, text, blocker: blocker.name });
    return { ...row, tone: "faint", brief };
  }
  if (!succeeded(line)) return { ...row, tone: "faint", brief: t("Chronicle.Recap.Foiled", { name, text }) };
  return {
    ...row,
    note: inPlay ? t("Summary.WonInPlay") : undefined,
    brief: focus || inPlay ? t("Chronicle.Recap.Succeeded", { name, text }) : undefined,
  };
}

/** `isOpen` marks the card that is still in play, on which nothing has succeeded yet. */
function agendaPassage(t: Translate, card: AgendaRecord & { isOpen?: boolean }): Passage {
  const rows = (isOfBlock: (line: AgendaLine) => boolean): Row[] =>
    card.lines
      .filter(isOfBlock)
      .flatMap((line): Row[] => [agendaRow(t, line), { text: line.vignette ?? "", voice: "narration" }]);
  const picks = card.picks
    .filter(({ kind }) => kind !== "pass")
    .map((pick) => ({ who: named(pick), text: [pickLine(t, pick), pick.why].filter(Boolean).join(" ") }));
  return {
    title: t("Summary.AgendaCard", { episode: card.episode }),
    blocks: [
      ...block(
        "succeeded",
        "list",
        t(card.isOpen ? "Chronicle.InPlay" : "Summary.Succeeded"),
        rows(succeeded),
      ),
      ...block(
        "foiled",
        "list",
        t("Summary.Foiled"),
        rows((line) => !line.blocker && !succeeded(line)),
      ),
      ...block(
        "blocked",
        "list",
        t("Summary.Blocked"),
        rows((line) => Boolean(line.blocker)),
      ),
      ...block("picks", "list", t("Table.Phase.advancing"), picks),
    ],
  };
}

function beliefPassage(t: Translate, record: BeliefRecord): Passage {
  const { name, inspirer, before, after, cost, story = "" } = record;
  const brief = t("Chronicle.NowBelieves", { name, wording: after });
  const costs = inspirer && cost > 0 ? [paid(t, { ...inspirer, influence: cost, harm: 0 })] : [];
  return {
    title: inspirer
      ? t("Summary.Inspired", { name, inspirer: inspirer.name })
      : t("Summary.Evolved", { name }),
    cast: inspirer ? [inspirer, named(record)] : [named(record)],
    blocks: [
      ...block("story", "prose", t("Summary.Story"), [{ text: story, who: inspirer ?? undefined }]),
      ...block("before", "list", t("Summary.Before"), [{ text: before, tone: "faint" }]),
      ...block("after", "answer", t("Summary.After"), [{ text: after, who: named(record), brief }]),
      ...block("costs", "aside", "", costs),
    ],
  };
}

function endingPassage(t: Translate, { kind, lines }: EndingRecord): Passage {
  const blocks = ENDING_TOPICS.flatMap((topic) => {
    const rows = lines.filter((line) => line.topic === topic).map((line) => said(t, "said", line, line.text));
    return block(topic, "list", t(`Ending.Topic.${topic}`), rows);
  });
  return { title: t(`Ending.Title.${kind}`), blocks };
}

/** Tells all of a record. For players, mask it first. */
export function passageOf(t: Translate, record: ChronicleRecord | Note): Passage {
  switch (record.kind) {
    case "scene":
      return scenePassage(t, record);
    case "interlude":
      return {
        title: record.soFar ? t("Story.SoFar", { number: record.soFar }) : t("Summary.Interlude"),
        blocks: playedBlocks(t, record),
      };
    case "quotations":
      return {
        title: t("Chronicle.QuotationsOf", { number: record.number }),
        blocks: quotationBlocks(t, record.lines),
      };
    case "agenda":
      return agendaPassage(t, record);
    case "belief":
      return beliefPassage(t, record);
    case "note":
      return {
        title: record.title,
        cast: record.pc && [record.pc],
        blocks: block(
          "note",
          "prose",
          "",
          record.lines.map((text) => ({ text })),
        ),
      };
    default:
      return endingPassage(t, record);
  }
}
