/** A PC as it is chosen and introduced. */
import type { HistoryAnswer, PcData } from "../../../data/stored";
import { mayRead, maySee } from "../../../foundry/visibility";
import { actorAt } from "../../../foundry/lookup";
import { world } from "../../../foundry/world";
import { factionsInPlay, isType, itemsOf, type Stored } from "../../../referee/world";
import type { CastingViewer } from "./viewer";

export type PcDocument = Stored<PcData>;

/** An answer of a PC's history, with the PC or Faction that it is about. */
export interface PcTie {
  name: string;
  img?: string;
  question: string;
  answer: string;
}

/** For `setup/pc-card.hbs`. */
export interface PcCardContext {
  uuid: string;
  name: string;
  img?: string;
  pronouns: string;
  concept: string;
  beliefs: string[];
  firstTie?: PcTie;
  otherTies: PcTie[];
}

/** The world's PC with this UUID, if this user may know of it. */
export function visiblePc(uuid: string): PcDocument | undefined {
  const pc = world.get(uuid);
  return isType(pc, "pc") && maySee(actorAt(uuid)) ? pc : undefined;
}

export function presentPcs({ situation: { table } }: CastingViewer): PcDocument[] {
  return table.roster.flatMap(({ actor, present }) => (present && visiblePc(actor)) || []);
}

/** A ready PC's answers have only the name, since their subjects had no UUID yet. */
export function isAbout({ about, aboutName }: HistoryAnswer, { uuid, name }: Stored): boolean {
  return about === uuid || aboutName === name;
}

/** A PC's ties to these PCs and Factions, in their order. */
function tiesOf(pc: PcDocument, subjects: Stored[]): PcTie[] {
  return subjects.flatMap((subject) =>
    pc.system.history
      .filter((each) => each.answer && subject.uuid !== pc.uuid && isAbout(each, subject))
      .map(({ question, answer }) => ({ name: subject.name, img: subject.img, question, answer })),
  );
}

/** Of a PC whose sheet this user may not read, it holds only the name and the portrait. */
export function pcCard(viewer: CastingViewer, pc: PcDocument): PcCardContext {
  const { uuid, name, img, system } = pc;
  const actor = actorAt(uuid);
  const blank = { uuid, name, img, pronouns: "", concept: "", beliefs: [], otherTies: [] };
  if (actor && !mayRead(actor)) return blank;
  const [firstTie, ...otherTies] = tiesOf(pc, [...presentPcs(viewer), ...factionsInPlay(viewer.setting)]);
  return {
    ...blank,
    pronouns: system.pronouns,
    concept: system.concept,
    beliefs: itemsOf(pc, "belief").map((belief) => belief.name),
    firstTie,
    otherTies,
  };
}
