/** Tells each page of the journal as a passage of the book. */
import type { Page, ScenePage } from "../../../rules/chronicle/episodes";
import type { Quotation } from "../../../rules/chronicle/quotations";
import type { ConflictRecord } from "../../../rules/conflict/record";
import type { AgendaRecord, BeliefRecord, EndingRecord, SceneRecord } from "../../../rules/table/records";
import { ENDING_TOPICS } from "../../../rules/table/state";
import type { Block, Figure, Passage, Saying } from "./book";
import type { Teller } from "./teller";

type Telling = Pick<Passage, "title" | "blocks"> & Partial<Passage>;

const plain = (text: string, more: Partial<Saying> = {}): Saying => ({
  lead: "",
  text,
  img: "",
  tone: "",
  ...more,
});

function block(kind: Block["kind"], label: string, sayings: Saying[]): Block {
  return { kind, label, sayings: sayings.filter(({ text }) => text) };
}

/** Who said or did something, and their words. `how` names the lead's wording. */
function said({ t, portrait }: Teller, how: string, reference: string, name: string, text: string): Saying {
  return plain(text, { lead: t(`Chronicle.Lead.${how}`, { name }), img: portrait(reference) });
}

function paidLine({ t }: Teller, { name, influence, harm }: ConflictRecord["costs"][number]): string {
  const parts = [
    influence && t("Common.Influence", { count: influence }),
    harm && t("Common.Harm", { count: harm }),
  ];
  return t("Conflict.Paid", { name, cost: parts.filter(Boolean).join(", ") });
}

function conflictBlocks(teller: Teller, { sides, costs }: ConflictRecord): Block[] {
  const ranked = sides.toSorted((a, b) => Number(b.won) - Number(a.won));
  const sayings = ranked.map(({ actor, npc, name, declarations, won }): Saying => {
    const saying = said(teller, won ? "won" : "lost", npc ?? actor, name, declarations.join(" / "));
    return { ...saying, tone: won ? "strong" : "faint" };
  });
  return [
    block("list", teller.t("TYPES.ChatMessage.conflict"), sayings),
    block("aside", "", [plain(costs.map((cost) => paidLine(teller, cost)).join(" "))]),
  ];
}

function quotationsBlock(teller: Teller, lines: Quotation[]): Block {
  const quoted = (text: string): string => teller.t("Chronicle.Quoted", { text });
  // Some people type the quotation marks themselves.
  const sayings = lines.map(({ actor, name, text }) =>
    said(teller, "said", actor, name, /^["“«„]/.test(text) ? text : quoted(text)),
  );
  return block("quotations", "", sayings);
}

function claimsBlock(teller: Teller, label: string, claims: SceneRecord["claims"]): Block {
  const sayings = claims.map(({ actor, name, wording, how = "" }) =>
    said(teller, how === "" ? "said" : how, actor, name, teller.t("Chronicle.Quoted", { text: wording })),
  );
  return block("list", label, sayings);
}

/** Those on stage, and those whom someone spoke for in a Conflict. */
function npcsIn({ portrait }: Teller, { stage = [], conflicts }: SceneRecord): Figure[] {
  const spokenFor = conflicts.flatMap(({ sides }) =>
    sides.flatMap(({ npc, name }) => (npc ? { npc, name } : [])),
  );
  const names = new Map([...spokenFor, ...stage].map(({ npc, name }) => [npc, name]));
  return [...names].map(([npc, name]) => ({ name, img: portrait(npc) }));
}

function scene(teller: Teller, page: ScenePage): Telling {
  const { t } = teller;
  const { platform, tilt, question, answer, picture } = page;
  const title = t("Summary.Scene", { number: page.number });
  const figures = npcsIn(teller, page);
  const isFramed = [platform, tilt, question].some(({ text }) => text);
  const remarks = [
    ...page.refreshed.map(({ name }) => t("Summary.Refreshed", { name })),
    ...page.retired.map(({ name }) => t("Chronicle.Left", { name })),
  ];
  return {
    title,
    headline: question.text,
    picture: picture ? teller.picture(picture, title) : "",
    figures,
    cast:
      figures.length > 0
        ? t("Chronicle.With", { names: teller.listed(figures.map(({ name }) => name)) })
        : "",
    blocks: [
      isFramed
        ? block("prose", "", [plain(platform.text), plain(tilt.text)])
        : block("aside", "", [plain(t("Chronicle.Unframed"))]),
      quotationsBlock(teller, page.quotations?.lines ?? []),
      ...page.conflicts.flatMap((conflict) => conflictBlocks(teller, conflict)),
      block("answer", t("Summary.Answer"), [plain(answer?.text ?? "")]),
      claimsBlock(teller, t("Summary.Challenged"), page.claims),
      claimsBlock(teller, t("Summary.Unpaid"), page.unpaid ?? []),
      block("aside", "", [plain(remarks.join(" "))]),
    ],
  };
}

function agendas(teller: Teller, { episode, lines, picks }: AgendaRecord, isOpen: boolean): Telling {
  const { t, portrait } = teller;
  const told = (isBlocked: boolean): Saying[] =>
    lines
      .filter(({ blocker }) => Boolean(blocker) === isBlocked)
      .map(({ faction, name, text }) => ({
        ...said(teller, "said", faction, name, text),
        tone: isBlocked ? "faint" : "",
      }));
  const moves = picks
    .filter(({ kind }) => kind !== "pass")
    .map((pick) =>
      plain([teller.pickLine(pick), pick.why].filter(Boolean).join(" "), { img: portrait(pick.actor) }),
    );
  return {
    title: t("Summary.AgendaCard", { episode }),
    blocks: [
      block("list", t(isOpen ? "Chronicle.InPlay" : "Summary.Succeeded"), told(false)),
      block("list", t("Summary.Blocked"), told(true)),
      block("list", t("Table.Phase.advancing"), moves),
    ],
  };
}

function belief(teller: Teller, record: BeliefRecord): Telling {
  const { t, portrait } = teller;
  const { name, inspirer, before, after, cost, story = "" } = record;
  const paid = inspirer && cost > 0 ? paidLine(teller, { ...inspirer, influence: cost, harm: 0 }) : "";
  const people = inspirer ? [inspirer, record] : [record];
  return {
    title: inspirer
      ? t("Summary.Inspired", { name, inspirer: inspirer.name })
      : t("Summary.Evolved", { name }),
    figures: people.map((person) => ({ name: person.name, img: portrait(person.actor) })),
    blocks: [
      block("prose", "", [plain(story)]),
      block("list", t("Summary.Before"), [plain(before, { tone: "faint" })]),
      block("answer", t("Summary.After"), [plain(after)]),
      block("aside", "", [plain(paid)]),
    ],
  };
}

function ending(teller: Teller, { kind, lines }: EndingRecord): Telling {
  const blocks = ENDING_TOPICS.map((topic) => {
    const own = lines.filter((line) => line.topic === topic);
    const sayings = own.map(({ actor, name, text }) => said(teller, "said", actor, name, text));
    return block("list", teller.t(`Ending.Topic.${topic}`), sayings);
  });
  return { title: teller.t(`Ending.Title.${kind}`), blocks };
}

function tellingOf(teller: Teller, page: Page): Telling {
  const { t } = teller;
  switch (page.kind) {
    case "scene":
      return scene(teller, page);
    case "interlude":
      return {
        title: t("Summary.Interlude"),
        blocks: page.conflicts.flatMap((each) => conflictBlocks(teller, each)),
      };
    case "quotations":
      return {
        title: t("Chronicle.QuotationsOf", { number: page.number }),
        blocks: [quotationsBlock(teller, page.lines)],
      };
    case "agenda":
      return agendas(teller, page, page.uuid === "");
    case "belief":
      return belief(teller, page);
    case "note":
      return {
        title: page.title,
        blocks: [
          block(
            "prose",
            "",
            page.lines.map((line) => plain(line)),
          ),
        ],
      };
    default:
      return ending(teller, page);
  }
}

/** Nothing for a page with nothing to tell, such as a blank Agenda card. */
export function passageOf(teller: Teller, page: Page): Passage | undefined {
  const telling = tellingOf(teller, page);
  const blocks = telling.blocks.filter(({ sayings }) => sayings.length > 0);
  const { kind, uuid, isHidden } = page;
  const bare = { headline: "", picture: "", figures: [], cast: "" };
  return blocks.length > 0 || telling.headline
    ? { kind, uuid, isHidden, ...bare, ...telling, blocks }
    : undefined;
}
