/** What the display shows. A GM may be logged in, so every question of who may see is asked for "everyone". */
import { settingLook } from "../../campaign/packs/setting-look";
import { TableViewer } from "../../campaign/table/viewer";
import { seen } from "../../campaign/table/waiting";
import { isHidden } from "../../foundry/hidden";
import { t } from "../../foundry/i18n";
import { actorAt } from "../../foundry/lookup";
import { nextToAdvance } from "../../rules/table/advancing";
import { agendaLines } from "../../rules/table/agendas";
import { isShown, nextToPick } from "../../rules/table/framing";
import type { Belief } from "../../rules/table/move";
import { presentPeople } from "../../rules/table/people";
import { onStage, pictureOf, placeOf } from "../../rules/table/stage";
import { isScenePhase, PARTS, succeeded, type OrderRoll } from "../../rules/table/state";
import { scriptOf, type Script } from "../story";
import { titled } from "../../campaign/people/people";
import { conflictOnDisplay, type DisplayedConflict } from "./conflict";

/** As many as stay legible from across a room. A larger table's seats are shown in turn. */
const MOST = { seats: 5, cast: 5, lines: 6, agendas: 8 };

/** A headline's type gets one size smaller for each of these lengths that it exceeds. */
const LONG_HEADLINES = [70, 140];

interface Figure {
  actor: string;
  name: string;
  img: string;
  isLit: boolean;
}

interface Seat extends Figure {
  influence: number;
  isOut: boolean;
  beliefs: Belief[];
}

interface Card {
  title: string;
  text: string;
  note: string;
  isStruck?: boolean;
}

interface Play {
  when: string;
  phase: string;
  /** What leads up to the Question. */
  leads: { label: string; text: string }[];
  order: OrderRoll[];
  /** The parts being framed, or the Agendas. */
  cards: Card[];
  cast: Figure[];
  conflict?: DisplayedConflict;
  lines: NonNullable<Script["entries"][number]["line"]>[];
}

/** For `display/display.hbs`. */
export interface DisplayContext extends Partial<Play> {
  name: string;
  place: string;
  picture: string;
  headline: string;
  /** How many of `LONG_HEADLINES` it exceeds. */
  headlineLength: number;
  seats: Seat[];
  /** For each row of seats, whether it is the one shown. Empty if they all fit. */
  rows: boolean[];
}

const isKnown = (actor: string): boolean => !isHidden(actor, "everyone");

const nameOf = (actor: string): string => titled({ actor, name: seen.shown(actor).name });

function headlineOf({ table, setting }: TableViewer): string {
  const { number, question } = table.scene;
  if (table.phase === "advancing") return t("Table.Headline.Advancing");
  if (table.phase === "framing") return t("Table.Headline.Framing", { number });
  if (table.phase === "reflecting") return t("Table.Headline.Reflecting", { number: table.episode });
  return question.text || (placeOf(table)?.name ?? setting.name);
}

function cardsOf(viewer: TableViewer): Card[] {
  const { table, situation, setting } = viewer;
  if (table.phase === "framing") {
    return PARTS.map((part) => {
      const { actor, text } = table.scene[part];
      const note = actor && nameOf(actor);
      return { title: t(`Table.Part.${part}`), text: isShown(table, part) ? text : "", note };
    });
  }
  if (table.phase !== "advancing") return [];
  return agendaLines(situation)
    .filter(({ faction, text }) => text && !isHidden(faction, "everyone", actorAt(setting.uuid)))
    .slice(0, MOST.agendas)
    .map((line) => ({ title: line.name, text: line.text, note: "", isStruck: !succeeded(line) }));
}

function playOf(viewer: TableViewer, script: Script): Play {
  const { table, situation } = viewer;
  const { phase, scene } = table;
  const isPlayed = phase === "collaborating" || phase === "closing";
  const orders: Partial<Record<typeof phase, OrderRoll[]>> = {
    framing: scene.order,
    advancing: table.advancing.order,
  };
  const episode = t("Summary.Episode", { number: table.episode });
  const cast = isPlayed ? onStage(situation).filter(({ actor }) => isKnown(actor)) : [];
  const spoken = script.entries.flatMap(({ line }) => (line && line.look !== "aside" ? line : []));
  return {
    when: isScenePhase(phase) ? `${episode} · ${t("Summary.Scene", { number: scene.number })}` : episode,
    phase: t(`Table.Phase.${phase}`),
    leads: (isPlayed ? (["platform", "tilt"] as const) : [])
      .map((part) => ({ label: t(`Table.Part.${part}`), text: scene[part].text }))
      .filter(({ text }) => text),
    order: (orders[phase] ?? []).map((roll) => ({ ...roll, name: nameOf(roll.actor) })),
    cards: cardsOf(viewer),
    cast: cast
      .slice(-MOST.cast)
      .map(({ actor }) => ({ ...seen.shown(actor), actor, isLit: actor === script.speaking })),
    conflict: conflictOnDisplay(),
    lines: phase === "advancing" || phase === "framing" ? [] : spoken.slice(-MOST.lines),
  };
}

function seatsOf(
  viewer: TableViewer,
  speaking: string,
  turn: number,
): Pick<DisplayContext, "seats" | "rows"> {
  const { situation, table, setting } = viewer;
  const picker = table.phase === "framing" ? nextToPick(situation) : nextToAdvance(situation);
  const people = presentPeople(situation).filter(({ actor }) => actor === setting.uuid || isKnown(actor));
  const count = Math.ceil(people.length / MOST.seats);
  const [row, perRow] = [turn % count, Math.ceil(people.length / count)];
  return {
    rows: count > 1 ? Array.from({ length: count }, (_, index) => index === row) : [],
    seats: people
      .slice(row * perRow, (row + 1) * perRow)
      .map(({ actor, name, influence, takenOut, beliefs }) => ({
        actor,
        name,
        influence,
        beliefs,
        img: actorAt(actor)?.img ?? "",
        isLit: actor === (picker?.actor ?? speaking),
        isOut: takenOut,
      })),
  };
}

function withHeadline(headline: string): Pick<DisplayContext, "headline" | "headlineLength"> {
  return { headline, headlineLength: LONG_HEADLINES.filter((most) => headline.length > most).length };
}

/** `turn` counts how often a large table's rows of seats have changed. */
export function displayContext(turn = 0): DisplayContext {
  const viewer = TableViewer.now();
  if (!viewer || viewer.situation.isUnbuilt)
    return {
      name: game.world.title,
      place: "",
      picture: "",
      seats: [],
      rows: [],
      ...withHeadline(t("Display.Soon")),
    };
  const { table, setting, situation } = viewer;
  const actor = actorAt(setting.uuid);
  const script = scriptOf(viewer, undefined, "everyone");
  const isUnderWay = table.phase !== "setup" && !situation.isInOpening;
  return {
    name: isUnderWay ? setting.name : setting.system.genre,
    place: placeOf(table)?.name ?? "",
    picture: pictureOf(table) || ((actor && settingLook(actor).picture) ?? ""),
    ...withHeadline(isUnderWay ? headlineOf(viewer) : setting.name),
    ...seatsOf(viewer, script.speaking, turn),
    ...(isUnderWay && playOf(viewer, script)),
  };
}
