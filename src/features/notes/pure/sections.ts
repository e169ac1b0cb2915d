/** Walks an outline, and files each block under what it describes. What it can't place is kept for the GM. */
import { FILE_LIMITS } from "../../../campaign/files/pure/setting-format";
import { SCOPES } from "../../../rules/person";
import { blockOf, checkDepth, leadOf, linesOf, type Block } from "./blocks";
import { newThing, type Found, type Kind, type Notes, type Thing } from "./found";
import { RANKS } from "./outline";
import {
  afterName,
  clausesOf,
  clean,
  isNameLike,
  labelled,
  labelWordsIn,
  listIn,
  sentencesOf,
  splitName,
  splitSecret,
  withoutColon,
} from "./phrases";
import { FactionNames } from "./ties";
import {
  AS_WRITTEN,
  isForTheGm,
  isKnownWord,
  isPlural,
  labelOf,
  SCOPE_WORDS,
  sectionCalled,
  type Label,
  type Section,
} from "./words";
import {
  hasFactionLabels,
  isAbout,
  isFaction,
  isGroup,
  isKind,
  isRemark,
  labelIn,
  nameIn,
  opened,
  secretOf,
  severalIn,
  type Opened,
  valuesOf,
} from "./clues";

/** Longer prose under "Beliefs" is about them, and not one of them. */
const LONGEST_BELIEF = 200;

/** How many of the reader's nested calls count as one level of the notes, for the limit on nesting. */
const CALLS_A_LEVEL = 4;

export class SectionReader {
  #calls = 0;
  /** The Factions so far, kept until another is found. */
  #names?: { count: number; names: FactionNames };

  constructor(private readonly found: Found) {}

  /** Blocks that are in no section yet. `title` says where they came from. */
  outsideSections(blocks: Block[], title: string): void {
    /** The last section of Factions, people or places, whose entries' headings may have slipped up beside it. */
    let last: { kind: Kind; isEmpty: boolean } | undefined;
    let current: Thing | undefined;
    for (const block of blocks) {
      const section = opened(block);
      const isHeading = block.form === "heading";
      if (section) {
        const kind = isKind(section.section) ? section.section : undefined;
        current = this.#open(section, block.rank);
        last = kind && { kind, isEmpty: section.blocks.length === 0 };
      } else if (isHeading && last && !isKnownWord(block.text) && (last.isEmpty || hasFactionLabels(block))) {
        this.section(last.kind, [block], title, block.rank);
      } else if (isHeading && isFaction(block)) {
        this.section("factions", [block], title, block.rank);
      } else if (isHeading) {
        last = undefined;
        if (!isKnownWord(block.text)) this.found.leftovers.start(block.text);
        this.outsideSections(block.children, block.text);
      } else if (last && current && labelIn(block)) {
        this.describe(last.kind, current, [block], block.rank);
      } else if (labelIn(block) === "genre" && !this.found.genre) {
        this.found.genre = clean(valuesOf(block).join(", "));
      } else {
        this.#keep(title, [block]);
      }
    }
  }

  /** Labels nest too, as in "Places: Places: …", so the limit on nesting also applies here. */
  #deeper<Result>(read: () => Result): Result {
    checkDepth(++this.#calls / CALLS_A_LEVEL);
    const result = read();
    this.#calls -= 1;
    return result;
  }

  /** Gives the last Faction, person or place that it found. */
  section(section: Section, blocks: Block[], title: string, rank: number): Thing | undefined {
    return this.#deeper(() => this.#section(section, blocks, title, rank));
  }

  #section(section: Section, blocks: Block[], title: string, rank: number): Thing | undefined {
    if (isKind(section)) return this.#entries(section, blocks, title, rank);
    if (section === "secrets" || section === "leftovers") {
      copy(this.found[section], blocks, sectionCalled(title) ? "" : title);
      return undefined;
    }
    for (const block of blocks) {
      const isPlain = ["line", "item"].includes(block.form);
      if (section === "beliefs" && block.form === "heading" && !opened(block)) this.#belief(block, title);
      else if (!isPlain || opened(block) || labelIn(block) === "genre") this.outsideSections([block], title);
      else if (section === "introduction") this.#addPublic(this.found.introduction, [block], "");
      else if (section === "beliefs") this.#belief(block, title);
      else if (section === "ties") this.found.ties.push({ block, title });
      else this.#talent(block, title);
    }
    return undefined;
  }

  /** Reads what is said of one thing. Headings down to `rank` are no longer about it. */
  describe(kind: Kind, thing: Thing, blocks: Block[], rank: number): void {
    this.#deeper(() => this.#describe(kind, thing, blocks, rank));
  }

  #describe(kind: Kind, thing: Thing, blocks: Block[], rank: number): void {
    for (const block of blocks) {
      const { form, text, children } = block;
      const inner = opened(block);
      const label = labelOf(text) ?? labelIn(block);
      if (inner && block.rank <= rank && form === "heading") this.outsideSections([block], thing.name);
      else if (inner?.section === "secrets") thing.details.secret.push(secretOf(inner));
      else if (form === "aside") this.#keep(thing.name, [block]);
      else if (label && labelOf(text) && (children.length > 0 || form === "heading" || text.endsWith(":")))
        this.#detail(kind, thing, label, blockOf("line", `${withoutColon(text)}:`, children), rank);
      else if (inner && isPlural(inner.title) && !label) this.#innerSection(kind, thing, inner, block.rank);
      else if (form === "heading") this.#subheading(kind, thing, block, rank);
      else this.#line(kind, thing, block, rank);
    }
  }

  /** What a heading says beyond the section's name, as in "Factions (one is a front)", is kept. */
  #open({ section, blocks, title }: Opened, rank: number): Thing | undefined {
    const saysMore = title !== "" && !sectionCalled(title);
    if (saysMore) this.found[section === "secrets" ? "secrets" : "leftovers"].start(title);
    return this.section(section, blocks, title, rank);
  }

  /** Files blocks that have no better place among the leftovers, or the secrets. */
  #keep(title: string, blocks: Block[]): void {
    for (const block of blocks) {
      const inner = opened(block);
      if (inner?.section === "secrets") this.found.secrets.add(title, [secretOf(inner)]);
      else {
        this.found.leftovers.add(title, [block.text]);
        this.#keep(title, block.children);
      }
    }
  }

  /** Adds to `lines`, which players will read. Any secret in the blocks goes to the GM instead. */
  #addPublic(lines: string[], blocks: Block[], title: string): void {
    for (const block of blocks) {
      const inner = opened(block);
      if (inner?.section === "secrets") {
        this.found.secrets.add(title, [secretOf(inner)]);
        continue;
      }
      const { told, secret } = splitSecret(block.text);
      if (told) lines.push(clean(told));
      if (secret) this.found.secrets.add(title, [secret, ...linesOf(block.children)]);
      else this.#addPublic(lines, block.children, title);
    }
  }

  #belief(block: Block, title: string): void {
    const { form, text, children } = block;
    const isProse =
      form === "line" && (text.length > LONGEST_BELIEF || (text.endsWith(":") && children.length > 0));
    if (isProse) {
      this.found.leftovers.add(title, [text]);
      this.section("beliefs", children, title, Infinity);
      return;
    }
    const list = form === "line" ? listIn(text, ";") : [];
    const beliefs = list.length > 2 ? list.map((belief) => blockOf("item", belief)) : [blockOf("item", text)];
    this.#addPublic(this.found.beliefs, beliefs, title);
    this.#keep(text, children);
  }

  #talent(block: Block, title: string): void {
    const rest = afterName(block.parts.slice(2).join("")).toLowerCase();
    const scope = SCOPES.find((each) => Object.values(SCOPE_WORDS[each]).includes(rest));
    const name = clean(leadOf(block));
    if (!scope || !name || name.length > FILE_LIMITS.name) return this.#keep(title, [block]);
    const lines: string[] = [];
    this.#addPublic(lines, block.children, name);
    this.found.talents.push({ name, scope, description: lines.join("\n") });
  }

  #entries(kind: Kind, blocks: Block[], title: string, rank: number): Thing | undefined {
    let current: { thing: Thing; takesProse: boolean; form: Block["form"] } | undefined;
    let previous = "";
    const all = blocks.flatMap(severalIn);
    for (const [index, block] of all.entries()) {
      const ties = kind === "factions" && !current?.takesProse ? this.#tiesIn(block) : [];
      if (ties.length > 0) {
        for (const tie of ties) this.found.ties.push({ block: tie, title });
        continue;
      }
      const inner = opened(block);
      const isOwnKind = inner?.section === kind;
      const named = inner || isRemark(block, previous) ? undefined : nameIn(block);
      if (current && !isOwnKind && isAbout(current, block, named, all[index + 1])) {
        this.describe(kind, current.thing, [block], rank);
      } else if (inner) {
        const thing = this.#open(inner, block.rank);
        current = thing && isOwnKind ? { thing, takesProse: true, form: "line" } : undefined;
      } else if (isGroup(block)) {
        this.found.leftovers.add(title, [block.text]);
        this.#entries(kind, block.children, title, rank);
        current = undefined;
      } else if (named) {
        const thing = this.found.thing(kind, named.name);
        const rest = named.rest ? [blockOf("line", named.rest)] : [];
        // What stands under a line that tells a secret is secret too.
        const isSecret =
          block.form === "line"
            ? splitSecret(named.rest).secret !== ""
            : block.form !== "heading" && isForTheGm(labelWordsIn(named.rest));
        this.describe(
          kind,
          thing,
          isSecret ? [blockOf("line", named.rest, block.children)] : [...rest, ...block.children],
          rank,
        );
        previous = thing.name;
        current = { thing, takesProse: !named.rest && block.form === "line", form: block.form };
      } else {
        this.outsideSections([block], title);
      }
    }
    return current?.thing;
  }

  /** The sentences of a line under "Factions", if any of them ties two that are known. */
  #tiesIn(block: Block): Block[] {
    const { form, text, children } = block;
    const { factions } = this.found.things;
    const isProse = ["line", "item"].includes(form) && !leadOf(block) && !labelled(text);
    if (!isProse || children.length > 0 || factions.size > FILE_LIMITS.list || splitSecret(text).secret)
      return [];
    if (this.#names?.count !== factions.size) {
      const names = new FactionNames([...factions.values()].map(({ name }) => name));
      this.#names = { count: factions.size, names };
    }
    const { names } = this.#names;
    const sentences = sentencesOf(text);
    // A closing remark in brackets doesn't make a tie into an entry.
    const isTie = (sentence: string): boolean =>
      names.tieStatedIn(clean(sentence).replace(/ \([^()]*\)\.?$/, "")) !== undefined;
    return sentences.some(isTie) ? sentences.map((sentence) => blockOf("line", sentence)) : [];
  }

  /** A Faction's own list of ties leaves out its name. */
  #innerSection(kind: Kind, thing: Thing, inner: Opened, rank: number): void {
    const { section, title, blocks } = inner;
    if (section !== "ties") this.#open(inner, rank);
    else if (kind === "factions") this.section(section, blocks, thing.name, rank);
    else this.#keep(`${thing.name}: ${title}`, blocks);
  }

  /** Under a section, it is the next entry, whose level has slipped. In a thing's own file, `rank` is 0. */
  #subheading(kind: Kind, thing: Thing, block: Block, rank: number): void {
    const isEntry =
      rank > 0 && !isKnownWord(block.text) && (block.rank < RANKS.name || hasFactionLabels(block));
    if (isEntry) this.#entries(kind, [block], thing.name, rank);
    else if (block.children.length > 0) this.#keep(`${thing.name}: ${block.text}`, block.children);
    else if (!isKnownWord(block.text)) this.#keep(thing.name, [block]);
  }

  #line(kind: Kind, thing: Thing, { text, children }: Block, rank: number): void {
    const { told, secret } = splitSecret(text);
    const clauses = told ? clausesOf(told) : [];
    for (const [at, clause] of clauses.entries()) {
      const under = !secret && at === 0 ? children : [];
      const block = blockOf("line", clause, under);
      const label = labelIn(block);
      if (label) this.#detail(kind, thing, label, block, rank);
      else if (labelled(clause)?.value === "" && under.length === 0) this.#keep(thing.name, [block]);
      else {
        thing.details.description.push(clean(clause));
        this.describe(kind, thing, under, rank);
      }
    }
    if (secret)
      thing.details.secret.push(secretOf({ title: "", blocks: [blockOf("line", secret, children)] }));
  }

  #detail(kind: Kind, thing: Thing, label: Label, block: Block, rank: number): void {
    const { label: written = "", value = "" } = labelled(block.text) ?? {};
    if (label === "face" && kind === "factions") return this.#face(thing, value, block.children, rank);
    const blocks = [...(value ? [blockOf("line", value)] : []), ...block.children];
    if (label === "description") return this.describe(kind, thing, blocks, rank);
    const values: string[] = [];
    this.#addPublic(values, blocks, thing.name);
    if (values.length === 0) return;
    const owner =
      kind === "factions" && (label === "strength" || label === "weakness")
        ? (thing.face ??= newThing(""))
        : thing;
    const isTrait = label === "strength" ? kind !== "places" : kind === "factions";
    if (label === "strength" && isTrait) {
      const strengths = value.includes(AS_WRITTEN) ? values : values.flatMap((line) => listIn(line, ",;"));
      owner.details.strength = owner.details.strength.concat(strengths);
    } else if (
      isTrait &&
      (label === "mandate" || label === "belief" || label === "agenda" || label === "weakness")
    ) {
      owner.details[label] = owner.details[label].concat(values);
    } else if (isTrait && (label === "allies" || label === "enemies")) {
      this.found.sides.push({ faction: thing.name, side: label, text: values.join(", "), label: written });
    } else if (["mandate", "agenda", "weakness"].includes(label)) {
      // What a person wants, and where they are weak, is for the GM to reveal.
      thing.details.secret.push(`${written}: ${values.join("; ")}`);
    } else {
      thing.details.description.push(`${written}: ${values.join("; ")}`);
    }
  }

  #face(faction: Thing, value: string, children: Block[], rank: number): void {
    const [first, ...others] = children;
    const isNameBelow =
      !value && first && !labelIn(first) && first.form !== "secret" && !first.text.startsWith(AS_WRITTEN);
    const { name, rest } = splitName(isNameBelow ? first.text : value);
    const blocks = isNameBelow ? [...first.children, ...others] : children;
    const isName =
      (isNameLike(name.replace(/\.$/, "")) && !splitSecret(name).secret) || name.startsWith(AS_WRITTEN);
    if (faction.face?.name || (name && !isName)) {
      this.#keep(faction.name, [blockOf("line", isNameBelow ? first.text : value, blocks)]);
      return;
    }
    const face = (faction.face ??= newThing(""));
    face.name = name.startsWith(AS_WRITTEN) ? clean(name) : name.replace(/\.$/, "");
    for (const block of [...(rest ? [blockOf("line", rest)] : []), ...blocks]) {
      const isFactions = ["weakness", "mandate", "agenda"].includes(labelIn(block) ?? "");
      if (isFactions) this.describe("factions", faction, [block], rank);
      else this.describe("npcs", face, [block], rank);
    }
  }
}

/** Keeps blocks word for word. Each heading starts a note. */
function copy(notes: Notes, blocks: Block[], title: string): void {
  for (const block of blocks) {
    if (block.form === "heading") {
      notes.start(block.text);
      copy(notes, block.children, block.text);
    } else {
      notes.add(title, linesOf([block]));
    }
  }
}
