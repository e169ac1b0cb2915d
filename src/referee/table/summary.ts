/** Puts what happened into words. The journal, the chat and the chronicle all tell it from here. */
import type { Notice } from "../../rules/table/move";
import type { ConflictRecord } from "../../rules/conflict/record";
import type {
  AgendaRecord,
  BeliefRecord,
  EndingRecord,
  PickRecord,
  SceneRecord,
  TableRecord,
} from "../../rules/table/records";
import {
  ENDING_TOPICS,
  PARTS,
  type Framed,
  type Part,
  type Payout,
  type OrderRoll,
} from "../../rules/table/state";
import { inertHtml, paragraphs } from "../../util/html";
import type { Translate } from "../../util/translate";
import { tieSentence } from "../tie-sentence";

/** All of it is plain text. */
export interface Summary {
  title: string;
  sections: { label: string; lines: string[] }[];
}

function summary(title: string, sections: Summary["sections"]): Summary {
  const written = sections.map(({ label, lines }) => ({ label, lines: lines.filter(Boolean) }));
  return { title, sections: written.filter(({ lines }) => lines.length > 0) };
}

/** For a journal page or a chat message. The line breaks are for exports that only strip the tags. */
export function sectionsAsHtml(sections: Summary["sections"]): string {
  return sections
    .flatMap(({ label, lines }) => [`<h3>${inertHtml(label)}</h3>`, ...lines.map(paragraphs)])
    .join("\n");
}

function framing(t: Translate, scene: Record<Part, Framed>): Summary["sections"] {
  return PARTS.map((part) => ({ label: t(`Table.Part.${part}`), lines: [scene[part].text] }));
}

export function conflictLines(t: Translate, { sides, costs }: ConflictRecord): string[] {
  const ranked = sides.toSorted((a, b) => Number(b.won) - Number(a.won));
  return [
    ...ranked.map(({ name, declarations, won }) =>
      t(won ? "Summary.Won" : "Summary.Lost", { name, text: declarations.join(" / ") }),
    ),
    ...costs.map(({ name, influence, harm }) => {
      const parts = [
        influence && t("Common.Influence", { count: influence }),
        harm && t("Common.Harm", { count: harm }),
      ];
      return t("Conflict.Paid", { name, cost: parts.filter(Boolean).join(", ") });
    }),
  ];
}

function claimLine(t: Translate, { name, wording, how }: SceneRecord["claims"][number]): string {
  return t(how ? `Summary.Verdict.${how}` : "Summary.Claim", { name, wording });
}

function conflicts(t: Translate, records: ConflictRecord[]): Summary["sections"] {
  return records.map((each) => ({ label: t("TYPES.ChatMessage.conflict"), lines: conflictLines(t, each) }));
}

function claimed(t: Translate, record: SceneRecord): Summary["sections"] {
  const { answer, claims, unpaid = [], refreshed, retired } = record;
  return [
    { label: t("Summary.Answer"), lines: [answer?.text ?? ""] },
    { label: t("Summary.Challenged"), lines: claims.map((claim) => claimLine(t, claim)) },
    { label: t("Summary.Unpaid"), lines: unpaid.map((claim) => claimLine(t, claim)) },
    { label: t("Summary.Refresh"), lines: refreshed.map(({ name }) => t("Summary.Refreshed", { name })) },
    { label: t("Common.Retired"), lines: retired.map(({ name }) => name) },
  ];
}

export function pickLine(t: Translate, pick: PickRecord): string {
  const { kind, name, factionName, otherName, text, mutual } = pick;
  if (kind !== "tie" || mutual === undefined)
    return t(`Summary.Pick.${kind}`, { name, faction: factionName, other: otherName, text });
  const tie = tieSentence(t, { fromName: factionName, toName: otherName, text, mutual });
  return t("Summary.Tied", { name, tie });
}

function agendas(t: Translate, { episode, lines, picks }: Omit<AgendaRecord, "kind">): Summary {
  const told = (blocked: boolean): string[] =>
    lines
      .filter(({ blocker }) => Boolean(blocker) === blocked)
      .map(({ name, text }) => t("Summary.Agenda", { name, text }));
  return summary(t("Summary.AgendaCard", { episode }), [
    { label: t("Summary.Succeeded"), lines: told(false) },
    { label: t("Summary.Blocked"), lines: told(true) },
    {
      label: t("Table.Phase.advancing"),
      lines: picks.flatMap((pick) => [pickLine(t, pick), pick.why ?? ""]),
    },
  ]);
}

function belief(t: Translate, { name, inspirer, before, after, story = "" }: BeliefRecord): Summary {
  const title = inspirer
    ? t("Summary.Inspired", { name, inspirer: inspirer.name })
    : t("Summary.Evolved", { name });
  return summary(title, [
    { label: t("Summary.Story"), lines: [story] },
    { label: t("Summary.Before"), lines: [before] },
    { label: t("Summary.After"), lines: [after] },
  ]);
}

function ending(t: Translate, { kind, lines }: EndingRecord): Summary {
  const sections = ENDING_TOPICS.map((topic) => ({
    label: t(`Ending.Topic.${topic}`),
    lines: lines
      .filter((line) => line.topic === topic)
      .map(({ name, text }) => t("Ending.Line", { name, text })),
  }));
  return summary(t(`Ending.Title.${kind}`), sections);
}

export function summaryOfRecord(t: Translate, record: TableRecord): Summary {
  if (record.kind === "agenda") return agendas(t, record);
  if (record.kind === "belief") return belief(t, record);
  if (record.kind === "interlude") return summary(t("Summary.Interlude"), conflicts(t, record.conflicts));
  if (record.kind !== "scene") return ending(t, record);
  const isFramed = PARTS.some((part) => record[part].text);
  return summary(t("Summary.Scene", { number: record.number }), [
    ...(isFramed
      ? framing(t, record)
      : [{ label: t("Table.Phase.framing"), lines: [t("Chronicle.Unframed")] }]),
    ...conflicts(t, record.conflicts),
    ...claimed(t, record),
  ]);
}

/** What a Closing gives one person, or blank. */
export function payoutLine(t: Translate, { name, influence, healed, wasTakenOut }: Payout): string {
  const gains = [
    influence && t("Summary.Gain.Influence", { count: influence }),
    healed && t("Summary.Gain.Heal", { attribute: t(`Attribute.${healed}`) }),
    wasTakenOut && t("Summary.Gain.Back"),
  ].filter(Boolean);
  return gains.length > 0 ? t("Summary.Gains", { name, gains: gains.join(", ") }) : "";
}

function placeLine(t: Translate, { name, die, faces: [face = 0, ...again] }: OrderRoll): string {
  if (die === 0) return t("Summary.NoDie", { name });
  if (again.length === 0) return t("Notice.Rolls", { name, die, face });
  return t("Notice.RollsAgain", { name, die, face, again: again.join(", ") });
}

/** What a notice stores as its text. The chat draws it with pictures instead. */
export function summaryOfNotice(t: Translate, notice: Notice): Summary {
  switch (notice.kind) {
    case "rolled": {
      const lines = notice.order.map((place) => placeLine(t, place));
      return summary(t(`Table.Phase.${notice.phase}`), [{ label: t("Summary.Order"), lines }]);
    }
    case "framed":
      return summary(t("Summary.Scene", { number: notice.scene.number }), framing(t, notice.scene));
    case "closed":
      return summary(t("Summary.SceneEnds", { number: notice.record.number }), [
        ...claimed(t, notice.record),
        {
          label: t("Summary.Payout"),
          lines: notice.payouts.map((each) => payoutLine(t, each)).filter(Boolean),
        },
      ]);
    case "advanced":
      return agendas(t, { ...notice.card, picks: notice.picks });
    case "changed":
      return belief(t, notice.record);
  }
}
