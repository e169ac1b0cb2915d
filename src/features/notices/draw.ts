/** Draws a notice for this user: its blocks of words, with portraits, dice and tokens. */
import { actorAt } from "../../foundry/lookup";
import { called } from "../../campaign/people/people";
import { nameAndPicture, picturesOf } from "../../campaign/people/pictures";
import { readNotice } from "../../data/records";
import { activeSetting, allSettings } from "../../foundry/active-setting";
import { hiddenNames, isHidden } from "../../foundry/hidden";
import { t } from "../../foundry/i18n";
import type { Block, Row, Topic } from "../../rules/chronicle/blocks";
import { gainsOf, passageOfNotice } from "../../rules/chronicle/notices";
import type { Named } from "../../rules/person";
import type { Revelation, Notice } from "../../rules/table/move";
import type { OrderRoll, Payout } from "../../rules/table/state";
import { loadTemplate } from "../../ui/templates";

interface NoticeRow extends Partial<Row> {
  pictures?: string[];
  /** A place in an order, from 1. */
  rank?: number;
  /** A small line above the rest. */
  label?: string;
  isHeadline?: boolean;
  isStruck?: boolean;
  /** A die, and then those that broke its ties. */
  dice?: { die: number; face: number; isAgain: boolean }[];
  hasToken?: boolean;
  chips?: { icon: string; text: string; tone: "ember" | "good" }[];
}

export interface NoticeContext {
  icon: string;
  title: string;
  picture?: string;
  sections: { label?: string; rows: NoticeRow[] }[];
}

const ICONS = { rolled: "roll", framed: "play", closed: "check", advanced: "agenda", changed: "belief" };

/** The topic that each kind of notice shows large. */
const HEADLINES: Partial<Record<Notice["kind"], Topic>> = {
  framed: "question",
  closed: "answer",
  changed: "after",
};

const ABOUT_FACTIONS: Topic[] = ["succeeded", "foiled", "blocked"];

/** Nothing if either Faction is hidden from this user. A notice gives their id or name, but not their Setting. */
function emblemsOf(id: string, otherName = ""): string[] | undefined {
  if (isHidden(id, game.user, activeSetting()) || hiddenNames().has(otherName)) return undefined;
  // Two campaigns in one setting have Factions of the same ids.
  const setting = [activeSetting(), ...allSettings()].find((each) => each?.items.has(id));
  const other = setting?.items.find(({ type, name }) => type === "faction" && name === otherName);
  return picturesOf([setting?.items.get(id), other].flatMap((faction) => faction?.uuid ?? []));
}

const isNamed = (value: unknown): value is Named =>
  typeof value === "object" && value !== null && "actor" in value && "name" in value;

/** A notice with everyone named as this user knows them now, and without the Factions hidden from them. */
function asSeen(stored: Notice): Notice {
  const renamed = (_key: string, value: unknown): unknown =>
    isNamed(value) ? { ...value, name: nameAndPicture(value).name } : value;
  const notice = JSON.parse(JSON.stringify(stored), renamed) as Notice;
  if (notice.kind !== "advanced") return notice;
  const lines = notice.card.lines.filter(({ faction }) => emblemsOf(faction));
  const picks = notice.picks.filter(({ faction, otherName }) => emblemsOf(faction, otherName));
  return { ...notice, card: { ...notice.card, lines }, picks };
}

const personRow = (person: Named): NoticeRow => ({
  lead: person.name,
  pictures: [nameAndPicture(person).img],
});

function rollRow(roll: OrderRoll, index: number): NoticeRow {
  const { die, faces } = roll;
  const dice = faces.map((face, turn) => ({ die, face, isAgain: turn > 0 }));
  const note = die === 0 ? t("Notice.NoDie") : faces.length > 1 ? t("Notice.RolledAgain") : undefined;
  const gm = actorAt(roll.actor)?.type === "setting" && { lead: t("Table.GM") };
  return { ...personRow(roll), ...gm, rank: index + 1, dice, note };
}

function payoutRows(payout: Payout): NoticeRow[] {
  const chips = gainsOf(t, payout).map(
    (gain) => ({ ...gain, tone: gain.icon === "influence" ? "ember" : "good" }) as const,
  );
  return chips.length > 0 ? [{ ...personRow(payout), chips }] : [];
}

function sectionOf(notice: Notice, { topic, style, label, rows }: Block): NoticeContext["sections"][number] {
  if (notice.kind === "rolled") return { label, rows: notice.order.map(rollRow) };
  if (notice.kind === "closed" && topic === "gains")
    return { label, rows: notice.payouts.flatMap(payoutRows) };
  const drawn = rows.map((row) => ({
    ...row,
    pictures:
      row.who && (ABOUT_FACTIONS.includes(topic) ? emblemsOf(row.who.actor) : [nameAndPicture(row.who).img]),
    isHeadline: topic === HEADLINES[notice.kind],
    isStruck: row.tone === "faint",
    hasToken: topic === "claims",
  }));
  if (style === "aside" || (style === "list" && topic !== "before")) return { label, rows: drawn };
  // One person's words have their label beside the portrait, with the author of a scene's part.
  const byline = ({ who }: Row): string =>
    who && notice.kind !== "changed" ? t("Notice.By", { part: label, name: called(who) }) : label;
  return { rows: drawn.map((row) => ({ ...row, label: byline(row) })) };
}

function revealed({ subject, about, name, text }: Revelation): NoticeContext {
  const pictures = picturesOf(about);
  const row = pictures
    ? { pictures, text: name, isHeadline: true, note: text }
    : { note: t("Notice.HiddenAgain") };
  return { icon: "eye", title: t(`Moment.Revealed.${subject}`), sections: [{ rows: [row] }] };
}

function contextOf(stored: Notice | Revelation): NoticeContext {
  if (stored.kind === "revealed") return revealed(stored);
  const notice = asSeen(stored);
  const { title, picture, blocks } = passageOfNotice(t, notice);
  const icon = notice.kind === "changed" && !notice.record.inspirer ? "setting" : ICONS[notice.kind];
  return { icon, title, picture, sections: blocks.map((each) => sectionOf(notice, each)) };
}

/** A notice that can't be read keeps its stored text. */
export async function drawNotice(message: ChatMessage.Implementation, content: HTMLElement): Promise<void> {
  const template = await loadTemplate("notices/notice");
  const notice = readNotice(message);
  try {
    if (notice) content.innerHTML = template(contextOf(notice));
  } catch (error) {
    console.warn(`Spark can't read the chat message ${message.id ?? ""}.`, error);
  }
}
