/** The world so far, which grows beside the worksheet. */
import { t } from "../../../foundry/i18n";
import type { SettingSource } from "../../../rules/setup/source";
import type { SetupState } from "../../../rules/setup/state";
import { chosenBeliefs, chosenFactions, standingTies } from "../../../rules/setup/steps";
import { tieSentence } from "../../../rules/tie";
import type { WorldLook } from "../look";
import { fullGenre } from "../../../rules/setup/lay";

interface Point {
  x: number;
  y: number;
}

/** For `setup/world.hbs`. The diagram's numbers are percentages of its square. */
export interface WorldContext {
  picture: string;
  emblem: string;
  title: string;
  genre: string;
  pitch: string;
  /** The GM chooses the look of a setting that is not a published one. */
  mayRestyle: boolean;
  beliefs: string[];
  factions: (Point & { id: string; name: string; img: string; isAbove: boolean })[];
  ties: { from: Point; to: Point; mutual: boolean; sentence: string }[];
  lists: { title: string; lines: string[] }[];
  isEmpty: boolean;
}

const RADIUS = 33;
/** How far a tie's line keeps from the middle of an emblem. */
const CLEARANCE = 9.5;

function onRing(index: number, count: number): Point {
  const angle = (2 * Math.PI * index) / count + (count === 2 ? Math.PI / 2 : 0);
  const radius = count === 1 ? 0 : RADIUS;
  return { x: Math.round(50 + radius * Math.sin(angle)), y: Math.round(50 - radius * Math.cos(angle)) };
}

function stepTowards(from: Point, to: Point): Point {
  const share = CLEARANCE / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: Math.round(from.x + (to.x - from.x) * share), y: Math.round(from.y + (to.y - from.y) * share) };
}

function diagramOf(worksheet: SetupState, { emblems }: WorldLook): Pick<WorldContext, "factions" | "ties"> {
  const factions = chosenFactions(worksheet).map(({ id, name }, index, all) => {
    const point = onRing(index, all.length);
    return { ...point, id, name, img: emblems.get(id) ?? "", isAbove: point.y < 45 };
  });
  const ties = standingTies(worksheet).flatMap((tie) => {
    const [from, to] = [tie.from, tie.to].map((end) => factions.find(({ id }) => id === end));
    if (!from || !to) return [];
    const sentence = tieSentence(t, { ...tie, fromName: from.name, toName: to.name });
    return { from: stepTowards(from, to), to: stepTowards(to, from), mutual: tie.mutual, sentence };
  });
  return { factions, ties };
}

export function worldSoFar(worksheet: SetupState, look: WorldLook, source?: SettingSource): WorldContext {
  const { title, pitch, facts, inspirations, media, npcs, places } = worksheet;
  const diagram = diagramOf(worksheet, look);
  const beliefs = chosenBeliefs(worksheet).map(({ text }) => text);
  const people = [
    ...chosenFactions(worksheet).map(({ faceName }) => faceName),
    ...[...(source?.npcs ?? []), ...npcs].map(({ name }) => name),
  ];
  const lists = [
    { title: t("Setup.Step.ties.Short"), lines: diagram.ties.map(({ sentence }) => sentence) },
    { title: t("Setup.Step.facts.Short"), lines: facts.map(({ text }) => text) },
    { title: t("Worksheet.People"), lines: people.filter(Boolean) },
    { title: t("Worksheet.places.Title"), lines: places.map(({ name }) => name) },
    { title: t("Setup.Step.inspirations.Short"), lines: inspirations.map(({ text }) => text) },
    { title: t("Setup.Step.media.Short"), lines: media.map(({ text }) => text) },
  ].filter(({ lines }) => lines.length > 0);
  return {
    ...diagram,
    picture: look.picture,
    emblem: look.emblem,
    title: title || t("Setup.Untitled"),
    genre: fullGenre(worksheet),
    pitch,
    mayRestyle: game.user.isGM && !worksheet.factions.some(({ uuid }) => uuid),
    beliefs,
    lists,
    isEmpty: lists.length + beliefs.length + diagram.factions.length === 0 && !pitch,
  };
}
