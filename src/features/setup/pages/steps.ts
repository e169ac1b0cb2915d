/** What each step of the worksheet shows, as `spark.setup.step` draws it. */
import { attributesFor, offFor } from "../../../foundry/terms";
import { sourceFaction } from "../../../rules/setup/source";
import { t, throwName } from "../../../foundry/i18n";
import type { Samples, ReadySetting } from "../../../referee/setup/library";
import { tieSentence, type Tie } from "../../../rules/tie";
import { limitOf, type FactionField } from "../../../rules/setup/factions";
import type { List } from "../../../rules/setup/lines";
import { suggestedTies } from "../../../rules/setup/quick";
import type { FactionDraft, Line, SetupState } from "../../../rules/setup/state";
import {
  chosenBeliefs,
  chosenFactions,
  FACE_FIELDS,
  offeredFactions,
  standingTies,
  type Step,
} from "../../../rules/setup/steps";
import { MAX_TEXT } from "../../../rules/setup/text";
import { headingLimit, type Heading, type WorksheetCommand } from "../../../rules/setup/worksheet";
import { dieAt } from "../../../rules/dice";
import { gmLevels } from "../../../rules/person";
import { TYPED, type CommandButton, type ButtonOptions } from "../../../ui/forms/command";
import { ideaFor } from "../../../campaign/ideas/actions";
import {
  choosing,
  type AddContext,
  type EntryContext,
  type FactionCardContext,
  type FieldContext,
  type LineContext,
  type StepContext,
} from "./parts";
import { entryLimit, type EntryField, type EntryList } from "../../../rules/setup/entries";

export interface Page {
  worksheet: SetupState;
  samples: Samples;
  readySetting?: ReadySetting;
  /** By each chosen Faction's id. */
  emblems: Map<string, string>;
  button: (command: WorksheetCommand, label: string, more?: ButtonOptions) => CommandButton;
}

/** A delete button, which asks first. */
function deleteButton(
  { button }: Page,
  command: WorksheetCommand,
  name: string,
  question = "Setup.DeleteQuestion",
): CommandButton {
  const options = { look: "is-icon is-small", icon: "delete", confirm: t(question, { name }) };
  return button(command, t("Sheet.DeleteNamed", { name }), options);
}

/** A sample for a field. It asks before it replaces words of the group's own. */
function sample(
  page: Page,
  command: WorksheetCommand & { text: string },
  words: string,
  samples: string[],
  look: string,
): CommandButton {
  const isOwn = words !== "" && !samples.includes(words);
  const confirm = isOwn ? t("Idea.Replace", { words }) : undefined;
  return page.button(command, command.text, { look, confirm, pressed: command.text === words });
}

/** A field that sends `command`, with its text, when it changes. */
function field(label: string, value: string, command: Partial<WorksheetCommand>, max: number): FieldContext {
  return { label, value, max, edit: JSON.stringify(command) };
}

function adder({ button }: Page, list: string, command: WorksheetCommand): AddContext {
  return {
    list,
    label: t(`Setup.Line.${list}`),
    button: button(command, t("Safety.Add"), { look: "is-primary" }),
  };
}

function lines(page: Page, list: List, more: (line: Line) => Partial<LineContext> = () => ({})): StepContext {
  const { worksheet } = page;
  const label = t(`Setup.Line.${list}`);
  const from = worksheet.inspirations.slice(0, 2).map(({ id }) => id);
  const isOwn = worksheet.way === "custom";
  return {
    lines: worksheet[list].map((line) => ({
      ...line,
      field: isOwn && field(label, line.text, { type: "editLine", list, id: line.id }, MAX_TEXT),
      remove: isOwn && deleteButton(page, { type: "removeLine", list, id: line.id }, line.text),
      ...more(line),
    })),
    add: isOwn && {
      ...adder(page, list, { type: "addLine", list, text: TYPED, from }),
      inspirations: list === "facts" ? worksheet.inspirations : undefined,
    },
  };
}

function entryList(
  page: Page,
  list: EntryList,
  ...keys: EntryField[]
): NonNullable<StepContext["entryLists"]>[number] {
  const entryOf = (
    entry: { id: string; name: string } & Partial<Record<EntryField, string>>,
  ): EntryContext => {
    const { id, name, picture } = entry;
    const fieldOf = (key: EntryField): FieldContext =>
      field(
        t(`Worksheet.Field.${key}`),
        entry[key] ?? "",
        { type: "editEntry", list, id, field: key },
        entryLimit(key),
      );
    return {
      id,
      name,
      picture,
      mayPickPicture: list === "places" && game.user.isGM,
      fields: keys.map(fieldOf),
      remove: deleteButton(page, { type: "removeEntry", list, id }, name),
    };
  };
  return {
    title: t(`Worksheet.${list}.Title`),
    entries: page.worksheet[list].map(entryOf),
    add: adder(page, list, { type: "addEntry", list, text: TYPED }),
  };
}

function beliefs(page: Page): StepContext {
  const { worksheet, button } = page;
  const choice = ({ id, text }: Line): Partial<LineContext> => {
    const chosen = chosenBeliefs(worksheet).some((belief) => belief.id === id);
    const choose = button({ type: "chooseBelief", id, chosen: !chosen }, ...choosing(text, chosen));
    // Only the GM chooses, so a player sees the button only as the mark of a chosen Belief.
    return { isBelief: true, chosen, choose: (game.user.isGM || chosen) && choose };
  };
  return {
    ...lines(page, "beliefs", choice),
    ...(worksheet.way === "custom" && { samples: page.samples.beliefs }),
  };
}

function heading({ worksheet }: Page, key: Heading): FieldContext {
  return field(t(`Setup.Field.${key}`), worksheet[key], { type: "write", field: key }, headingLimit(key));
}

function factionCard(
  { worksheet, emblems }: Page,
  faction: FactionDraft,
  ...keys: FactionField[]
): FactionCardContext {
  const { id, name, mandate } = faction;
  const img = emblems.get(id) ?? faction.img;
  const fields = keys.map((key) => ({
    ...field(t(`Setup.Field.${key}`), faction[key], { type: "editFaction", id, field: key }, limitOf(key)),
    idea: key === "agenda" && ideaFor("agenda", id),
    options:
      key === "belief" &&
      chosenBeliefs(worksheet).map((belief) => ({ ...belief, selected: belief.id === faction.belief })),
  }));
  return { id, name, img, fields, mandate: keys.includes("mandate") ? "" : mandate };
}

function ties(page: Page): StepContext {
  const { worksheet, button, readySetting, samples } = page;
  const factions = chosenFactions(worksheet);
  const nameOf = (id: string): string => factions.find((faction) => faction.id === id)?.name ?? "";
  const told = ({ from, to, text, mutual }: Tie): string =>
    tieSentence(t, { fromName: nameOf(from), toName: nameOf(to), text, mutual });
  const save = { command: { type: "tie" }, label: t("Tie.Save"), look: "is-primary" };
  return {
    lines: standingTies(worksheet).map((tie) => ({
      id: tie.from + tie.to,
      text: told(tie),
      remove: deleteButton(page, { type: "untie", from: tie.from, to: tie.to }, told(tie)),
    })),
    suggestions:
      readySetting &&
      suggestedTies(worksheet, readySetting.ties).map((tie) =>
        button({ type: "tie", ...tie }, told(tie), { look: "sp-sample" }),
      ),
    tie: { factions, save },
    tieSamples: samples.ties,
  };
}

function factionsFirst({ worksheet }: Page): StepContext {
  return { waitsFor: chosenFactions(worksheet).length === 0 ? t("Worksheet.FactionsFirst") : "" };
}

export const STEPS: Record<Step, (page: Page) => StepContext> = {
  introduction: ({ readySetting }) => ({ html: readySetting?.introduction, guide: readySetting?.guide }),
  boundaries: () => ({}),
  entries: (page) => ({
    entryLists: [
      entryList(page, "npcs", "name", "line", "strength"),
      entryList(page, "places", "name", "line"),
    ],
  }),
  media: (page) => lines(page, "media"),
  inspirations: (page) => lines(page, "inspirations"),
  genre(page) {
    const { worksheet, samples } = page;
    const picks = samples.genres.map((text) =>
      sample(page, { type: "write", field: "genre", text }, worksheet.genre, samples.genres, "sp-chip"),
    );
    return { fields: [{ ...heading(page, "genre"), picks }, heading(page, "descriptor")] };
  },
  facts(page) {
    const { facts, inspirations } = page.worksheet;
    const sources = ({ id }: Line): Partial<LineContext> => {
      const from = facts.find((fact) => fact.id === id)?.from ?? [];
      return { from: inspirations.filter((line) => from.includes(line.id)).map(({ text }) => text) };
    };
    return {
      ...lines(page, "facts", sources),
      waitsFor: inspirations.length < 2 ? t("Worksheet.InspirationsFirst") : "",
    };
  },
  title: (page) => ({ fields: [heading(page, "title"), { ...heading(page, "pitch"), hasLines: true }] }),
  beliefs,
  pickBeliefs: beliefs,
  attributes: ({ worksheet, button }) => ({
    ranks: (["strong", "weak"] as const).map((rank) => ({
      label: t(`Setup.Rank.${rank}`, {
        die: throwName(dieAt(gmLevels(offFor()).at(rank === "strong" ? 0 : -1) ?? 1)),
      }),
      buttons: attributesFor().map((attribute) =>
        button({ type: "rank", rank, attribute }, t(`Attribute.${attribute}`), {
          icon: attribute,
          pressed: worksheet[rank] === attribute,
        }),
      ),
    })),
  }),
  factions: (page) => ({
    cards: page.worksheet.factions.map((faction) => ({
      ...factionCard(page, faction, "name", "mandate", "belief"),
      mayPickEmblem: game.user.isGM,
      remove: deleteButton(
        page,
        { type: "removeFaction", id: faction.id },
        faction.name,
        "Setup.DeleteFactionQuestion",
      ),
    })),
    add: adder(page, "factions", { type: "addFaction", text: TYPED }),
  }),
  pickFactions: (page) => ({
    waitsFor: chosenBeliefs(page.worksheet).length === 0 ? t("Worksheet.BeliefsFirst") : "",
    cards: offeredFactions(page.worksheet)
      .toSorted((a, b) => a.belief.localeCompare(b.belief))
      .map((faction) => {
        const { id, chosen, name } = faction;
        return {
          ...factionCard(page, faction),
          chosen,
          choose: page.button({ type: "pickFaction", id, chosen: !chosen }, ...choosing(name, chosen)),
          belief: page.worksheet.beliefs.find((each) => each.id === faction.belief)?.text,
        };
      }),
  }),
  faces: (page) => ({
    ...factionsFirst(page),
    cards: page.worksheet.factions.map((faction) => factionCard(page, faction, ...FACE_FIELDS)),
  }),
  meetFaces: (page) => ({
    ...factionsFirst(page),
    cards: chosenFactions(page.worksheet).map((faction) => {
      const face = sourceFaction(page.readySetting, faction)?.face;
      // A setting file may leave its Faces to the group.
      const isWhole = face?.name && face.strengths.length >= 2 && face.weakness;
      if (!faction.uuid && !isWhole) return factionCard(page, faction, ...FACE_FIELDS);
      return { id: faction.id, name: faction.faceName, img: face?.img, mandate: faction.name, face: faction };
    }),
  }),
  ties: (page) => ({ ...factionsFirst(page), ...ties(page) }),
  agendas: (page) => ({
    ...factionsFirst(page),
    cards: chosenFactions(page.worksheet).map((faction) => ({
      ...factionCard(page, faction, "agenda"),
      picks: faction.sampleAgendas.map((text) => {
        const command = { type: "editFaction", id: faction.id, field: "agenda", text } as const;
        return sample(page, command, faction.agenda, faction.sampleAgendas, "sp-sample");
      }),
    })),
  }),
};
