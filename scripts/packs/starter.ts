/** Turns the `starter` of a journal into what set-up reads, and reports whatever would lay an unfit table. */
import type { HistoryAnswer } from "../../src/data/stored";
import type { PackedStarter } from "../../src/data/flags";
import type { StarterAgenda, StarterDocuments, StarterTable } from "../../src/rules/setup/starter";
import { SETTING_BELIEFS } from "../../src/rules/setup/steps";
import { beliefId } from "./actors";
import { packedFrames } from "./frames";
import type { StarterData } from "./formats";
import type { Library } from "./library";
import { notedJournals } from "./scenes";
import type { Source } from "./sources";
import type { Tie } from "../../src/rules/tie";

type Typed = Source<"Actor" | "Item">;

/** A starter as it is written, and where. */
export interface Written {
  library: Library;
  source: Source<"JournalEntry">;
  starter: StarterData;
}

function report({ source }: Written, field: string, message: string): void {
  source.report(`starter.${field}`, message);
}

/** The documents of one type at these paths. Any that is missing is reported, and left out. */
export function found({ library, source }: Written, field: string, type: string, paths: string[]): Typed[] {
  return paths.flatMap((path) => library.findOfType(source, `starter.${field}`, path, type) ?? []);
}

const idAt = (written: Written, field: string, type: string, path: string): string =>
  found(written, field, type, [path])[0]?.id ?? "";

const idsOf = (documents: Typed[]): string[] => documents.map(({ id }) => id);

function settingBeliefs(written: Written): string[] {
  const setting = written.library.settingOf(written.source);
  return written.starter.beliefs.map((wording, index) => {
    if (setting?.data.beliefs.includes(wording)) return beliefId(setting, wording);
    report(written, `beliefs.${index}`, `"${wording}" is not one of the Setting's Beliefs`);
    return "";
  });
}

function agendaOf(written: Written, field: string, { faction, text }: StarterAgenda): StarterAgenda {
  return { faction: idAt(written, `${field}.faction`, "faction", faction), text };
}

function tiesOf(written: Written): Tie[] {
  const pairs = new Set<string>();
  return written.starter.ties.map((tie, index) => {
    const field = `ties.${index}`;
    const pair = [tie.from, tie.to].sort().join();
    if (pairs.has(pair)) report(written, field, "a pair of Factions has one tie at most");
    pairs.add(pair);
    const from = idAt(written, `${field}.from`, "faction", tie.from);
    return { ...tie, from, to: idAt(written, `${field}.to`, "faction", tie.to) };
  });
}

function hasAnswerAbout({ data }: Typed, other: Typed): boolean {
  const history = (data.system.history ?? []) as Partial<HistoryAnswer>[];
  return history.some(({ aboutName }) => aboutName === other.data.name);
}

function* castFaults(cast: Typed[], focus: Typed | undefined): Generator<string> {
  for (const pc of cast) {
    if (focus && !hasAnswerAbout(pc, focus)) {
      yield `${pc.data.name} has no history answer about the focus Faction`;
    }
    if (cast.length > 1 && !cast.some((other) => hasAnswerAbout(pc, other))) {
      yield `${pc.data.name} has no history answer about anyone else who is seated`;
    }
  }
}

/** One Faction for each person, and one at least for each Belief (S4). None stands alone. */
function* factionFaults(
  factions: Typed[],
  { players, ties }: StarterTable,
  beliefs: string[],
): Generator<string> {
  const needed = Math.max(SETTING_BELIEFS, players + 1);
  if (factions.length !== needed) yield `needs ${needed} Factions, and has ${factions.length}`;
  for (const belief of beliefs) {
    if (!factions.some(({ data }) => data.system.belief === belief))
      yield `no Faction stems from "${belief}"`;
  }
  for (const { id, data } of factions) {
    if (!beliefs.some((belief) => belief === data.system.belief)) {
      yield `${data.name} stems from a Belief that is not in play`;
    }
    if (!ties.some(({ from, to }) => from === id || to === id)) yield `${data.name} has no tie`;
  }
}

/** Who is at the table with this many players: the first so many PCs, and a Faction for each person. */
export function seatedAt(written: Written, players: number): { cast: Typed[]; factions: Typed[] } {
  const { cast, focus, agendas } = written.starter;
  const pcs = cast.slice(0, players).map(({ pc }) => pc);
  const factions = [focus, ...agendas].slice(0, Math.max(SETTING_BELIEFS, players + 1));
  const paths = factions.map(({ faction }) => faction);
  return { cast: found(written, "cast", "pc", pcs), factions: found(written, "agendas", "faction", paths) };
}

function tableFor(written: Written, players: number, allTies: Tie[]): StarterTable {
  const { cast, factions } = seatedAt(written, players);
  const inPlay = idsOf(factions);
  const ties = allTies.filter(({ from, to }) => inPlay.includes(from) && inPlay.includes(to));
  const table = { players, cast: idsOf(cast), factions: inPlay, ties };
  const faults = [
    ...castFaults(cast, factions[0]),
    ...factionFaults(factions, table, written.starter.beliefs),
  ];
  for (const fault of faults) written.source.report("starter", `at a table for ${players}: ${fault}`);
  return table;
}

function documentsOf(written: Written): StarterDocuments {
  const { library, source, starter } = written;
  const [landing, map] = (["landing", "map"] as const).map((field) => {
    const path = starter[field];
    const scene = path === undefined ? undefined : library.find(source, `starter.${field}`, path);
    if (scene?.type === "Scene") return scene;
    if (scene) report(written, field, `"${path}" is not a Scene`);
    return undefined;
  });
  const noted = [landing, map].flatMap((scene) => (scene ? notedJournals(library, scene) : []));
  return {
    journal: library.uuid(source),
    landing: landing && library.uuid(landing),
    map: map && library.uuid(map),
    noted: [...new Set(noted)],
  };
}

export function packedStarter(written: Written): PackedStarter {
  const { focus, agendas, catalyst, cast, npcs, frames } = written.starter;
  const ties = tiesOf(written);
  return {
    beliefs: settingBeliefs(written),
    focus: agendaOf(written, "focus", focus),
    agendas: agendas.map((agenda, index) => agendaOf(written, `agendas.${index}`, agenda)),
    catalyst,
    tables: cast.map((_pc, index) => tableFor(written, index + 1, ties)),
    preludes: cast.map(({ pc, prelude }) => ({ pc: idAt(written, "cast", "pc", pc), cue: prelude })),
    npcs: npcs.map(({ npc, secret = "" }) => ({ id: idAt(written, "npcs", "majorNpc", npc), secret })),
    frames: packedFrames({ ...written, field: "starter.frames", newNpcs: [] }, frames),
    packed: documentsOf(written),
  };
}
