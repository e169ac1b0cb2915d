/** The Belief sheet: a seat for the GM and for each PC. */
import { systemOf } from "../../../data/system";
import { t } from "../../../foundry/i18n";
import { scenesOf } from "../../../campaign/records/journal";
import { looksAfter, playerNamesOf, playsAs } from "../../../campaign/people/people";
import { maySee } from "../../../foundry/visibility";
import { actorAt } from "../../../foundry/lookup";
import { isPlayed } from "../../../foundry/players";
import { attributesOf, currentDie, type Attribute } from "../../../rules/person";
import type { Belief, Participant } from "../../../rules/table/move";
import { findPerson, isPresent, presentPcs, tokensOf } from "../../../rules/table/people";
import { dataOf, openMessage } from "../../../campaign/table/conflicts";
import { meansOf } from "../../../rules/conflict/escrow";
import type { Conflict } from "../../../rules/conflict/state";
import type { Seat } from "../../../rules/table/state";
import { ICON, SMALL, type CommandButton } from "../../../ui/forms/command";
import type { Word } from "../../../ui/glossary";
import type { TableViewer } from "../../../campaign/table/viewer";
import { outOfSpotlight } from "../../../rules/table/spotlight";
import { portraitOf } from "../../../campaign/table/waiting";
import { claimOf, type ClaimContext } from "./claims";

/** More people than this sit in two rows. */
const ONE_ROW = 6;

interface Badge {
  text: string;
  tone?: "ember" | "harm" | "good";
  icon?: string;
  word?: Word;
}

interface SeatContext {
  actor: string;
  name: string;
  img: string;
  /** Who plays them, and their pronouns. */
  byline: string[];
  concept: string;
  influence: number;
  isOwn: boolean;
  isAwaited: boolean;
  isFaded: boolean;
  dice: { key: Attribute; die: ReturnType<typeof currentDie>; harm: number }[];
  badges: Badge[];
  beliefs: (Belief & { claim: ClaimContext | false; flip: CommandButton | false })[];
  seating: CommandButton | false;
  corrections: CommandButton[] | false;
}

interface EmptySeat {
  actor: string;
  gone: string;
  remove: CommandButton | false;
}

export interface SeatsContext {
  rows: (SeatContext | EmptySeat)[];
  columns: number;
  isCrowded: boolean;
  unseated: CommandButton[];
}

interface Showing {
  isCorrecting: boolean;
  awaited: string[];
  /** The PCs who have had little of this episode. */
  overlooked: string[];
  /** What is bid in it is taken off the sheets only when it settles. */
  conflict?: Conflict;
}

function playedBy({ setting }: TableViewer, actor: string): string {
  return actor === setting.uuid ? t("Table.GM") : playerNamesOf(actor);
}

const isAbsent = ({ table }: TableViewer, actor: string): boolean =>
  table.roster.some((seat) => seat.actor === actor && !seat.present);

function badgesOf(viewer: TableViewer, person: Participant, { overlooked }: Showing): Badge[] {
  const { actor, takenOut, retired, lastScene, marked, beliefs } = person;
  const { phase, scene } = viewer.table;
  const isNearRefresh = tokensOf(person) === 1 && beliefs.length > 1;
  const isDone = phase === "closing" && scene.done.includes(actor);
  const badges: (Badge | false)[] = [
    isAbsent(viewer, actor) && { text: t("Table.Absent") },
    person.creating && { text: t("Table.BeingMade") },
    isDone && { text: t("Table.IsDone"), tone: "good", icon: "check" },
    takenOut && { text: t("Common.TakenOut"), tone: "harm", word: "takenOut" },
    retired && { text: t(lastScene ? "Common.LastScene" : "Common.Retired"), tone: "ember", word: "retire" },
    isNearRefresh && { text: t("Table.NearRefresh"), tone: "ember", word: "refresh" },
    marked && { text: t("Common.Marked"), tone: "good", word: "marked" },
    overlooked.includes(actor) && { text: t("Table.LittleSpotlight"), icon: "eye" },
  ];
  return badges.filter((badge) => badge !== false);
}

function correctionsOf(viewer: TableViewer, { actor, name, marked }: Participant): CommandButton[] {
  const influence = (by: number, key: string, icon: string): CommandButton => {
    const label = t(key, { name: t("Table.InfluenceOf", { name }) });
    return viewer.button({ type: "adjustInfluence", actor, by }, label, { ...ICON, icon, repeat: true });
  };
  const buttons = [influence(-1, "Common.Less", "minus"), influence(1, "Common.More", "add")];
  if (actor === viewer.setting.uuid) return buttons;
  const mark = { type: "setMark", actor, marked: !marked } as const;
  buttons.push(viewer.button(mark, t("Table.Mark"), { ...SMALL, pressed: marked }));
  if (isPresent(viewer.situation, actor)) return buttons;
  const options = { look: "is-small is-danger" };
  return [...buttons, viewer.button({ type: "remove", actor }, t("Table.RemoveSeat"), options)];
}

function beliefsOf(
  viewer: TableViewer,
  person: Participant,
  { isCorrecting }: Showing,
): SeatContext["beliefs"] {
  const actsFor = isCorrecting || looksAfter(person.actor);
  return person.beliefs.map((belief) => {
    const flip = { type: "setToken", actor: person.actor, belief: belief.id, token: !belief.token } as const;
    const label = t(belief.token ? "Table.TakeToken" : "Table.GiveToken");
    return {
      ...belief,
      claim: viewer.table.phase === "closing" && claimOf(viewer, person, belief, actsFor),
      flip: isCorrecting && viewer.button(flip, label, { ...SMALL, spoken: `${label}: ${belief.wording}` }),
    };
  });
}

function seatingOf(viewer: TableViewer, { actor, name }: Participant): CommandButton | false {
  const { sender, setting } = viewer;
  const isAway = isAbsent(viewer, actor);
  if (actor === setting.uuid || !(sender.isGM || (isAway && sender.owns(actor)))) return false;
  const label = t(isAway ? "Table.Arrive" : "Table.Leave", { name });
  const options = { ...ICON, icon: isAway ? "person" : "hidden", key: "seat" };
  return viewer.button({ type: isAway ? "seat" : "unseat", actor }, label, options);
}

function seatOf(viewer: TableViewer, person: Participant, showing: Showing): SeatContext {
  const { actor, name, influence, attributes } = person;
  const pc = systemOf(actorAt(actor), "pc");
  return {
    actor,
    name,
    influence: showing.conflict ? meansOf(showing.conflict, person).influence : influence,
    img: portraitOf(actor),
    byline: [playedBy(viewer, actor), pc?.pronouns ?? ""].filter(Boolean),
    concept: pc ? pc.concept : viewer.setting.system.genre,
    isOwn: playsAs(actor),
    isAwaited: showing.awaited.includes(actor),
    isFaded: !isPresent(viewer.situation, actor),
    dice: attributesOf(person).map((key) => ({
      key,
      die: currentDie(attributes[key]),
      harm: attributes[key].harm,
    })),
    badges: badgesOf(viewer, person, showing),
    beliefs: beliefsOf(viewer, person, showing),
    seating: seatingOf(viewer, person),
    corrections: showing.isCorrecting && correctionsOf(viewer, person),
  };
}

function emptySeat(viewer: TableViewer, { actor, name }: Seat): EmptySeat {
  const remove = viewer.forGM({ type: "remove", actor }, t("Common.Remove"), SMALL);
  return { actor, gone: t("Common.Deleted", { name }), remove };
}

/** Only the GM is told, and only while there are scenes to give. */
function overlookedPcs({ sender, setting, situation, table }: TableViewer): string[] {
  if (!sender.isGM || !["framing", "collaborating"].includes(table.phase) || table.scene.number < 3)
    return [];
  const pcs = presentPcs(situation).map(({ actor }) => actor);
  return outOfSpotlight(pcs, scenesOf(setting.uuid, table.episode));
}

function unseatedOf(viewer: TableViewer, isCorrecting: boolean): CommandButton[] {
  const { situation, table, sender } = viewer;
  const unseated = situation.pcs.filter(({ actor, retired }) => {
    const isWanted = isCorrecting || (sender.owns(actor) && isPlayed(actorAt(actor)));
    return isWanted && !retired && !table.roster.some((seat) => seat.actor === actor);
  });
  return unseated.map(({ actor, name }) =>
    viewer.button({ type: "seat", actor }, t("Table.Seat", { name }), { ...SMALL, icon: "add" }),
  );
}

export function seatsOf(viewer: TableViewer, isCorrecting: boolean, awaited: string[]): SeatsContext {
  const { situation, table } = viewer;
  const card = openMessage();
  const showing = {
    isCorrecting,
    awaited,
    overlooked: overlookedPcs(viewer),
    conflict: card && dataOf(card),
  };
  const pcs = table.roster.flatMap((seat): SeatsContext["rows"] => {
    const person = findPerson(situation, seat.actor);
    if (!person) return [emptySeat(viewer, seat)];
    return maySee(actorAt(seat.actor)) ? [seatOf(viewer, person, showing)] : [];
  });
  // One's own seat comes first, which on a phone is the one in view.
  const rows = [seatOf(viewer, situation.setting, showing), ...pcs].toSorted(
    (a, b) => Number(playsAs(b.actor)) - Number(playsAs(a.actor)),
  );
  const isCrowded = rows.length > ONE_ROW;
  return {
    rows,
    isCrowded,
    columns: isCrowded ? Math.ceil(rows.length / 2) : rows.length,
    unseated: unseatedOf(viewer, isCorrecting),
  };
}
