/** The episodes as they are read back from the journal. */
import type { Named } from "../person";
import type { QuotationsRecord } from "./quotations";
import type { SceneRecord, TableRecord } from "../table/records";

/** Plain text that is no record: a page that the GM added to an episode's entry, the Catalyst or a prelude. */
export interface Note {
  kind: "note";
  title: string;
  lines: string[];
  /** It is the Catalyst or a prelude. */
  isPrologue?: true;
  /** Whose prelude it is. */
  pc?: Named;
}

export interface Filing {
  /** Of the journal page. Blank for the Agenda card in play, which has none yet. */
  uuid: string;
  /** When the page was made, in milliseconds. */
  time: number;
  /** Some player may not read it. */
  isHidden: boolean;
  /** It is the Agenda card in play. */
  isOpen?: boolean;
}

export type QuotationsPage = QuotationsRecord & Filing;
export type ScenePage = SceneRecord & Filing & { quotations?: QuotationsPage };

/** Quotations are a page apart only while their scene has no record. */
export type Page = ScenePage | QuotationsPage | ((Exclude<TableRecord, SceneRecord> | Note) & Filing);

export interface Episode {
  number: number;
  /** Blank unless the GM gave it one. */
  title: string;
  /** The UUID of its journal entry, or blank while it has none. */
  uuid: string;
  pages: Page[];
}

/** What is said in Reflecting is filed last, but it led up to the changed Beliefs and the farewells before it. */
export function inStoryOrder(pages: Page[]): Page[] {
  const told: Page[] = [];
  const isOfReflecting = ({ kind }: Page): boolean => ["belief", "feedback", "epilogue"].includes(kind);
  for (const page of pages) {
    const isInterlude = page.kind === "interlude" && !page.soFar;
    told.splice(isInterlude ? told.findLastIndex((each) => !isOfReflecting(each)) + 1 : told.length, 0, page);
  }
  return told;
}
