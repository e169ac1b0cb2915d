/** What the page of a GM's notes shows. */
import { suggestPlacePicture } from "../../data/backdrops";
import { NEEDED, type FileNote, type SettingFile } from "../../campaign/files/pure/setting-format";
import { sourceOf } from "../../campaign/files/setting-source";
import { caveatsOf, lacksOf } from "../../campaign/packs/caveats";
import { importedFile } from "../../campaign/packs/imported";
import { library } from "../../campaign/packs/library";
import { monogram } from "../../data/portrait";
import { listed, t } from "../../foundry/i18n";
import { MAX_PLAYERS } from "../../rules/setup/start";
import { tieSentence, type Tie } from "../../rules/tie";
import type { CommandButton } from "../../ui/forms/command";
import { sameText } from "../../util/text";
import { withLook } from "./look";
import { whole, type List, type Target, type Whole } from "./pure/edits";

export interface NotesRequest {
  /** An imported setting's id, or blank. */
  id: string;
  players: number;
  start: (choice: {
    way: "quick" | "custom";
    setting: string;
    players: number;
    opening: boolean;
  }) => Promise<void>;
}

/** What this GM has open on the page. */
export interface NotesView extends NotesRequest {
  /** The path of the thing that she is moving. */
  moving: string;
  /** How often she has asked for other ideas, and for more lines. */
  ideas: number;
  pages: number;
}

export interface Box {
  /** Names the setting and the field, for `data-saves`. */
  saves: string;
  value: string;
  label: string;
  hint: string;
  look: string;
  isRequired: boolean;
  hasLines: boolean;
}

export interface Mover {
  path: string;
  was: string;
  /** Only while its menu is open. */
  targets?: { to: Target; label: string; icon: string }[];
}

interface Picture {
  path: string;
  src: string;
  label: string;
}

export interface Adder {
  list: List;
  label: string;
  example: string;
  /** What a table still needs of this list. */
  need: string;
  ideas: string[];
  add: CommandButton;
}

interface NoteLines {
  title: string;
  lines: { box: Box; mover: Mover }[];
}

export interface SettingContext {
  id: string;
  accent: string;
  backdrop: string;
  emblem: Picture;
  title: Box;
  genre: Box;
  pitch: Box;
  summary: string;
  beliefs: { box: Box; mover: Mover }[];
  factions: (Record<"name" | "mandate" | "description" | "agendas", Box> & {
    emblem: Picture;
    mover: Mover;
    face: Record<"name" | "strengths" | "weakness" | "description", Box> & { portrait?: Picture };
  })[];
  ties: { from: Picture; to: Picture; isMutual: boolean; box: Box; mover: Mover }[];
  npcs: (Record<"name" | "description" | "strengths" | "secret", Box> & {
    portrait: Picture;
    mover: Mover;
  })[];
  places: { name: Box; line: Box; picture: Picture; mover: Mover }[];
  secrets: NoteLines[];
  leftovers: NoteLines[];
  hasMore: boolean;
  add: Record<Exclude<List, "leftovers">, Adder>;
  canTie: boolean;
  caveats: string[];
  counts: { count: number; chosen: boolean }[];
  lacks: string;
  play: CommandButton;
  together: CommandButton;
}

/** For `notes/notes.hbs`. */
export interface NotesContext {
  read: CommandButton;
  setting?: SettingContext;
}

const LINES_A_PAGE = 40;
const IDEAS_AT_ONCE = 4;
const FACTION_IDEAS = [
  "guard",
  "reformers",
  "outsiders",
  "traders",
  "faithful",
  "forgotten",
  "watch",
  "seekers",
];
const ICONS = {
  beliefs: "belief",
  factions: "faction",
  ties: "tie",
  npcs: "person",
  places: "map",
  introduction: "speak",
  secrets: "hidden",
  leftovers: "book",
  deleted: "delete",
};

export const tieWords = (tie: Tie): string => tieSentence(t, { ...tie, fromName: tie.from, toName: tie.to });

class Page {
  constructor(
    private readonly file: Whole,
    private readonly view: NotesView,
  ) {}

  /** `field` names its label and its hint in the language file. */
  box(path: string, value: string | string[], field: string, look = "sp-story"): Box {
    return {
      saves: JSON.stringify({ type: "editNotes", id: this.view.id, path }),
      value: [value].flat().join("\n"),
      label: t(`Notes.Field.${field}.Label`),
      hint: t(`Notes.Field.${field}.Hint`),
      look,
      isRequired: ["title", "belief", "name", "tie", "line"].includes(field),
      hasLines: Array.isArray(value) || ["pitch", "description", "secret"].includes(field),
    };
  }

  mover(path: string, was: string): Mover {
    if (path !== this.view.moving) return { path, was };
    const [list] = path.split(".");
    const isLine = list === "secrets" || list === "leftovers";
    const kinds = (Object.keys(ICONS) as (keyof typeof ICONS)[])
      .filter((to) => to !== list && (isLine || !["ties", "introduction", "deleted"].includes(to)))
      .filter((to) => list !== "ties" || to === "secrets" || to === "leftovers")
      .map((to) => ({ to, label: t(`Notes.MoveTo.${to}`), icon: ICONS[to] }));
    const faces = this.file.factions.flatMap(({ name, face }, index) =>
      list === "npcs" && !face.name
        ? { to: `face.${index}` as const, label: t("Notes.MoveTo.face", { name }), icon: "face" }
        : [],
    );
    return { path, was, targets: [...faces, ...kinds] };
  }

  factions(): SettingContext["factions"] {
    return this.file.factions.map(({ name, image, mandate, description, agendas, face }, index) => {
      const at = `factions.${index}`;
      return {
        emblem: picture(`${at}.image`, image, "emblem", name),
        mover: this.mover(at, name),
        name: this.box(`${at}.name`, name, "name", "sp-story sp-notes-name"),
        mandate: this.box(`${at}.mandate`, mandate, "mandate", "sp-story sp-notes-mandate"),
        description: this.box(`${at}.description`, description, "description"),
        agendas: this.box(`${at}.agendas`, agendas, "agenda"),
        face: {
          portrait: face.name ? portrait(`${at}.face`, face) : undefined,
          name: this.box(`${at}.face.name`, face.name, "face", "sp-story sp-notes-face"),
          strengths: this.box(`${at}.face.strengths`, face.strengths, "strengths"),
          weakness: this.box(`${at}.face.weakness`, face.weakness, "weakness"),
          description: this.box(`${at}.face.description`, face.description, "description"),
        },
      };
    });
  }

  ties(): SettingContext["ties"] {
    const emblems = new Map(this.file.factions.map(({ name, image }) => [name, image]));
    const end = (name: string): Picture => ({ path: "", src: emblems.get(name) ?? "", label: name });
    return this.file.ties.map((tie, index) => ({
      from: end(tie.from),
      to: end(tie.to),
      isMutual: tie.mutual,
      box: this.box(`ties.${index}.text`, tie.text, "tie"),
      mover: this.mover(`ties.${index}`, tieWords(tie)),
    }));
  }

  npcs(): SettingContext["npcs"] {
    return this.file.npcs.map((npc, index) => {
      const at = `npcs.${index}`;
      return {
        portrait: portrait(at, npc),
        mover: this.mover(at, npc.name),
        name: this.box(`${at}.name`, npc.name, "name", "sp-story sp-notes-name"),
        description: this.box(`${at}.description`, npc.description, "description"),
        strengths: this.box(`${at}.strengths`, npc.strengths, "strengths"),
        secret: this.box(`${at}.secret`, npc.secret, "secret"),
      };
    });
  }

  places(): SettingContext["places"] {
    const { places, picture: backdrop = "" } = this.file;
    return places.map(({ name, line, picture: own }, index) => ({
      picture: picture(
        `places.${index}.picture`,
        own || suggestPlacePicture({ name, line }, backdrop) || backdrop,
        "backdrop",
        name,
      ),
      mover: this.mover(`places.${index}`, name),
      name: this.box(`places.${index}.name`, name, "name", "sp-story sp-notes-name"),
      line: this.box(`places.${index}.line`, line, "place"),
    }));
  }

  /** A vault may leave thousands of lines, so they are shown a page at a time. */
  notes(list: "secrets" | "leftovers"): { shown: NoteLines[]; hasMore: boolean } {
    let room = this.view.pages * LINES_A_PAGE;
    const shown: NoteLines[] = [];
    const linesOf = ({ title, text }: FileNote): string[] => (text || title).split("\n");
    for (const [index, note] of this.file[list].entries()) {
      if (room <= 0) return { shown, hasMore: true };
      const lines = linesOf(note)
        .slice(0, room)
        .map((line, at) => ({
          box: this.box(`${list}.${index}.${at}`, line, "line"),
          mover: this.mover(`${list}.${index}.${at}`, line),
        }));
      shown.push({ title: note.text ? note.title : "", lines });
      room -= linesOf(note).length;
    }
    return { shown, hasMore: room < 0 };
  }

  adder(list: Adder["list"], missing = 0, ideas: string[] = []): Adder {
    const start = (this.view.ideas * IDEAS_AT_ONCE) % Math.max(1, ideas.length);
    return {
      list,
      label: t(`Notes.Add.${list}.Label`),
      example: t(`Notes.Add.${list}.Example`),
      need: missing > 0 ? t(`Notes.Need.${list}`, { count: missing }) : "",
      ideas:
        missing > 0 ? [...ideas, ...ideas].slice(start, start + Math.min(ideas.length, IDEAS_AT_ONCE)) : [],
      add: { command: { type: "addNotes", list }, label: t("Notes.AddButton"), icon: "add" },
    };
  }
}

function picture(path: string, src: string, kind: string, name: string): Picture {
  return { path, src, label: t(`Notes.Pick.${kind}`, { name }) };
}

function portrait(at: string, { name, image }: { name: string; image: string }): Picture {
  return picture(`${at}.image`, image || monogram(name), "portrait", name);
}

function summaryOf(file: Whole): string {
  const lists = ["beliefs", "factions", "ties", "npcs", "places", "talents"] as const;
  const found = lists.flatMap((list) =>
    file[list].length > 0 ? t(`Notes.Count.${list}`, { count: file[list].length }) : [],
  );
  return found.length > 0 ? t("Notes.Summary", { things: listed(found) }) : t("Notes.NothingFound");
}

async function settingContext(stored: SettingFile, view: NotesView): Promise<SettingContext> {
  const file = whole(withLook(stored));
  const page = new Page(file, view);
  const [secrets, leftovers] = [page.notes("secrets"), page.notes("leftovers")];
  const lacks = lacksOf(file);
  const samples = file.beliefs.length < NEEDED.beliefs ? (await library.samples()).beliefs : [];
  const beliefIdeas = samples.filter((idea) => !file.beliefs.some((belief) => sameText(belief, idea)));
  const factionIdeas = FACTION_IDEAS.map((idea) => t(`Notes.FactionIdea.${idea}`)).filter(
    (idea) => !file.factions.some(({ name }) => idea.startsWith(name)),
  );
  return {
    id: view.id,
    accent: file.accent ?? "",
    backdrop: file.picture ?? "",
    emblem: picture("image", file.image, "emblem", file.title),
    title: page.box("title", file.title, "title", "sp-title"),
    genre: page.box("genre", file.genre, "genre"),
    pitch: page.box("introduction", file.introduction, "pitch", "sp-story sp-notes-pitch"),
    summary: summaryOf(file),
    beliefs: file.beliefs.map((belief, index) => ({
      box: page.box(`beliefs.${index}`, belief, "belief", "sp-belief"),
      mover: page.mover(`beliefs.${index}`, belief),
    })),
    factions: page.factions(),
    ties: page.ties(),
    npcs: page.npcs(),
    places: page.places(),
    secrets: secrets.shown,
    leftovers: leftovers.shown,
    hasMore: secrets.hasMore || leftovers.hasMore,
    add: {
      beliefs: page.adder("beliefs", NEEDED.beliefs - file.beliefs.length, beliefIdeas),
      factions: page.adder("factions", NEEDED.factions - file.factions.length, factionIdeas),
      ties: page.adder("ties"),
      npcs: page.adder("npcs"),
      places: page.adder("places"),
      secrets: page.adder("secrets"),
    },
    canTie: file.factions.length > 1,
    caveats: lacks ? [] : caveatsOf(sourceOf({ ...file, secrets: [], leftovers: [] }), view.players),
    counts: Array.from({ length: MAX_PLAYERS }, (_, at) => ({
      count: at + 1,
      chosen: at + 1 === view.players,
    })),
    lacks,
    play: {
      command: { type: "start", way: "quick" },
      label: t("Notes.Play"),
      look: "is-primary",
      icon: "play",
      reason: lacks,
    },
    together: { command: { type: "start", way: "custom" }, label: t("Notes.Together"), icon: "people" },
  };
}

export async function contextOf(view: NotesView): Promise<NotesContext> {
  const file = importedFile(view.id);
  return {
    read: { command: { type: "readNotes" }, label: t("Notes.Read"), look: "is-primary", icon: "sparkle" },
    setting: file && (await settingContext(file, view)),
  };
}
