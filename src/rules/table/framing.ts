import { Refusal } from "../refusal";
import { command, type TableMove, type Participant, type TableSituation } from "./move";
import { inOrder, physicalRolls, rollOrder, type PhysicalRoll } from "./order";
import { named } from "../person";
import { actingAs, presentPeople, requireAtTable, requirePhase, ownPerson } from "./people";
import { framersOf, type Part, PARTS, type TableState } from "./state";
import { placeFromText, placeNamed } from "../place";

/** The parts that have no framer yet. */
export function openParts({ table }: TableSituation): Part[] {
  return PARTS.filter((part) => !table.scene[part].actor);
}

/** Who may still pick, highest first. If everyone has passed, it falls to the GM. */
function pickers(situation: TableSituation): Participant[] {
  const { order, passed } = situation.table.scene;
  const willing = inOrder(order, presentPeople(situation)).filter((person) => !passed.includes(person.actor));
  return willing.length === 0 && order.length > 0 ? [situation.setting] : willing;
}

/** Whose pick it is. With two people it comes round to the highest again (E4). */
export function nextToPick(situation: TableSituation): Participant | undefined {
  if (openParts(situation).length === 0) return undefined;
  const framers = framersOf(situation.table.scene);
  const parts = (person: Participant): number => framers.filter((actor) => actor === person.actor).length;
  return pickers(situation).toSorted((a, b) => parts(a) - parts(b))[0];
}

/** The first part that has no words yet. */
export function nextToWrite({ table }: TableSituation): Part | undefined {
  return PARTS.find((part) => !table.scene[part].text);
}

/** Whom the table waits for, for this part. When its framer has left, that is nobody: anyone may write it. */
export function writerOf(situation: TableSituation, part: Part): Participant | undefined {
  return presentPeople(situation).find(({ actor }) => actor === situation.table.scene[part].actor);
}

/** The framers write at once, but the table sees a part only when those before it are written (E4). */
export function isShown({ phase, scene }: TableState, part: Part): boolean {
  return phase !== "framing" || PARTS.slice(0, PARTS.indexOf(part)).every((each) => scene[each].text);
}

/** Hands out the open parts once there is nothing to choose: only one part is left, or only one person. */
function dealTheRest(move: TableMove): void {
  for (const part of openParts(move)) {
    const next = nextToPick(move);
    if (!next || (openParts(move).length > 1 && pickers(move).length > 1)) return;
    Object.assign(move.table.scene[part], named(next));
  }
}

function requireTurn(move: TableMove, actor: string): Participant {
  const person = actingAs(move, actor);
  requirePhase(move, "framing");
  if (nextToPick(move) !== person) throw new Refusal("Table.Refusal.NotYourTurn", { name: person.name });
  return person;
}

/** Forgets the roll, and the picks that have no words yet. */
export function restartFraming(move: TableMove): void {
  requirePhase(move, "framing");
  const { scene } = move.table;
  scene.order = [];
  scene.passed = [];
  for (const part of PARTS) if (!scene[part].text) scene[part] = { actor: "", name: "", text: "" };
}

export function rollFraming(move: TableMove, rolls?: PhysicalRoll[]): void {
  requireAtTable(move);
  requirePhase(move, "framing");
  if (move.isInOpening && !move.isGM) throw new Refusal("Opening.Refusal.GMEndsIt");
  if (move.table.scene.order.length > 0) throw new Refusal("Table.Refusal.AlreadyRolled");
  move.table.scene.order = rollOrder(move, "framing", presentPeople(move), rolls);
  dealTheRest(move);
}

export function requireWriter(move: TableMove, part: Part): void {
  if (move.isGM) return;
  if (!move.table.scene[part].actor) throw new Refusal("Table.Refusal.PickFirst");
  const writer = writerOf(move, part);
  if (writer) actingAs(move, writer.actor);
  else requireAtTable(move);
}

function write(move: TableMove, part: Part, text: string): void {
  const { table } = move;
  const { episode, scene } = table;
  const before = structuredClone(scene);
  const wasFramed = !nextToWrite(move);
  if (!scene[part].text && !writerOf(move, part)) Object.assign(scene[part], named(ownPerson(move)));
  scene[part].text = text;
  // A Platform that opens with the name of a place is set there.
  if (part === "platform" && !before.platform.text && !scene.place && !scene.picture)
    scene.place = placeNamed(table.places, placeFromText(text).name)?.id ?? "";
  if (wasFramed) move.changes.push({ type: "reword", episode, before, after: scene });
  if (table.phase !== "framing" || nextToWrite(move)) return;
  table.phase = "collaborating";
  if (wasFramed) return;
  move.changes.push({ type: "notice", id: move.newId(), notice: { kind: "framed", episode, scene } });
}

export const FRAMING = {
  rollFraming: command({
    fields: (is) => ({ rolls: physicalRolls(is) }),
    play: (move, { rolls }) => rollFraming(move, rolls),
  }),

  pick: command({
    fields: (is) => ({ actor: is.reference, part: is.oneOf(PARTS) }),
    play(move, { actor, part }) {
      const person = requireTurn(move, actor);
      const framed = move.table.scene[part];
      if (framed.actor) throw new Refusal("Table.Refusal.PartTaken", { name: framed.name });
      Object.assign(framed, named(person));
      dealTheRest(move);
    },
  }),

  passFraming: command({
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      requireTurn(move, actor);
      if (!move.table.scene.passed.includes(actor)) move.table.scene.passed.push(actor);
      dealTheRest(move);
    },
  }),

  /**
   * Writes a part, or changes its words (E11). The GM may write any at any time, and anyone may stand in
   * for a framer who has left. The last part starts Collaboration.
   */
  write: command({
    fields: (is) => ({ part: is.oneOf(PARTS), text: is.filled(is.text) }),
    play(move, { part, text }) {
      // A scene that has words stays open when the GM skips ahead, and is recorded with whatever it has by its end.
      const isBegun = PARTS.some((each) => move.table.scene[each].text);
      if (!isBegun) requirePhase(move, "framing", "collaborating", "closing");
      requireWriter(move, part);
      write(move, part, text);
    },
  }),
};
