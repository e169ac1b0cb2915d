/** The commands with which a group fills in the worksheet of a new Setting. */
import { commandsOf, playRule, type CommandOf } from "../command";
import { LIMITS } from "../limits";
import { ATTRIBUTES } from "../person";
import { Refusal } from "../refusal";
import * as entries from "./entries";
import * as factions from "./factions";
import * as lines from "./lines";
import { setChairs } from "./start";
import type { SetupState } from "./state";
import { blockingGaps, stepsOf } from "./steps";
import { tidy } from "./text";
import { endTurn, takeTurn, whoseTurn, type Writer } from "./turns";

export const HEADINGS = ["genre", "descriptor", "title", "pitch"] as const;
export type Heading = (typeof HEADINGS)[number];

export const headingLimit = (field: Heading): number => (field === "pitch" ? LIMITS.text : LIMITS.title);

/** One command being played. Its `worksheet` is a copy, which the rules change in place. */
interface WorksheetMove {
  worksheet: SetupState;
  writer: Writer;
}

interface Traits {
  gmOnly?: true;
  /** It is only for the group's own setting, or only for one that started from a source. */
  onlyFor?: "custom" | "source";
}

const command = commandsOf<WorksheetMove, Traits>();

function requireGM({ isGM }: Writer): void {
  if (!isGM) throw new Refusal("Table.Refusal.GMOnly");
}

export const WORKSHEET_COMMANDS = {
  /** Takes the first empty chair. Safe to repeat. */
  sit: command({
    fields: () => ({}),
    play({ worksheet, writer: { user, name } }) {
      if (worksheet.chairs.some((chair) => chair.user === user)) return;
      const free = worksheet.chairs.findIndex((chair) => !chair.user);
      if (free < 0) throw new Refusal("Setup.Refusal.NoChair");
      worksheet.chairs[free] = { user, name };
    },
  }),

  pass: command({
    fields: () => ({}),
    play({ worksheet, writer }) {
      const turn = whoseTurn(worksheet);
      const isOwn = turn !== null && worksheet.chairs[turn]?.user === writer.user;
      if (!isOwn && !writer.isGM) throw new Refusal("Setup.Refusal.NotYourTurn");
      endTurn(worksheet, turn);
    },
  }),

  setPlayers: command({
    gmOnly: true,
    fields: (is) => ({ players: is.count }),
    play: ({ worksheet }, { players }) => setChairs(worksheet, players),
  }),

  goTo: command({
    gmOnly: true,
    fields: (is) => ({ step: is.count }),
    play({ worksheet }, { step }) {
      if (!stepsOf(worksheet)[step]) throw new Refusal("Setup.Refusal.NoSuchStep");
      if (step !== worksheet.step) worksheet.acted = [];
      worksheet.step = step;
    },
  }),

  /** Closes a complete worksheet, so that its documents can be built. */
  seal: command({
    gmOnly: true,
    fields: () => ({}),
    play({ worksheet }) {
      const [missing] = blockingGaps(worksheet);
      if (missing) throw new Refusal(missing.key, missing.data);
      worksheet.stage = "building";
    },
  }),

  write: command({
    onlyFor: "custom",
    fields: (is) => ({ field: is.oneOf(HEADINGS), text: is.text }),
    play({ worksheet }, { field, text }) {
      worksheet[field] = field === "pitch" ? text : tidy(text, headingLimit(field));
    },
  }),

  /** Like `addFaction` and `addEntry`, it adds one for each line of its text. */
  addLine: command({
    onlyFor: "custom",
    fields: (is) => ({ list: is.oneOf(lines.LISTS), text: is.notes, from: is.optional(is.listOf(is.name)) }),
    play({ worksheet, writer }, { list, text, from = [] }) {
      lines.addLines(worksheet, list, text, writer.name, from);
      takeTurn(worksheet, writer);
    },
  }),

  editLine: command({
    onlyFor: "custom",
    fields: (is) => ({ list: is.oneOf(lines.LISTS), id: is.reference, text: is.text }),
    play: ({ worksheet }, { list, id, text }) => lines.editLine(worksheet, list, id, text),
  }),

  removeLine: command({
    onlyFor: "custom",
    fields: (is) => ({ list: is.oneOf(lines.LISTS), id: is.reference }),
    play: ({ worksheet }, { list, id }) => lines.removeLine(worksheet, list, id),
  }),

  chooseBelief: command({
    gmOnly: true,
    fields: (is) => ({ id: is.reference, chosen: is.flag }),
    play: ({ worksheet }, { id, chosen }) => lines.chooseBelief(worksheet, id, chosen),
  }),

  /** Names the GM's d10 or her d6 (S3). Giving one Attribute the other's rank swaps the two. */
  rank: command({
    gmOnly: true,
    fields: (is) => ({ rank: is.oneOf(["strong", "weak"]), attribute: is.oneOf(ATTRIBUTES) }),
    play({ worksheet }, { rank, attribute }) {
      const other = rank === "strong" ? "weak" : "strong";
      if (worksheet[other] === attribute) worksheet[other] = worksheet[rank];
      worksheet[rank] = attribute;
    },
  }),

  pickFaction: command({
    onlyFor: "source",
    fields: (is) => ({ id: is.reference, chosen: is.flag }),
    play({ worksheet, writer }, { id, chosen }) {
      const isNew = worksheet.factions.some((faction) => faction.id === id && !faction.chosen);
      factions.pickFaction(worksheet, id, chosen);
      if (isNew && chosen) takeTurn(worksheet, writer);
    },
  }),

  addFaction: command({
    onlyFor: "custom",
    fields: (is) => ({ text: is.notes }),
    play({ worksheet, writer }, { text }) {
      factions.addFactions(worksheet, text);
      takeTurn(worksheet, writer);
    },
  }),

  editFaction: command({
    fields: (is) => ({ id: is.reference, field: is.oneOf(factions.FACTION_FIELDS), text: is.text }),
    play({ worksheet, writer }, { id, field, text }) {
      if (field === "img") requireGM(writer);
      const finishedAPart = factions.editFaction(worksheet, id, field, text);
      if (finishedAPart) takeTurn(worksheet, writer);
    },
  }),

  removeFaction: command({
    onlyFor: "custom",
    fields: (is) => ({ id: is.reference }),
    play: ({ worksheet }, { id }) => factions.removeFaction(worksheet, id),
  }),

  addEntry: command({
    onlyFor: "custom",
    fields: (is) => ({ list: is.oneOf(entries.ENTRY_LISTS), text: is.notes }),
    play: ({ worksheet }, { list, text }) => entries.addEntries(worksheet, list, text),
  }),

  editEntry: command({
    onlyFor: "custom",
    fields: (is) => ({
      list: is.oneOf(entries.ENTRY_LISTS),
      id: is.reference,
      field: is.oneOf(entries.ENTRY_FIELDS),
      text: is.text,
    }),
    play({ worksheet, writer }, { list, id, field, text }) {
      if (field === "picture") requireGM(writer);
      entries.editEntry(worksheet, list, id, field, text);
    },
  }),

  removeEntry: command({
    onlyFor: "custom",
    fields: (is) => ({ list: is.oneOf(entries.ENTRY_LISTS), id: is.reference }),
    play: ({ worksheet }, { list, id }) => entries.removeEntry(worksheet, list, id),
  }),

  tie: command({
    fields: (is) => ({ from: is.name, to: is.name, text: is.text, mutual: is.flag }),
    play({ worksheet, writer }, tie) {
      factions.addTie(worksheet, tie);
      takeTurn(worksheet, writer);
    },
  }),

  untie: command({
    fields: (is) => ({ from: is.reference, to: is.reference }),
    play: ({ worksheet }, { from, to }) => factions.removeTie(worksheet, from, to),
  }),
};

export type WorksheetCommand = CommandOf<typeof WORKSHEET_COMMANDS>;

/** The worksheet after a command. Throws a Refusal, and never changes the one passed in. */
export function fillIn(before: SetupState, given: WorksheetCommand, writer: Writer): SetupState {
  const declared = WORKSHEET_COMMANDS[given.type];
  const kind = before.way === "custom" ? "custom" : "source";
  if (before.stage !== "worksheet") throw new Refusal("Setup.Refusal.Sealed");
  if (declared.gmOnly) requireGM(writer);
  if (declared.onlyFor && declared.onlyFor !== kind) throw new Refusal("Setup.Refusal.WrongWay");
  const worksheet = structuredClone(before);
  playRule(declared, { worksheet, writer }, given);
  return worksheet;
}
